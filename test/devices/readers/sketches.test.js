import { expect, test } from "vitest";
import { Em4100Decoder } from "../../../host/devices/readers/em4100.ts";
import { LineDecoder } from "../../../host/devices/readers/line.ts";
import { em4100Frame } from "../../rigs/readers/em4100.js";
import { bookFrom, ReadingTable } from "../../rigs/readers/reading-table.js";

const BOOK = bookFrom("04A1179A5C6E80,AS,1", "1B7C90E2,KD,1", "5A007C31D4,9H,1", "1042,4S,any");
const lineTable = (more = { book: BOOK }) => new ReadingTable(new LineDecoder(), more);
const lines = (...texts) => texts.map((text) => `${text}\r\n`).join("");

/** What sketches and boards print with no card near. */
const GREETINGS = lines(
  "ets Jun  8 2016 00:22:57",
  "rst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)",
  "load:0x3fff0018,len:4",
  "entry 0x400806b8",
  "MAC: 24:6F:28:AA:BB:CC",
  "Serial started at 1152000 baud",
  "Hello!",
  "Ready",
  "WAITING",
  "denied",
  "-------------",
  "Firmware Version: 0x92 = v2.0",
  "Found chip PN532",
  "Using the following key: A0 A1 A2 A3 A4 A5",
  "Scan PICC to see UID, SAK, type, and data blocks...",
  "Waiting for an ISO14443A Card ...",
);

const PASSES = [
  ["AS", lines("Card UID: 04 A1 17 9A 5C 6E 80", "Card SAK: 00", "PICC type: MIFARE Ultralight")],
  [
    "AS",
    lines("Card UID: 04 A1 17 9A 5C 6E 80", "Page  0  1  2  3", "  0   04 A1 17 3A", " 15   1B 7C 90 E2"),
  ],
  [
    "KD",
    lines(
      "Card UID: 1B 7C 90 E2",
      "Card SAK: 2C",
      "Sector Block   0  1  2  3   4  5  6  7   8  9 10 11  12 13 14 15  AccessBits",
      "  15     63   00 00 00 00  00 00 FF 07  80 69 FF FF  FF FF FF FF  [ 0 0 1 ] ",
      "         62  MIFARE_Read() failed: Timeout in communication.",
    ),
  ],
  [
    "AS",
    lines(
      "Found an ISO14443A card",
      "  UID Length: 7 bytes",
      "  UID Value: 0x04 0xA1 0x17 0x9A 0x5C 0x6E 0x80",
      "Reading page 4",
      "01 03 A0 0C  ....",
    ),
  ],
  ["KD", lines("  UID Value: 0x1B 0x7C 0x90 0xE2", "Seems to be a Mifare Classic card #461148386")],
  [
    "KD",
    lines(
      "A new card has been detected.",
      "The NUID tag is:",
      "In hex:  1B 7C 90 E2",
      "In dec:  27 124 144 226",
    ),
  ],
  ["KD", lines("UID tag : 1B 7C 90 E2", "Message : Authorized access")],
  ["KD", lines("Reader 0: Card UID: 1B 7C 90 E2")],
  ["KD", lines("Reader 2 1B 7C 90 E2")],
  ["AS", lines("Found card with UID: ['0x4', '0xa1', '0x17', '0x9a', '0x5c', '0x6e', '0x80']")],
  ["KD", lines("Card read UID: 27,124,144,226")],
  ["KD", lines('{"millis":12345678,"uid":"1b7c90e2"}')],
  ["KD", lines("12345678 tag=1B-7C-90-E2 (4 bytes)")],
  ["KD", lines("Seat 3 got 1b7c90e2")],
  ["9H", lines("Wiegand HEX = 7C31D4, DECIMAL = 8139220, Type W26")],
  ["4S", lines("Barcode: 1042")],
  ["4S", lines("R2:1042")],
  ["AS", lines("4a1179a5c6e80")],
  ["AS", lines("4 A1 17 9A 5C 6E 80")],
  ...["1:", "R1,", "#2 ", "[1] ", "2;", "1 ", "A: ", "1\t", "1 -> "].flatMap((number) => [
    ["KD", lines(`${number}1B7C90E2`)],
    ["AS", lines(`${number}04 A1 17 9A 5C 6E 80`)],
  ]),
];

test.each(PASSES)("%s is dealt, with no fault, from %j", (card, sent) => {
  const table = lineTable().pass(GREETINGS, sent);
  expect([table.dealt, table.faults]).toEqual([card, []]);
});

