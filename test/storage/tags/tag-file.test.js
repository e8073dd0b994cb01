import { expect, test } from "vitest";
import { addRows } from "../../../host/core/tags/import.ts";
import { formatTagFile, parseTagFile } from "../../../host/storage/tags/tag-file.ts";

function imported(text) {
  const { rows, problems } = parseTagFile(text);
  const added = addRows(new Map(), rows);
  return { tags: added.tags, problems: [...problems, ...added.problems] };
}

const CLEAN = "uid,card,deck\n040E3BD2286B85,QH,1\n92256FEB,TS,2\n3C00CE754C,CUT,\n";

test.each([
  "My tags\r\n\r\nDeck;Card;UID\r\n1;queen of hearts;04:0e:3b:d2:28:6b:85\r\n2;10♠;0x92256feb\r\n;cut card;3C 00 CE 75 4C\r\n;;\r\n",
  'Tag ID\tCard name\tNote\n"4 e 3b d2 28 6b 85"\thjerter dame\t"a, b"\n="92256FEB"\tD02TS\n0x3C 0x00 0xCE 0x75 0x4C\tkutt',
  "sep=;\ruid;kort;kortstokk\r04-0E-3B-D2-28-6B-85;qh;1,0\r'92256FEB;10s;2\r92256FEB;TS;2\r3c00ce754c;Cut;",
])("%j is the clean file", (text) => {
  expect(imported(text)).toEqual({ tags: imported(CLEAN).tags, problems: [] });
  expect(imported(text).tags.size).toBe(3);
});

test.each([
  ["4.0E+13,2S", "scientific notation"],
  ["1,23457E+13;2S", "scientific notation"],
  ["4123456,2S", "lost leading zeros"],
  ["40E3BD2286B85,2S", "lost leading zeros"],
  ["1234567890123450,2S", "rounded"],
  ["92256FEB,2S", "is D012S here, but D01AS on line 2"],
  ["AABBCCDD,AS,1", "D01AS has tag AABBCCDD here, but 92256FEB on line 2"],
  ["AABBCCDD,1S", "ace or a ten"],
  ["AABBCCDD,2S,100", "from 1 to 99"],
])("the row %s is refused by line", (row, cause) => {
  const start = "uid,card,deck\n92256FEB,AS,1\n";
  const { problems } = imported((row.includes(";") ? start.replaceAll(",", ";") : start) + row);
  expect(problems).toEqual([{ line: 3, problem: expect.stringContaining(cause) }]);
});

test("an export reads back the same, with no UID that a spreadsheet would take for a number", () => {
  const { tags } = imported(`${CLEAN}0012345678,AS,1\n0x1234E567,2S,1\n`);
  expect(formatTagFile(tags)).toContain("0x0012345678,AS,1\r\n0x1234E567,2S,1");
  expect(imported(formatTagFile(tags))).toEqual({ tags, problems: [] });
});
