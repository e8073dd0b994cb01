import { describe, expect, test } from "vitest";
import { dealtShoe, faceOf } from "../../rigs/croupier.js";
import { LONG, loose, NATURAL, Table, TIE } from "../../rigs/table.js";

const labelled = (cards) => cards.replace(/\w\w/g, "D01$&");
const mistakes = (table) => table.all("mistake").map(({ mistake }) => mistake.code);

describe("burn", () => {
  test("a fixed count is counted down, and joins no hand", () => {
    const table = new Table({ burn: 3 }).play("AS 2S");
    expect(table.view.burn).toEqual({ owed: 1, last: "2S" });
    expect(table.play("3S 4S").hands).toBe("4S |");
    expect(table.view.cardsLeft).toBe(412);
  });

  test.each([
    ["AS", 1],
    ["7S", 7],
    ["TS", 10],
    ["KS", 10],
  ])("turning %s burns %i more", (card, count) => {
    const table = new Table({ burn: "first-card", decks: 12 });
    expect(table.view.burn.owed).toBe("turn");
    expect(table.play(card).view.burn.owed).toBe(count);
    expect(table.play(`${"2H ".repeat(count)} 9D`).hands).toBe("9D |");
  });

  test("UNDO takes back a burned card, even the turned one", () => {
    expect(new Table({ burn: "first-card" }).play("2S 5H 6H UNDO").view.burn.owed).toBe(1);
    expect(new Table({ burn: "first-card" }).play("2S UNDO 9S").view.burn.owed).toBe(9);
  });

  test("STAND counts the rest as burned unseen, and UNDO takes that back", () => {
    const table = new Table({ burn: 5 }).play("AS STAND");
    expect([table.view.burn, table.view.cardsLeft]).toEqual([null, 411]);
    expect(table.play("UNDO").view.burn.owed).toBe(4);
  });

  test("a burned label read twice counts once", () => {
    expect(new Table({ burn: 3 }).play("D01AS D01AS").view.burn.owed).toBe(2);
  });

  test("every new shoe is burned", () => {
    expect(new Table({ burn: 1 }).play(`AS ${LONG} NEW`).view.burn.owed).toBe(1);
  });
});

describe("the end of the shoe", () => {
  const shoes = (table) =>
    table
      .all("result")
      .map((result) => `${result.shoe}.${result.coup}`)
      .join(" ");

  test.each([
    ["finish", "9S CUT 5D KH 2C", "1.1 2.1 2.2"],
    ["one-more", "9S CUT 5D KH 2C", "1.1 1.2 2.1"],
    ["finish", `${NATURAL} CUT`, "1.1 1.2 2.1"],
    ["one-more", `${NATURAL} CUT`, "1.1 1.2 2.1"],
    ["one-more", `CUT ${NATURAL} CUT`, "1.1 2.1 2.2"],
  ])("with %s, %s and two more coups are numbered %s", (afterCut, script, expected) => {
    expect(shoes(new Table({ afterCut }).play(`${script} ${TIE} ${LONG}`))).toBe(expected);
  });

  test("the view says how near the end is", () => {
    const table = new Table();
    const endings = ["9S", "CUT", "5D KH 2C", "7S", "7D QH JC", "AS"].map(
      (script) => table.play(script).view.ending,
    );
    expect(endings).toEqual([null, "one-more", "last", "last", "shuffle", null]);
  });

  test("UNDO takes back a cut card only while it is the last card out", () => {
    expect(new Table().play("9S CUT UNDO").view).toMatchObject({ ending: null, cardsLeft: 415 });
    expect(new Table().play("9S CUT 5D UNDO").view).toMatchObject({ ending: "one-more", cardsLeft: 415 });
    expect(new Table().play("9S 5D CUT REDO UNDO 9S UNDO").view).toMatchObject({
      ending: "one-more",
      cardsLeft: 416,
    });
  });

  test("a reader alone plays shoe after shoe, as an independent count has them", () => {
    for (const spell of [faceOf, (label) => label]) {
      const dealt = [1, 2, 3, 4, 5].map((seed) => dealtShoe(1, seed));
      const table = new Table({ decks: 1 }).play(dealt.flatMap(({ labels }) => labels.map(spell)).join(" "));
      const expected = dealt.flatMap(({ coups }, index) =>
        coups.map(({ hands, winner }) => ({ shoe: index + 1, hands, winner })),
      );
      expect(table.all("result")).toMatchObject(expected);
      expect(mistakes(table)).toEqual([]);
    }
  });

  test("a card of the last coup can be the first of the next shoe, once that coup is swept", () => {
    const table = new Table({ holdSeconds: 3 }).play(`CUT ${labelled(NATURAL)} D012C ~hold D012C UNDO`);
    expect([table.view.shoe, mistakes(table)]).toEqual([1, ["impossible-card"]]);
    expect([table.play("~sweep D012C").view.shoe, table.hands]).toEqual([2, "2C |"]);
  });

  test("with no hold, the last label read twice does not begin a shoe", () => {
    const table = new Table().play(`CUT ${labelled(NATURAL)} D012C`);
    expect(table.view.shoe).toBe(1);
    expect([table.play("D019S").view.shoe, table.hands]).toEqual([2, "9S |"]);
  });

  test("NEW on an untouched shoe uses up no number", () => {
    expect(new Table().play("NEW NEW AS NEW NEW").view.shoe).toBe(2);
  });
});

