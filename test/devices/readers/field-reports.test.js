import { describe, expect, test } from "vitest";
import { HidDecoder } from "../../../host/devices/readers/hid.ts";
import { LineDecoder } from "../../../host/devices/readers/line.ts";
import { faceOf, shoeOf } from "../../rigs/croupier.js";
import { Typist } from "../../rigs/readers/hid.js";
import { bookFrom, ReadingTable } from "../../rigs/readers/reading-table.js";
import { READER } from "../../rigs/table.js";

// Each kind of input here has been reported from a real reader.

const lineTable = (more) => new ReadingTable(new LineDecoder(), { setup: READER, ...more });
const scores = (table) =>
  table.all("result").map(({ winner, hands }) => `${winner} ${hands.player.total}-${hands.banker.total}`);
const typist = new Typist(null);

/** For each kind of text reader: a fresh table, and the bytes for some text. */
const KINDS = {
  line: [lineTable, (text) => text.replace("\n", "\r")],
  hid: [
    (more) => new ReadingTable(new HidDecoder(24), { setup: READER, ...more }),
    (text) => typist.eventsFor(text),
  ],
};

function stream(kind, parts, more) {
  const [open, encode] = KINDS[kind];
  return open(more).stream(...parts.map((part) => (typeof part === "string" ? encode(part) : part)), 2000);
}

test.each([1000, 300, 3000])(
  "a tag that rests on the reader, and is sent every %i ms, is dealt once",
  (ms) => {
    const cards = "4S 2H 5D AC 7H 2D KS 6S".split(" ");
    const sent = cards.map((_, index) => `A1B2C3D${index}\r`);
    const book = bookFrom(...cards.map((card, index) => `A1B2C3D${index},${card},1`));
    const table = lineTable({ book, settings: { reshuffle: "any-time", holdSeconds: 3 } }).pass(
      ...sent.slice(0, 4),
    );
    for (let waited = ms; waited <= 4 * Math.max(ms, 1000); waited += ms) {
      table.stream(ms - 10, sent[3], 10);
      if (waited >= 3000) table.play("~hold");
    }
    table.pass(...sent.slice(4));
    expect([scores(table), table.all("mistake")]).toEqual([["player 9-3", "banker 7-8"], []]);
  },
);

describe.each(Object.keys(KINDS))("on a %s reader", (kind) => {
  test.each([1, 2, 3, 4].flatMap((at) => [200, 450, 2000].map((ms) => [at, ms])))(
    "a label that stalls after %i characters for %i ms counts once",
    (at, ms) => {
      const broken = ["D012H".slice(0, at), ms, `${"D012H".slice(at)}\n`];
      const table = stream(kind, ["D014S\n", 600, ...broken, 600, "D012H\n", 600, "D015D\n", 600, "D013C\n"]);
      expect([table.dealt, scores(table)]).toEqual(["4S 2H 5D 3C", ["player 9-5"]]);
      expect(table.faults.length > 0).toBe(ms > 500);
    },
  );

  test("a label that follows half of one is that label, and the half raises a fault", () => {
    const table = stream(kind, ["D014S\n", 600, "D01", 300, "D012H\n"]);
    expect([table.dealt, table.faults.length]).toEqual(["4S 2H", 1]);
  });

  test("the tail of the very first label is no card", () => {
    const table = stream(kind, ["D01", 200, "2H\n"]);
    expect([table.dealt, table.faults.length]).toEqual(["", 2]);
  });

  test.each([
    [["7C", 200, "90E23D\n"], "KD 9H"],
    [["7C90E2", 200, "3D\n"], "KD 9H"],
    [["7C90E2", 2000, "3D\n"], "KD"],
  ])("no piece of the UID in %j is taken for a face", (pieces, dealt) => {
    const book = bookFrom("1B7C90E2,KD,1", "7C90E23D,9H,1");
    expect(stream(kind, ["1B7C90E2\n", 600, ...pieces], { book }).dealt).toBe(dealt);
  });

  test.each(["D014S\n", "D014S", "1B7C90E2\n", "1B7C90E2", "4S\n"])(
    "%j with 130 ms between its keys is one card",
    (code) => {
      const table = stream(
        kind,
        [...code].flatMap((key) => [key, 130]),
        { book: bookFrom("1B7C90E2,4S,1") },
      );
      expect([table.dealt, table.faults]).toEqual(["4S", []]);
    },
  );

  test.each(["\n", ""])("a deck with three-character codes and the ending %j is dealt", (ending) => {
    const book = bookFrom("H02,2H,any", "D01,AD,any", "S13,KS,any");
    const table = stream(
      kind,
      ["H02", "D01", "S13"].flatMap((code) => [code + ending, 400]),
      { book },
    );
    expect([table.dealt, table.faults]).toEqual(["2H AD KS", []]);
  });

  test("words that come alone raise a fault that quotes them", () => {
    expect(stream(kind, ["D014S\n", 3000, "four of clubs or so\n"]).faults).toEqual([
      expect.stringMatching(/"four of clubs or so" was not taken as a card/i),
    ]);
  });
});