test.each([
  ...PASSES.map(([, sent]) => sent),
  ...["ZX-81/004", "https://cards.example/7", "AB 12 XY", "Card 17", "qzkx"].map((code) => lines(code)),
])("%j is enrolled as one card, and is then that card", (sent) => {
  const table = lineTable({});
  table.send({ type: "enrol-deck", order: "SHDC" });
  table.pass(GREETINGS, sent);
  table.send({ type: "job-command", command: "finish" });
  expect([table.state.book.tags.size, table.pass(sent).dealt, table.faults]).toEqual([1, "AS", []]);
});

test("among words a label is a card, a stranger's UID is a fault, and two tags are neither", () => {
  const table = lineTable().pass(
    lines("Reader 1: D017H"),
    lines("Card UID: DE AD BE EF"),
    lines("Tags 1B7C90E2 5A007C31D4"),
  );
  expect([table.dealt, table.faults]).toEqual([
    "7H",
    [expect.stringContaining('"DE AD BE EF" is not one'), expect.stringContaining("more than one")],
  ]);
});

test("a face among words is not dealt, and not passed over in silence", () => {
  const table = lineTable().pass(lines("Card: 7C"));
  expect([table.dealt, table.faults]).toEqual(["", [expect.stringContaining('"7C" is not one')]]);
});

test("a UID printed one byte to a line gives no card, and names the cure", () => {
  const withoutFaces = lineTable({ book: BOOK, setup: { readsFaces: false } });
  withoutFaces.pass(lines("1B", "7C", "90", "E2"), lines("7C", "1B"), lines("D01KS"), lines("1042"));
  expect(withoutFaces.dealt).toBe("KS 4S");
  expect(withoutFaces.faults).toContainEqual(expect.stringContaining("reader.faces is false"));
  const usual = lineTable().pass(lines("1B", "7C", "90", "E2"));
  expect([usual.dealt, usual.faults.at(-1)]).toEqual(["", expect.stringContaining("one byte to a line")]);
});

test.each([
  "D019S\x13\x13",
  "D019S\x00\x1d\r",
  "D019S\r\n\x13\x11\x04",
  "\x02D019S\x03Z",
  "9S\x13",
  "\x1bD019S\x7f\r",
])("the control bytes in %j are no part of the code", (sent) => {
  const table = lineTable().pass(sent);
  expect([table.dealt, table.faults]).toEqual(["9S", []]);
});

test.each([
  ["\x1e\x04\r", 0],
  ["\x06\x13\x11\x00\x04\r", 0],
  ["\x01\x01\x01\r\n", 1],
  ["\x06\x18\x1e\x00\x7f", 1],
])("%j has only control bytes, and raises %i faults", (sent, count) => {
  expect(lineTable().pass(sent).faults).toHaveLength(count);
});

test("the baud rate is blamed only for bytes that look like it, from a reader that has never made sense", () => {
  const blames = (...passes) =>
    lineTable()
      .pass(...passes)
      .faults.map((fault) => fault.includes("baud"));
  const wrongRate = "\xf8\x80x\xfe\x00\x9e\xe6f";
  expect([
    blames(wrongRate),
    blames("D0\xb3AS\r"),
    blames("A".repeat(99)),
    blames("D01AS\r", wrongRate),
  ]).toEqual([[true], [false], [false], [false]]);
});

test("a 13-byte frame is its tag, whatever byte its check is", () => {
  expect(new Em4100Decoder().push(Buffer.from("\x025A007C31D4\xC3\x03", "latin1"))).toMatchObject([
    { uid: "5A007C31D4" },
  ]);
  for (let check = 0; check < 256; check++) {
    const uid = `5A007C31${(0x17 ^ check).toString(16).toUpperCase().padStart(2, "0")}`;
    const frame = (byte) => Buffer.from([2, ...Buffer.from(uid), byte, 3]);
    expect(new Em4100Decoder().push(frame(check))).toMatchObject([{ type: "tag", uid }]);
    expect(new Em4100Decoder().push(frame(check ^ 0x10))).toEqual([]);
  }
});

test("from a reader of 14-byte frames, one of 13 has lost a byte", () => {
  const table = new ReadingTable(new Em4100Decoder(), { book: BOOK });
  expect(table.pass(em4100Frame("3C00CE754C"), "\x025A007C31D4\xC3\x03").dealt).toBe("");
});
