import { expect, test } from "vitest";
import { LineDecoder } from "../../../host/devices/readers/line.ts";
import { bookFrom, ReadingTable } from "../../rigs/readers/reading-table.js";
import { Table } from "../../rigs/table.js";
import { bookOf } from "../../rigs/tagged.js";

const CODES = {
  "4S": 1042,
  "2H": 2021,
  "3C": 4033,
  "9D": 3094,
  KH: 2135,
  "7C": 4076,
  "5D": 3057,
  "6D": 3068,
};
const bookIn = (deck) => bookFrom(...Object.entries(CODES).map(([card, code]) => `${code},${card},${deck}`));

test("a code that every deck shares is a new card at each pass", () => {
  const passes = "4S 2H 4S 3C 9D KH 4S 7C 5D 6D".split(" ").map((card) => `${CODES[card]}\r`);
  const table = new ReadingTable(new LineDecoder(), { book: bookIn("any") }).pass(...passes);
  const results = table
    .all("result")
    .map(({ winner, hands }) => [winner, hands.player.total, hands.banker.total]);
  expect([results, table.faults]).toEqual([
    [
      ["player", 8, 5],
      ["player", 8, 7],
    ],
    [],
  ]);
});

test("the shoe still holds only as many of a face as it has decks", () => {
  const table = new Table({ decks: 2 }, { book: bookIn("any") }).play("1042 1042 1042");
  expect([table.hands, table.view.mistake.code]).toEqual(["4S | 4S", "impossible-card"]);
});

test.each([
  [bookIn(1), 8, [{ code: "few-decks", enrolled: 1, decks: 8 }]],
  [bookOf(7, 6), 8, [{ code: "few-decks", enrolled: 6, decks: 8 }]],
  [bookOf(7, 8), 8, []],
  [bookIn("any"), 8, []],
  [bookFrom("AABBCCDD,CUT,"), 8, []],
])("a table says at its start if it has more decks than are enrolled (%#)", (book, decks, notices) => {
  const table = new Table({ decks }, { book, dealsTags: true });
  expect(table.all("notice").map(({ notice }) => notice)).toEqual(notices);
});

test("a second deck with the first one's codes is refused, and the deck any takes them over", () => {
  const table = new ReadingTable(new LineDecoder(), { book: bookFrom("1011,AS,1", "1021,2S,1") });
  table.send({ type: "enrol-deck", deck: 2, order: "suits" });
  expect(table.pass("1011\r").faults).toEqual([expect.stringContaining("sabot enrol --deck any")]);
  table.send({ type: "job-command", command: "finish" });

  table.send({ type: "enrol-deck", deck: "any", order: "suits" });
  expect(table.pages()[0][0]).toBe("Pass A♠, Any deck");
  table.pass("1011\r", "1021\r").play("[undo]");
  expect(Object.fromEntries(table.state.book.tags)).toEqual({
    1011: { deck: "any", card: "AS" },
    1021: { deck: 1, card: "2S" },
  });
});
