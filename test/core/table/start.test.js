import { expect, test } from "vitest";
import { SENSOR, sensed, Table } from "../../rigs/table.js";

test("a start with an empty place asks for that card, and not for a check of the cards", () => {
  const { view } = new Table({}, { setup: SENSOR }).play(sensed("9S ?")).restarted();
  expect([view.mistake.code, view.notice]).toEqual(["unread-card", null]);
});

test.each([
  [true, "http://table.test/", { code: "address", url: "http://table.test/" }],
  [true, null, null],
  [false, "http://table.test/", null],
])("a start shows the pages' address only on an appliance: %j, %j", (appliance, url, notice) => {
  const table = new Table({}, { setup: { appliance } });
  const [event] = table.send({ type: "pages", url });
  expect([event, table.view.pagesUrl, table.view.notice]).toEqual([{ type: "pages", url }, url, notice]);
});
