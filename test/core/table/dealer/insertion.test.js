import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { feltOf } from "../../../../host/core/dealing/layout.ts";
import { replayShoe } from "../../../../host/core/dealing/replay.ts";
import { coupFrom, faceOf, shoeOf } from "../../../rigs/croupier.js";
import { NATURAL, nightTable, SENSOR, sensed, Table } from "../../../rigs/table.js";

function insert(table, card, at) {
  return table.send({ type: "insert", card, at }).find(({ refused }) => refused)?.refused;
}
const winners = (table) => table.state.dealing.shoe.results.map(({ winner }) => winner);

test("any missed card of any coup, inserted at any later time, gives the true coup", () => {
  const property = fc.property(fc.nat(10_000), fc.nat(5), fc.nat(5), (seed, miss, late) => {
    const faces = shoeOf(8, seed).slice(0, 6).map(faceOf);
    const truth = coupFrom(faces);
    const real = faces.slice(0, truth.steps.length);
    const at = miss % real.length;
    const read = real.toSpliced(at, 1).slice(0, at + late);
    const table = new Table({ holdSeconds: 3 }).play(read.join(" "));
    // A card that comes after a wrong result has a place only once that coup has it.
    if (at >= feltOf(table.state.dealing.shoe).inHands.length && winners(table).length > 0) return;
    expect(insert(table, real[at], at + 1)).toBeUndefined();
    table.play(real.slice(read.length + 1).join(" "));
    expect(table.state.dealing.shoe.results).toMatchObject([{ hands: truth.hands, winner: truth.winner }]);
    expect([table.view.cardsLeft, replayShoe(table.log).difference]).toEqual([416 - real.length, null]);
  });
  fc.assert(property, { seed: 2026, numRuns: 300 });
});

describe("in the coup that has just ended", () => {
  test("the wrong result is taken back, the bets are paid again, and the card that is left over is an overdraw", () => {
    const table = nightTable();
    table.bet(1, "player", 100);
    expect([winners(table.play("9S KD 5C 8D")), table.balances[0]]).toEqual([["banker"], 900]);
    insert(table, "KH", 3);
    expect([winners(table), table.balances[0], table.all("retracted")]).toMatchObject([
      ["player"],
      1100,
      [{ id: 1 }],
    ]);
    expect(table.view.mistake).toEqual({ code: "overdraw", cards: ["8D"], canReuse: true });
    expect(table.play("[draw]").hands).toBe("8D |");
  });

  test("the coup opens again if it now needs another card", () => {
    const table = new Table().play("AS 4D 2H 4C");
    insert(table, "KS", 1);
    expect([winners(table), table.hands, table.lamps]).toEqual([
      [],
      "KS 4D 4C | AS 2H",
      ["player_stand", "banker_draw"],
    ]);
  });
});

test("choices that were made on the wrong hands are asked for again", () => {
  const table = new Table({ game: "chemin-de-fer" }).play("2S AD 3H 3C STAND");
  insert(table, "3D", 3);
  expect([table.hands, table.view.mistake]).toEqual([
    "2S 3D | AD 3H",
    { code: "early-card", hand: "player" },
  ]);
  expect(table.play("DRAW").hands).toBe("2S 3D 3C | AD 3H");
});

test.each([
  ["9S KD", "KH", 4, "no-such-place"],
  ["9S KD KH 5C", "2C", 5, "no-such-place"],
  ["9S KD KH 5C OK", "2C", 2, "no-such-place"],
  ["9S KD 5C", "KD", 3, "card-is-out"],
  ["9S KD 5C [long-new] [stand] [stand] [stand] [stand] [stand] [ok]", "KH", 3, "busy"],
])("after %s, %s at %i is refused as %s", (cards, card, at, refusal) => {
  const table = new Table({ decks: 1 }).play(cards);
  const { dealing } = table.state;
  expect([insert(table, card, at), table.state.dealing]).toEqual([refusal, dealing]);
});

test("a card that the sensor missed, and that was set aside, is inserted and no longer named", () => {
  const table = new Table({}, { setup: SENSOR }).play(`${sensed("9S KD")} KH ${sensed("5C")}`);
  expect(table.view.setAside).toEqual(["KH"]);
  insert(table, "KH", 3);
  expect([winners(table), table.view.setAside]).toEqual([["player"], []]);
});

describe("from the panel", () => {
  const missed = (settings) => new Table(settings).play("D01KD D01KH D015C");

  test("a long DRAW opens a gap before the last card, and shows the hands that will result", () => {
    const table = missed().play("[long-draw]");
    expect([table.hands, table.lamps]).toEqual(["KD ## | KH 5C", []]);
    expect(table.pages()).toEqual([
      ["P K♦ ##      ?", "B K♥ 5♣      5", "DRAW:< STAND:>", "Pass the missed card"],
    ]);
  });

  test("any place takes three gestures: the long DRAW, the card that came after it, and the card", () => {
    const table = missed().play("[long-draw] D01KD");
    expect([table.hands, winners(table)]).toEqual(["## KH | KD 5C", []]);
    expect([winners(table.play("D019S")), table.view.notice]).toEqual([
      ["player"],
      { code: "inserted", at: 1 },
    ]);
  });

  test.each([
    ["[draw]", "KD KH | ## 5C"],
    ["[draw] [draw] [draw]", "KD ## | KH 5C"],
    ["[stand]", "## KH | KD 5C"],
    ["[undo]", "KD 5C | KH"],
    ["~menu", "KD 5C | KH"],
  ])("%s in the gap gives %s", (presses, hands) => {
    expect(missed().play(`[long-draw] ${presses}`).hands).toBe(hands);
  });

  test("the menu has it too, while there are cards", () => {
    expect(missed().play("[long-new] [stand] [ok]").view.situation).toBe("inserting");
  });

  test("a card that has been dealt already is not inserted", () => {
    const table = missed({ decks: 1 }).play("[long-draw] KH");
    expect([table.hands, table.view.notice.code]).toEqual(["KD 5C | KH", "not-inserted"]);
  });

  test("a card that comes from the shoe closes the gap, and is dealt", () => {
    const table = new Table({}, { setup: SENSOR }).play(`${sensed("9S KD")} [long-draw] ${sensed("KH")}`);
    expect([table.hands, table.view.situation]).toEqual(["9S KH | KD", "dealing"]);
  });

  test("face-down cards stay so", () => {
    expect(missed({ faceDown: true }).play("[long-draw]").hands).toBe("## ## | ## ##");
  });

  test("a long DRAW is DRAW where a hand must choose", () => {
    expect(new Table({ game: "chemin-de-fer" }).play("2S AD 3H 3C [long-draw]").lamps).toEqual([
      "player_draw",
    ]);
  });
});

test("a card that is inserted first at a cleared table begins the coup, and a later place is refused", () => {
  const table = new Table().play(`${NATURAL} OK`);
  expect(table.send({ type: "insert", card: "AS", at: 2 })).toMatchObject([{ refused: "no-such-place" }]);
  table.send({ type: "insert", card: "AS", at: 1 });
  expect(table.hands).toBe("AS |");
});
