import fc from "fast-check";
import { expect, test } from "vitest";
import { identify } from "../../../host/core/table/sources/identify.ts";
import { parseUid } from "../../../host/core/tags/codes.ts";
import { LineDecoder } from "../../../host/devices/readers/line.ts";
import { shoeOf } from "../../rigs/croupier.js";
import { bookFrom, ReadingTable } from "../../rigs/readers/reading-table.js";

const passed = (rows, sent) =>
  new ReadingTable(new LineDecoder(), { book: bookFrom(...rows) }).pass(`${sent}\r`);

test.each([
  ["0008139220", "5A007C31D4"],
  ["8139220", "5A007C31D4"],
  ['"124,12756"', "5A007C31D4"],
  ['"0008139220 124,12756"', "5A007C31D4"],
  ["5A007C31D4", "0008139220"],
  ["5A007C31D4", "386555195860"],
  ["5A007C31D4", "5A007C31D4C3"],
  ["1B:7C:90:E2", "3801119771"],
  ["1B:7C:90:E2", "0461148386"],
  ["1B:7C:90:E2", "e2907c1b"],
  ["1B:7C:90:E2", "118053986837"],
  ["3801119771", "1B7C90E2"],
  ["3801119771", "461148386"],
  ["04A1179A5C6E80", "4a1179a5c6e80"],
  ["40E3BD2286B85", "040E3BD2286B85"],
  ["040E0BD2286B85", "4eBd2286b85"],
  ["04A1179A5C6E80", "806E5C9A17A104"],
  ["04A1179A5C6E80", "1303022652911232"],
  ["199074052", "0199074052"],
  ["1042", "0000001042"],
])("the tag imported as %s is the one that is sent as %s", (written, sent) => {
  const table = passed([`${written},KD,1`, "92256FEB,AS,1"], sent);
  expect([table.dealt, table.faults]).toEqual(["KD", []]);
});

test.each([
  [["04A1179A5C6E80"], "8804A117", "cuts UIDs short"],
  [["04A1179A5C6E80"], "2282004759", "cuts UIDs short"],
  [["04A1179A5C6E80"], "9A17A104", "cuts UIDs short"],
  [["8804A117"], "04A1179A5C6E80", "Enrol the cards again"],
  [["1B7C90E2"], "XX1B7C90E2", "prefix, suffix"],
  [["1B7C90E2"], "*D01AS*", "prefix, suffix"],
  [["1B7C90E2", "E2907C1B"], "3801119771", "more than one"],
  [["5A007C31D4", "3C007C31D4"], "0008139220", "more than one"],
  [["040E30D2286B85", "04E300D2286B85"], "4e30d2286b85", "more than one"],
  [["5A007C31D4"], "3C007C31D4", "not one of this table's"],
  [["1042"], "4210", "not one of this table's"],
  [["00000016"], "00000010", "not one of this table's"],
])("with the tags %j, %s is no card, and the message has %j", (uids, sent, cause) => {
  const table = passed(
    uids.map((uid, index) => `${uid},${index + 2}D,1`),
    sent,
  );
  expect([table.dealt, table.faults]).toEqual(["", [expect.stringContaining(cause)]]);
});

test("a tag's own code is that tag, though it is another's reversed", () => {
  expect(passed(["1B7C90E2,2D,1", "E2907C1B,3D,1"], "E2907C1B").dealt).toBe("3D");
});

test("a stored code is read back as it is", () => {
  const property = fc.property(fc.stringMatching(/^[0-9a-gxX :/-]{0,30}$/), (text) => {
    const uid = parseUid(text);
    if (uid) expect(parseUid(uid)).toBe(uid);
  });
  fc.assert(property, { seed: 5, numRuns: 2000 });
});

const hex = (bytes) => Buffer.from(bytes).toString("hex");
const number = (bytes) => String(BigInt(`0x${hex(bytes)}`));
const eitherOrder = (spell) => [spell, (bytes) => spell(bytes.toReversed())];
/** These keep the whole UID. */
const WHOLE = [
  ...eitherOrder(hex),
  ...eitherOrder(number),
  ...eitherOrder((bytes) => number(bytes).padStart(20, "0")),
  (bytes) => hex(bytes).replace(/^0+/, ""),
  (bytes) => bytes.map((byte) => `0x${byte.toString(16)}`).join(" "),
];
/** These may be the same for two tags. */
const LOSSY = [
  (bytes) => bytes.map((byte) => byte.toString(16)).join(""),
  (bytes) => bytes.join(""),
  (bytes) => number(bytes.slice(-4)).padStart(10, "0"),
  (bytes) => number(bytes.slice(-3)).padStart(10, "0"),
  (bytes) => hex([0x88, ...bytes.slice(0, 3)]),
];

const eightDecks = fc.constantFrom(4, 5, 7).chain((size) =>
  fc.record({
    base: fc.array(fc.integer({ min: 1, max: 255 }), { minLength: size, maxLength: size }),
    places: fc.uniqueArray(fc.nat(size - 1), { minLength: 2, maxLength: 2 }),
    first: fc.nat(0xffff),
    stride: fc.constantFrom(1, 3, 17, 157),
    written: fc.constantFrom(...WHOLE.slice(0, 4)),
  }),
);

test("over eight decks whose UIDs differ in two bytes, no spelling of one tag is read as another", () => {
  const labels = shoeOf(8, 0);
  const tally = { right: 0, refused: 0 };
  const property = fc.property(eightDecks, ({ base, places: [high, low], first, stride, written }) => {
    const uids = labels.map((_, index) => {
      const own = (first + index * stride) % 0x10000;
      return base.with(high, own >> 8).with(low, own & 0xff);
    });
    const meanings = labels.map((label) => ({ deck: Number(label.slice(1, 3)), card: label.slice(3) }));
    const tags = new Map(uids.map((bytes, index) => [parseUid(written(bytes)), meanings[index]]));
    for (const [index, bytes] of uids.entries()) {
      for (const spell of [...WHOLE, ...LOSSY]) {
        // Text that is another tag's own code, letter for letter, is that tag. An import warns of such pairs.
        if (!WHOLE.includes(spell) && tags.has(parseUid(spell(bytes)))) continue;
        const { tag } = identify(tags, { type: "unknown", code: spell(bytes) }, true);
        if (tag && tag !== labels[index])
          expect.fail(`${spell(bytes)}, of ${hex(bytes)}, was read as ${tag}`);
        if (WHOLE.includes(spell)) tally[tag ? "right" : "refused"]++;
      }
    }
  });
  fc.assert(property, { seed: 13, numRuns: 12, endOnFailure: true });
  // Refusing everything would pass the above.
  expect(tally.refused).toBeLessThan(tally.right / 100);
});