describe("a sketch that never stops talking", () => {
  const labels = shoeOf(2, 5).slice(0, 70);
  const uidOf = (index) => `5E 21 A0 ${(0x80 + index).toString(16).toUpperCase()}`;
  const book = bookFrom(...labels.map((label, index) => `${uidOf(index)},${label},`));
  const talk = (table, codes, idle = "Nothing near") => {
    for (const code of codes)
      table.stream(
        code,
        ...Array(8)
          .fill([`${idle}\r\n`, 30])
          .flat(),
      );
    return table;
  };
  const passes = (count, times) =>
    labels.slice(0, count).map((_, index) => `Card UID: ${uidOf(index)}\r\n`.repeat(times));

  test.each([
    [1, "Nothing near"],
    [5, "Nothing near"],
    [5, "."],
  ])("has all 70 tags dealt, if each comes %i times, with %j between", (times, idle) => {
    const table = talk(lineTable({ book }), passes(70, times), idle);
    expect([table.dealt, table.faults]).toEqual([labels.map(faceOf).join(" "), []]);
  });

  test("has a whole deck enrolled", () => {
    const table = lineTable();
    table.send({ type: "enrol-deck", order: "SHDC" });
    expect(talk(table, passes(52, 1)).state.book.tags.size).toBe(52);
  });

  test("still has a bare face dealt, and each garbled code reported", () => {
    const codes = [...passes(12, 1), "A\xb3S\r\n", "A\xb3S\r\n", "7C\r\n"];
    const table = talk(lineTable({ book }), codes);
    expect([table.dealt.split(" ").length, table.faults.length]).toEqual([13, 2]);
  });

  test("is not alerted for being idle, and only once for other words", () => {
    expect(talk(lineTable(), Array(30).fill("")).faults).toEqual([]);
    expect(talk(lineTable(), Array(30).fill(""), "Level 17").faults).toHaveLength(1);
  });
});

describe("a UHF tag", () => {
  const EPC = "E2 80 11 70 00 00 02 0F 4C 1A 6B 21";
  const SPELLINGS = [EPC, EPC.replaceAll(" ", ""), ` epc[${EPC} ]`, `epc[${EPC.replaceAll(" ", "")}]`];

  test.each(SPELLINGS)("that is imported as %j is known in each spelling", (imported) => {
    for (const sent of [...SPELLINGS, ` rssi[-41] freq[915250] time[612] epc[${EPC} ]`]) {
      const table = lineTable({ book: bookFrom(`${imported},4S,1`) }).pass(`${sent}\r\n`);
      expect([table.dealt, table.faults], sent).toEqual(["4S", []]);
    }
  });

  test("may have 16 bytes, if the line calls it an EPC", () => {
    const sent = `epc[${EPC} 01 02 03 04 ]`;
    expect(lineTable({ book: bookFrom(`${sent},4S,1`) }).pass(`${sent}\r\n`).dealt).toBe("4S");
  });
});

describe("a Bee-Tek shoe", () => {
  const game = (card) => ` [Game]<Card:${card}> `;
  const BURN = " [Manual Burn Cards]<Card:4S> ";

  test.each(["", "\r\n"])("deals its cards, with the line end %j", (ending) => {
    const table = lineTable().pass(...["4S", "TH", "5D", "10C"].map((card) => game(card) + ending));
    expect([table.dealt, scores(table), table.faults]).toEqual(["4S TH 5D TC", ["player 9-0"], []]);
  });

  test("may send two messages with nothing between", () => {
    expect(lineTable().pass(game("4S") + game("2H")).dealt).toBe("4S 2H");
  });

  test.each([
    ["before a coup", [BURN, game("9S"), game("5D"), game("KH"), game("2C")]],
    ["in a coup", [game("9S"), game("5D"), game("KH"), BURN, game("2C")]],
    ["after a coup", [game("9S"), game("5D"), game("KH"), game("2C"), BURN]],
  ])("burns a card %s, which then is out of the shoe and in no hand", (_, passes) => {
    const table = lineTable({ settings: { check: "auto", decks: 1 } }).pass(...passes, "COUNT4\r");
    expect([table.hands, scores(table), table.all("mistake")]).toEqual(["9S KH | 5D 2C", ["player 9-7"], []]);
    expect(table.restarted().play("4S").view.mistake).toMatchObject({ code: "impossible-card" });
  });

  test("counts a burned card toward the opening burn", () => {
    expect(lineTable({ settings: { burn: 1 } }).pass(BURN, game("9S")).hands).toBe("9S |");
  });

  test.each(["<Alarm:E3 Card Not Read>", "<Alarm:Overdraw>", "<Alarm>", "<Card:??>"])(
    "alerts at %s",
    (field) => {
      const table = lineTable().pass(` [Game]${field} `);
      expect([table.dealt, table.faults.length, table.lamps]).toEqual(["", 1, ["alert"]]);
    },
  );

  test("has no card taken from a mode that Sabot does not know", () => {
    const table = lineTable().pass(" [Test]<Card:4S> ");
    expect([table.dealt, table.faults.length]).toEqual(["", 1]);
  });
});

test("three digits are a code only in a file of such codes, and a card's name is never another card's code", () => {
  expect(
    lineTable({ book: bookFrom("102.0,2H,any", "413,KS,any", "04A1179A,CUT,") }).pass("413\r").dealt,
  ).toBe("KS");
  expect(() => bookFrom("102,2H,any", "0413,KS,any")).toThrow("leading zeros");
  expect(() => bookFrom("10C,KS,any")).toThrow("another code");
});
