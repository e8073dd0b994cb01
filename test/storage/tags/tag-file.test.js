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
  ["412,2S", "lost leading zeros"],
  ["n/a,2S", "not one code"],
  ["92256FEB,AS,2", "write any in the deck column"],
  [`AABB${" ".repeat(500_000)}CCDD,2S`, "over 128 characters"],
  ["1234567890123450,2S", "rounded"],
  ["92256FEB,2S", "is D012S here, but D01AS on line 2"],
  ["AABBCCDD,AS,1", "D01AS has tag AABBCCDD here, but 92256FEB on line 2"],
  ["AABBCCDD,1S", "ace or a ten"],
  ["AABBCCDD,2S,100", "from 1 to 99"],
])("bad row %# is refused by line", (row, cause) => {
  const start = "uid,card,deck\n92256FEB,AS,1\n";
  const { problems } = imported((row.includes(";") ? start.replaceAll(",", ";") : start) + row);
  expect(problems).toEqual([{ line: 3, problem: expect.stringContaining(cause) }]);
});

test("an export reads back the same, with no UID that a spreadsheet would take for a number", () => {
  const { tags } = imported(`${CLEAN}0012345678,AS,1\n0x1234E567,2S,1\n`);
  expect(formatTagFile(tags)).toContain("0x0012345678,AS,1\r\n0x1234E567,2S,1");
  expect(imported(formatTagFile(tags))).toEqual({ tags, problems: [] });
});

const RANK_AND_SUIT = "UID,Rank,Suit\n199074052,A,hearts\n3401558276,10,spades\n724880388,K,diamonds\n";

test.each([
  RANK_AND_SUIT,
  "Card,Suit,Value,Tag\n1,H,ace,199074052\n2,S,T,3401558276\n3,D,king,724880388",
  "id;Kort;Farge;Kode\n1;ess;hjerter;199074052\n2;10;♠;3401558276\n3;K;ruter;724880388",
  'uid,rank,suit\n199074052.0,A,♥\n"3,401,558,276",10,Spades\nCard UID: 724880388,K,d',
])("rank and suit in %j are the cards", (text) => {
  const { tags, problems } = imported(text);
  expect([problems, [...tags].map(([uid, { card }]) => `${uid} ${card}`)]).toEqual([
    [],
    ["199074052 AH", "3401558276 TS", "724880388 KD"],
  ]);
});

test.each([
  ["uid,rank,suit\n199074052,1,hearts", "ace or a ten"],
  ["uid,rank,suit\n199074052,13,hearts", "ranks above 10"],
  ["uid,rank,suit\n199074052,K,", "no suit"],
  ["uid,card,rank,suit\n199074052,KS,K,hearts", "rank and suit say KH"],
])("%j is refused", (text, cause) => {
  expect(imported(text).problems).toEqual([{ line: 2, problem: expect.stringContaining(cause) }]);
});

test("a long decimal UID may end in a zero, if the file shows that nothing was rounded", () => {
  const { tags, problems } = imported("uid,card\n1303022651600510,AS\n1303022651600513,2S\n4123456,3S");
  expect([problems, [...tags.keys()]]).toEqual([[], ["1303022651600510", "1303022651600513", "4123456"]]);
  expect(imported("uid,card\n1303022651600510,AS\n1303022651600520,2S").problems).toHaveLength(2);
});

test("the deck any and codes that are no UIDs are exported, and read back the same", () => {
  const { tags } = imported(
    "uid,card,deck\n1042,4S,ANY\n0021,2H,alle\n=zx-81/4,3C,any\n4a1179a5c6e80,AS,1\n",
  );
  expect(formatTagFile(tags)).toBe(
    "uid,card,deck\r\n1042,4S,any\r\n0x0021,2H,any\r\nZX-81-4,3C,any\r\n4A1179A5C6E80,AS,1\r\n",
  );
  expect(imported(formatTagFile(tags))).toEqual({ tags, problems: [] });
});

test("a file of over 10,000 rows is refused whole, but a spreadsheet's empty rows do not count", () => {
  expect(imported(`uid,card\n${"x,y\n".repeat(10_001)}`).problems).toEqual([
    { line: 1, problem: expect.stringContaining("over the limit of 10000") },
  ]);
  expect(imported(`${CLEAN}${",,\n".repeat(65_000)}`)).toEqual(imported(CLEAN));
});

test.each([
  "uid,card\n#N/A,AS\n# A comment\n04A23B5C,KS",
  "uid;kort\n#I/T;AS\n#NB! A comment\n04A23B5C;KS",
  "card,uid\nAS,#REF!\nKS,04A23B5C",
])("a spreadsheet's error in place of a UID is no comment: %j", (text) => {
  expect(parseTagFile(text)).toMatchObject({
    rows: [{ uid: "04A23B5C" }],
    problems: [{ line: 2, problem: expect.stringContaining("is not one code") }],
  });
});
