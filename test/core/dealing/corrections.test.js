import { describe, expect, test } from "vitest";
import { applyMove } from "../../../host/core/dealing/procedure.ts";
import { cardsKnownOut } from "../../../host/core/dealing/shoe.ts";
import { LONG, NATURAL, Table, TIE } from "../../rigs/table.js";

const shoeOf = (table) => table.state.dealing.shoe;
const cardsOut = (table) => cardsKnownOut(shoeOf(table)).map(({ card }) => card);
const standing = (table) => shoeOf(table).results.map(({ id }) => id);
const NOTHING_TO_REPAIR = [{ type: "nothing-to-repair" }];

describe("an amendment", () => {
  const BANKER_WINS = { player: ["3S", "KH"], banker: ["5D", "4C"] };

  function amended(table, id, hands) {
    table.send({ type: "amend", id, hands });
    return table;
  }

  test.each([
    ["a result that does not exist", 2, null],
    ["hands that the rules cannot give", 1, { player: ["2S", "KH"], banker: ["5D", "AC"] }],
  ])("changes nothing for %s", (_, id, hands) => {
    const shoe = shoeOf(new Table().play(NATURAL));
    expect(applyMove(shoe, { type: "amend", id, hands })).toEqual({ shoe, announced: NOTHING_TO_REPAIR });
  });

  test.each([
    [NATURAL, "3S 4C 5D KH"],
    [`${NATURAL} ${TIE}`, "3S 4C 5D KH 7S 7D QH JC"],
  ])("after %s puts the misread cards back, and takes the real ones out", (cards, out) => {
    expect(cardsOut(amended(new Table().play(cards), 1, BANKER_WINS)).join(" ")).toBe(out);
  });

  test("leaves a burned card out, although it has the face of a misread one", () => {
    const table = amended(new Table({ burn: 2 }).play(`9S 8H ${NATURAL}`), 1, BANKER_WINS);
    expect(cardsOut(table).join(" ")).toBe("3S 4C 9S 8H 5D KH");
  });

  test("clears the coup on display, so that UNDO cannot reach the misread cards", () => {
    const table = amended(new Table().play(NATURAL), 1, BANKER_WINS).play("UNDO");
    expect([table.hands, table.view.coupNumber, standing(table)]).toEqual(["|", 2, [2]]);
  });

  test("keeps UNDO from the coup before the open one, if that is the amended coup", () => {
    const handsAfterAmending = (id) =>
      amended(new Table().play(`${TIE} ${NATURAL} AS`), id, BANKER_WINS).play("UNDO").hands;
    expect([handsAfterAmending(1), handsAfterAmending(2)]).toEqual(["9S KH | 5D 2C", "|"]);
  });

  test("that voids a coup leaves its cards out, and none of them can be undone", () => {
    const table = amended(new Table({ burn: 1 }).play(`AS ${NATURAL}`), 1, null).play("UNDO");
    expect([cardsOut(table).length, table.view.notice.code]).toEqual([5, "nothing-to-repair"]);
  });
});

describe("an insertion", () => {
  test.each([
    ["9S 5D", 0],
    ["9S 5D", 4],
    [NATURAL, 5],
    ["D019S D015D D01KH D012C D01AS D019S", 1],
  ])("after %s changes nothing at place %i", (cards, at) => {
    const shoe = shoeOf(new Table().play(cards));
    expect(applyMove(shoe, { type: "insert", card: "3H", at })).toEqual({
      shoe,
      announced: NOTHING_TO_REPAIR,
    });
  });

  test("can be the last card of an open coup, and retracts nothing", () => {
    const table = new Table().play("9S 5D");
    table.send({ type: "insert", card: "KH", at: 3 });
    expect([table.hands, table.view.cardsLeft, table.all("retracted")]).toEqual(["9S KH | 5D", 413, []]);
  });

  test("replaces only the result of its own coup", () => {
    const table = new Table().play(`${TIE} ${NATURAL}`);
    table.send({ type: "insert", card: "QS", at: 3 });
    expect([standing(table), table.view.mistake]).toEqual([
      [1, 3],
      { code: "overdraw", cards: ["2C"], canReuse: true },
    ]);
  });

  test("leaves other cards set aside", () => {
    const table = new Table({ decks: 1 }).play(`${NATURAL} AS 9S 2S`);
    table.send({ type: "insert", card: "3H", at: 1 });
    expect(table.view.setAside).toEqual(["9S"]);
  });
});

describe("a repair", () => {
  test.each(["UNDO", "BURN", "REDO", "VOID"])("%s takes back only the last result", (word) => {
    expect(standing(new Table().play(`${TIE} ${NATURAL} ${word}`))).toEqual([1]);
  });

  test.each(["REDO", "VOID"])("a second %s has nothing to repair", (word) => {
    const table = new Table().play(`${TIE} ${NATURAL} ${word} ${word}`);
    expect([table.view.notice.code, standing(table)]).toEqual(["nothing-to-repair", [1]]);
  });

  test.each([
    ["the cut card", {}, "9S CUT", "cut"],
    ["a choice", { game: "chemin-de-fer" }, "2S AD 3H 3C DRAW", "choice"],
    ["a face-down card", { faceDown: true }, "9S", "face-down"],
    ["an overdrawn card", { holdSeconds: 3 }, `${NATURAL} AS`, "AS"],
    ["a face-down overdrawn card", { faceDown: true, holdSeconds: 3 }, `${NATURAL} OK AS`, "face-down"],
    ["an impossible card", { decks: 1 }, "9S 9S", "9S"],
    ["a burned card", { burn: 2 }, "4H", "4H"],
  ])("UNDO says that it took back %s", (_, settings, words, card) => {
    const { notice } = new Table(settings).play(`${words} UNDO`).view;
    expect(notice).toEqual({ code: "repaired", repair: "undo", card });
  });

  test("UNDO puts a burned card back in the shoe", () => {
    expect(cardsOut(new Table({ burn: 3 }).play("4H 5H UNDO"))).toEqual(["4H"]);
  });

  test.each(["9S VOID", `${NATURAL} 7S VOID`])("UNDO does not reach the burn after %s", (words) => {
    const { view } = new Table({ burn: 1 }).play(`4H ${words} UNDO`);
    expect([view.notice.code, view.burn]).toEqual(["nothing-to-repair", null]);
  });

  test("REDO of a whole coup leaves the shoe as it was", () => {
    expect(cardsOut(new Table().play(`${LONG} REDO`))).toEqual([]);
  });
});

test.each([
  ["9S CUT 5D UNDO UNDO", "cut"],
  ["9S 5D CUT REDO 9S 5D UNDO", "5D"],
])("after %s, what UNDO took back last is %s", (words, card) => {
  expect(new Table().play(words).view.notice.card).toBe(card);
});
