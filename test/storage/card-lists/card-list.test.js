import { PassThrough } from "node:stream";
import fc from "fast-check";
import { expect, test } from "vitest";
import { cardName, DECK, formatCard, parseCard } from "../../../host/index.ts";
import { parseCardList, streamCardList } from "../../../host/storage/card-lists/card-list.ts";
import { chunked } from "../../rigs/croupier.js";

async function read(...chunks) {
  const entries = [];
  for await (const batch of streamCardList(chunks.map((chunk) => Buffer.from(chunk)))) entries.push(...batch);
  return entries;
}
const cards = (entries) =>
  entries.map((entry) => entry.reading?.card ?? entry.reading?.command ?? `?${entry.text}`).join(" ");

const NORWEGIAN = "kløver åtte\r\nhjerter ti\r\nSPAR ESS\r\nruter dame\r\n";
const FORMS = {
  clean: "8C TH AS QD",
  "a byte-order mark": "\ufeff8C\nTH\nAS\nQD\n",
  "UTF-16 LE": Buffer.from(`\ufeff${NORWEGIAN}`, "utf16le"),
  "UTF-16 BE": Buffer.from("\ufeff8♣ 10♥ A♠ Q♦", "utf16le").swap16(),
  "Windows-1252": Buffer.from(NORWEGIAN, "latin1"),
  "Windows-1252 quotes and spaces": Buffer.from("\x938C\x94\xa0TH \x91AS\x92 QD", "latin1"),
  "Windows-1252 names run together": Buffer.from("\x93KLØVERÅTTE\x94\xa0hjerterti AS\xa0QD", "latin1"),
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
  async (_, content) => {
    const bytes = Buffer.from(content);
    expect(cards(await read(bytes))).toBe("8C TH AS QD");
    const property = fc.asyncProperty(fc.array(fc.nat(), { maxLength: 40, size: "max" }), async (cuts) => {
      expect(await read(...chunked(bytes, cuts))).toEqual(await read(bytes));
    });
    await fc.assert(property, { seed: 3, numRuns: 40 });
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
  ["kings", "not a card or a command"],
  ["D00AS", "not a card or a command"],
  ["constructor", "not a card or a command"],
  ["PK\x03\x04", "not a text file"],
])("%j is refused with its line and cause", async (text, cause) => {
  const entries = await read(`2S\r\n\r\n3S, ${text}\r\n4S`);
  expect(entries[2]).toEqual({ line: 3, text, problem: expect.stringContaining(cause) });
  expect(entries[3]).toMatchObject({ line: 4, reading: { card: "4S" } });
});

test("a name does not reach across cells or lines", async () => {
  expect(cards(await read("queen,hearts\nspar\nto"))).toBe("?queen ?hearts ?spar ?to");
});

test("a word without end is refused once and at once", async () => {
  const pipe = new PassThrough();
  const batches = streamCardList(pipe);
  pipe.write(Buffer.alloc(100, "x"));
  expect((await batches.next()).value).toHaveLength(1);
  pipe.end(`${"x".repeat(100_000)}AS 2S `);
  const rest = [];
  for await (const batch of batches) rest.push(...batch);
  expect(cards(rest)).toBe("2S");
});

test("Windows-1252 keeps the command stå, and UTF-16 with no mark is refused with a cure", async () => {
  expect(cards(await read(Buffer.from("stå\r\nSTÅ AS", "latin1")))).toBe("stand stand AS");
  const entries = await read(Buffer.from("AS 2H", "utf16le"));
  expect(entries).toMatchObject(Array(2).fill({ problem: expect.stringContaining("Save the list as") }));
});