describe("overdraw", () => {
  const overdrawn = (settings) => new Table({ holdSeconds: 3, ...settings }).play(`${NATURAL} 8D`);

  test("the result stands", () => {
    const table = overdrawn();
    expect([table.hands, table.view.result.winner, mistakes(table)]).toEqual([
      "9S KH | 5D 2C",
      "player",
      ["overdraw"],
    ]);
    expect(table.all("retracted")).toEqual([]);
  });

  test.each(["OK", "~hold", "BURN ~hold"])("after %s the card is burned", (script) => {
    const table = overdrawn().play(`${script} AS`);
    expect([table.hands, table.view.cardsLeft, table.view.mistake]).toEqual(["AS |", 410, null]);
  });

  test("dealing on says what was burned, and UNDO then DRAW has it back", () => {
    const table = overdrawn().play("~hold 3H");
    expect(table.view.notice).toEqual({ code: "extras-burned", cards: ["8D"] });
    expect(table.play("UNDO DRAW 3H").hands).toBe("8D | 3H");
  });

  test("DRAW opens the next coup with every overdrawn card, in order", () => {
    const table = overdrawn().play("3H ~hold DRAW");
    expect([table.hands, table.view.coupNumber, table.view.cardsLeft]).toEqual(["8D | 3H", 2, 410]);
  });

  test("DRAW does nothing after the last coup", () => {
    const table = new Table({ holdSeconds: 3 }).play(`CUT ${NATURAL} 8D DRAW`);
    expect([table.view.mistake, table.view.shoe]).toEqual([
      { code: "overdraw", cards: ["8D"], canReuse: false },
      1,
    ]);
  });

  test("with confirm, only OK clears a coup", () => {
    const table = new Table({ confirm: true }).play(`${NATURAL} ~hold 8D`);
    expect(mistakes(table)).toEqual(["overdraw"]);
    expect(table.play("OK OK AS").hands).toBe("AS |");
    expect(mistakes(table)).toEqual(["overdraw"]);
  });
});

test("OK while a card is owed is an underdraw, and the table keeps asking", () => {
  const table = new Table().play("4S 3S KH 2H 5C OK");
  expect(table.view.mistake).toEqual({ code: "underdraw", hand: "banker" });
  expect(table.lamps).toEqual(["player_stand", "banker_draw", "alert"]);
  expect([table.play("4D").view.result.winner, table.view.mistake]).toEqual(["tie", null]);
});

describe("repeat reads", () => {
  test("a label of the coup on display is ignored, also during the hold", () => {
    const table = new Table({ holdSeconds: 3 }).play("D019S D019S D015D D019S D01KH D012C D015D");
    expect([table.hands, mistakes(table)]).toEqual(["9S KH | 5D 2C", []]);
  });

  test("a bare face twice running is two cards", () => {
    expect(new Table().play("AS AS").hands).toBe("AS | AS");
  });

  test.each(["UNDO", "REDO", "NEW"])("after %s a label counts again", (command) => {
    expect(new Table().play(`D01AS ${command} D01AS`).hands).toBe("AS |");
  });
});

