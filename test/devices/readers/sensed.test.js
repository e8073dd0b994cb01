import { expect, test } from "vitest";
import { LineDecoder } from "../../../host/devices/readers/line.ts";
import { parseCardList } from "../../../host/storage/card-lists/card-list.ts";

test("a text reader's SENSED is a reading, however many come with no card between", () => {
  const readings = new LineDecoder().push(Buffer.from(`${"SENSED\r\n".repeat(60)}AS\r\n`));
  expect(readings).toEqual([...Array(60).fill({ type: "sensed" }), { type: "card", card: "AS" }]);
});

test("SENSED can be typed or piped", () => {
  expect(parseCardList("sensed 9S, SENSED").map(({ reading }) => reading.type)).toEqual([
    "sensed",
    "card",
    "sensed",
  ]);
});
