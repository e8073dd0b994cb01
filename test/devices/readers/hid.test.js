import { expect, test } from "vitest";
import { HidDecoder } from "../../../host/devices/readers/hid.ts";
import { shoeOf } from "../../rigs/croupier.js";
import { EV_SYN, inputEvent, Typist } from "../../rigs/readers/hid.js";
import { bookFrom, ReadingTable } from "../../rigs/readers/reading-table.js";

const LAYOUTS = ["us", "de", "fr", "alt"];
const NAMES_SETTING = expect.stringContaining("reader.layout");

function scan(codes, scanner, { setting, book } = {}) {
  const typist = new Typist(null, scanner);
  const table = new ReadingTable(new HidDecoder(24, setting), { book });
  return table.pass(...codes.split("|").map((code) => typist.eventsFor(`${code}\n`)));
}

test.each(LAYOUTS)("a scanner set to %s gives every label and command, in either case", (layout) => {
  const typist = new Typist(null, { layout });
  const read = (code) => new HidDecoder(24).push(typist.eventsFor(`${code}\n`));
  for (const label of shoeOf(2, 0)) {
    for (const code of [label, label.toLowerCase(), `]C0${label}`, `\x02${label}\x03`])
      expect(read(code), code).toEqual([{ type: "card", card: label.slice(3), tag: label }]);
  }
  expect(["CMDNEW", "draw", "STAND"].flatMap(read).map(({ command }) => command)).toEqual([
    "new",
    "draw",
    "stand",
  ]);
});

test("a French scanner's aces and queens are not swapped", () => {
  const table = scan("D01AS|D018H|D018D|D01QC", { layout: "fr" });
  expect([table.hands, table.all("result")[0].winner, table.faults]).toEqual(["AS 8D | 8H QC", "player", []]);
});

test.each(LAYOUTS)("%s: UIDs and other codes are their cards", (layout) => {
  const book = bookFrom("04A1179A,AS,1", "0008139220,2S,1", "ZY-81/4,3S,1", "1042,4S,any");
  const table = scan("04:a1:17:9a|0008139220|ZY-81/4|1042", { layout }, { book });
  expect([table.dealt, table.faults]).toEqual(["AS 2S 3S 4S", []]);
});

test.each(["us", "fr"])("%s: a bare ace is no card until a digit has shown the layout", (layout) => {
  const table = scan("AS|KD|7H|AS|QC", { layout });
  expect([table.dealt, table.faults]).toEqual(["KD 7H AS QC", [NAMES_SETTING]]);
});

test.each(["us", "fr"])("%s: digits from the keypad show nothing, and the setting decides", (layout) => {
  const untold = scan("D01AS|D01QS|D01KS", { layout, keypad: true });
  expect([untold.dealt, untold.faults]).toEqual(["KS", [NAMES_SETTING, NAMES_SETTING]]);
  expect(scan("D01AS|QS", { layout, keypad: true }, { setting: layout }).dealt).toBe("AS QS");
});

test.each([
  ["fr", "us"],
  ["us", "fr"],
])("a scanner set to %s is refused by a table set to %s", (layout, setting) => {
  const table = scan("D01AS", { layout }, { setting });
  expect([table.dealt, table.faults]).toEqual(["", [NAMES_SETTING]]);
});

test("the signs in a stranger's barcode do not pass for French digits", () => {
  expect(scan("7H|me@home|AS", { layout: "us" }).dealt).toBe("7H AS");
});

test("two codes that differ only in Y and Z need the setting, to be dealt or enrolled", () => {
  const book = bookFrom("Y1000,AS,1", "Z1000,KS,1");
  const untold = scan("Y1000", { layout: "de" }, { book });
  expect([untold.dealt, untold.faults]).toEqual(["", [NAMES_SETTING]]);
  expect(scan("Y1000|Z1000", { layout: "de" }, { book, setting: "de" }).dealt).toBe("AS KS");

  const table = new ReadingTable(new HidDecoder(24));
  table.send({ type: "enrol-deck" });
  table.pass(...["Y1000\n", "Z1000\n"].map((code) => new Typist(null).eventsFor(code)));
  expect([table.state.book.tags.size, table.faults]).toEqual([1, [NAMES_SETTING]]);
});

test("a code in which the kernel has lost keys is no card, and the baud rate is not blamed", () => {
  const typist = new Typist(null);
  const lost = Buffer.concat([typist.eventsFor("D0"), inputEvent(EV_SYN, 3, 0), typist.eventsFor("1AS\n")]);
  const table = new ReadingTable(new HidDecoder(24)).pass(lost, typist.eventsFor("D01KS\n"));
  expect([table.dealt, table.faults]).toEqual(["KS", [expect.not.stringContaining("baud")]]);
});