describe("an impossible card", () => {
  const doubting = (settings) => new Table(settings).play(`${labelled(NATURAL)} D01AS D019S`);

  test("joins no hand, and the next good card dismisses it", () => {
    const table = doubting();
    expect([table.hands, table.view.mistake]).toEqual(["AS |", loose("impossible-card", ["9S"])]);
    expect([table.play("D013H").hands, table.view.mistake, table.view.shoe]).toEqual(["AS | 3H", null, 1]);
  });

  test("is one copy more than the decks hold", () => {
    expect(new Table({ decks: 2 }).play("AS D01AS AS").view.mistake.code).toBe("impossible-card");
    expect(new Table({ decks: 3 }).play("AS D01AS AS").view.mistake).toBeNull();
  });

  test("OK accepts it as it is", () => {
    expect(doubting().play("OK").hands).toBe("AS | 9S");
  });

  test.each(["NEW", "[new]"])("%s starts a fresh shoe with this coup's cards and that one", (command) => {
    const table = doubting().play(command);
    expect([table.hands, table.view.shoe, table.view.coupNumber, table.view.cardsLeft]).toEqual([
      "AS | 9S",
      2,
      1,
      414,
    ]);
  });

  test("NEW loses none of several in a row", () => {
    expect(doubting().play("D015D D015D NEW").hands).toBe("AS 5D | 9S");
  });

  test("a long run of them keeps its first cards, and each one alerts", () => {
    const table = new Table({ decks: 1 }).play(`${LONG} ${NATURAL} ${LONG} 9S`);
    expect(mistakes(table)).toHaveLength(7);
    expect(table.play("OK").hands).toBe("2S 2H 7H | AD 3C 4S");
  });

  test("NEW does not burn cards that already lie in the hands, but burns the shoe after", () => {
    const table = new Table({ burn: 1 }).play("D01KD D01AS D012S D013S D01KD NEW");
    expect(table.hands).toBe("AS 3S | 2S KD");
    expect(table.play("NEW").view.burn.owed).toBe(1);
  });

  test("after a result, NEW takes that card alone", () => {
    expect(new Table({ decks: 1 }).play(`${NATURAL} 9S NEW`).hands).toBe("9S |");
  });

  test("a discard swept past during the hold is no overdraw", () => {
    expect(mistakes(new Table({ decks: 1, holdSeconds: 3 }).play(`${NATURAL} 9S`))).toEqual([
      "impossible-card",
    ]);
  });
});

describe("repairs", () => {
  const outcomes = (table) =>
    table.events
      .filter(({ type }) => type === "result" || type === "retracted")
      .map(({ type, id }) => `${type} ${id}`);

  test.each([
    ["UNDO", "9S KH | 5D", 413],
    ["BURN", "9S KH | 5D", 412],
    ["REDO", "|", 416],
    ["VOID", "|", 412],
    ["OK UNDO", "9S KH | 5D", 413],
  ])("%s after a result retracts it, and leaves %s with %i cards", (script, hands, cardsLeft) => {
    const table = new Table().play(`${NATURAL} ${script}`);
    expect([table.hands, table.view.cardsLeft, table.view.coupNumber]).toEqual([hands, cardsLeft, 1]);
    expect(outcomes(table)).toEqual(["result 1", "retracted 1"]);
  });

  test("a result's id is never used again", () => {
    const table = new Table().play(`${NATURAL} UNDO 2C NEW ${TIE}`);
    expect(outcomes(table)).toEqual(["result 1", "retracted 1", "result 2", "result 3"]);
  });

  test("UNDO reaches back through an open coup to the one just ended, and no further", () => {
    const table = new Table().play(`${TIE} ${NATURAL} AS UNDO`);
    expect([table.view.result.winner, outcomes(table)]).toEqual(["player", ["result 1", "result 2"]]);
    expect(outcomes(table.play("UNDO ".repeat(12)))).toEqual(["result 1", "result 2", "retracted 2"]);
    expect(table.view.notice.code).toBe("nothing-to-repair");
  });

  test.each(["VOID VOID", "REDO REDO", "REDO UNDO", "VOID BURN"])(
    "%s in mid-coup leaves the result before alone",
    (script) => {
      expect(outcomes(new Table().play(`${NATURAL} AS 2S ${script}`))).toEqual(["result 1"]);
    },
  );

  test("a burned or voided card cannot come again", () => {
    expect(mistakes(new Table().play("D01AS BURN D01AS"))).toEqual(["impossible-card"]);
    expect(mistakes(new Table().play("D01AS VOID D01AS"))).toEqual(["impossible-card"]);
  });

  test("UNDO reopens the last coup of a shoe", () => {
    const table = new Table().play(`CUT ${NATURAL} UNDO 3C`);
    expect([table.view.shoe, table.view.ending, table.hands]).toEqual([1, "shuffle", "9S KH | 5D 3C"]);
  });
});
