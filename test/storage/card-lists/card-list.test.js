import fc from "fast-check";
import { expect, test } from "vitest";
import { cardName, DECK, formatCard, parseCard } from "../../../host/index.ts";
import { CardListReader, parseCardList } from "../../../host/storage/card-lists/card-list.ts";
import { chunked } from "../../rigs/croupier.js";

function read(...chunks) {
  const reader = new CardListReader();
  return [...chunks.flatMap((chunk) => reader.push(Buffer.from(chunk))), ...reader.end()];
}
const cards = (entries) =>
  entries.map((entry) => entry.reading?.card ?? entry.reading?.command ?? `?${entry.text}`).join(" ");

const NORWEGIAN = "kløver åtte\r\nhjerter ti\r\nSPAR ESS\r\nruter dame\r\n";
const FORMS = {
  clean: "8C TH AS QD",
  "a byte-order mark": "\ufeff8C\nTH\nAS\nQD\n",
  "UTF-16 LE": Buffer.from(`\ufeff${NORWEGIAN}`, "utf16le"),
  "UTF-16 BE": Buffer.from("\ufeff8♣ 10♥ A♠ Q♦", "utf16le").swap16(),
  "UTF-16 with no mark": Buffer.from(NORWEGIAN, "utf16le"),
  "Windows-1252": Buffer.from(NORWEGIAN, "latin1"),
  "Windows-1252 quotes and spaces": Buffer.from("\x938C\x94\xa0TH \x91AS\x92 QD", "latin1"),
  "decomposed letters": NORWEGIAN.normalize("NFD"),
  "old Mac line ends": "8C\rTH\rAS\rQD",
  "any case": "8c 10h As qD",
  "blank lines and comments": "# Friday, shoe 1\n\n8C TH # AS?\n  \nAS QD#end",
  "quoted and empty cells": '"8C",,"TH";"";\t\'AS\',"queen of diamonds",,\r\n,,,\r\n',
  "every kind of space": "8C\u00a0TH\u2009\u200bAS\u3000queen\u202fof  diamonds",
  "suit symbols": "8♣\ufe0f 10❤\ufe0f ♠A Q♢",
  "a space before the suit": "8 ♣ 10 H A ♠\ufe0f Q ♦",
  "English names": "8 of clubs Ten Of Hearts ace of spades queen diamonds",
  "Norwegian names run together": "kløveråtte hjerter 10 sparess dronning i ruter",
  labels: "D018C d02th D12AS D08QD",
  "a spreadsheet's heading": "sep=;\r\nCard\r\n8C\r\nTH\r\nAS\r\nQD\r\n\x1a",
};

test.each(Object.entries(FORMS))(
  "a list with %s reads as the clean one, however it is chunked",
  (_, content) => {
    const bytes = Buffer.from(content);
    expect(cards(read(bytes))).toBe("8C TH AS QD");
    const property = fc.property(fc.array(fc.nat(), { maxLength: 40, size: "max" }), (cuts) => {
      expect(read(...chunked(bytes, cuts))).toEqual(read(bytes));
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  },
);

test("every card is read back from each way of writing it", () => {
  for (const card of DECK) {
    for (const text of [card, formatCard(card), cardName(card, "en"), cardName(card, "nb")]) {
      expect([parseCard(text), cards(parseCardList(text))]).toEqual([card, card]);
    }
  }
});

test("commands are read in both languages", () => {
  expect(cards(parseCardList("new Cut OK undo REDO burn void draw stand"))).toBe(
    "new cut ok undo redo burn void draw stand",
  );
  expect(cards(parseCardList("NY kutt ok Angre omigjen brenn annuller trekk STÅ"))).toBe(
    "new cut ok undo redo burn void draw stand",
  );
});

test.each([
  ["1S", "ace or a ten"],
  ["12H", "ranks above 10"],
  ["K", "no suit"],
  ["queen of", "no suit"],
  ["hearts", "no rank"],
  ["DK", "more than one way"],
  ["ES", "more than one way"],
  ["A?", "symbol was lost"],
  ["AS2H", "run together"],
  ["kings", "no card or command"],
  ["D00AS", "no card or command"],
  ["constructor", "no card or command"],
  ["PK\x03\x04", "not a text file"],
])("%j is refused with its line and cause", (text, cause) => {
  const entries = read(`2S\r\n\r\n3S, ${text}\r\n4S`);
  expect(entries[2]).toEqual({ line: 3, text, problem: expect.stringContaining(cause) });
  expect(entries[3]).toMatchObject({ line: 4, reading: { card: "4S" } });
});

test("a name does not reach across cells or lines", () => {
  expect(cards(read("queen,hearts\nspar\nto"))).toBe("?queen ?hearts ?spar ?to");
});

test("a word without end is refused once and at once", () => {
  const reader = new CardListReader();
  expect(reader.push(Buffer.alloc(100, "x"))).toHaveLength(1);
  expect(cards([...reader.push(Buffer.alloc(100_000, "x")), ...reader.push(Buffer.from("AS 2S "))])).toBe(
    "2S",
  );
});
