import { describe, expect, test } from "vitest";
import { seenCards } from "../../../host/core/dealing/shoe.ts";
import { loadConfig } from "../../../host/storage/config/load.ts";
import { loose, nightTable, SENSOR, sensed, Table } from "../../rigs/table.js";
import { deckOne } from "../../rigs/tagged.js";

/** Deck 1's labels for the faces among these words. */
const labels = (words) => words.replace(/\b[2-9ATJQK][SHDC]\b/g, (face) => deckOne(face)[0]);
const TWO_COUPS = labels("9S KD KH 5C ~hold 8D 3D QS 4H ~hold");
const lastResult = (table) => table.all("result").at(-1);
const BANKER_NINE = {
  winner: "banker",
  hands: { player: { cards: ["QS", "6D"] }, banker: { cards: ["2C", "7S"] } },
};

describe.each([0, 3])("a reshuffle that is not announced, with a hold of %i s", (holdSeconds) => {
  const home = () => new Table({ decks: 1, holdSeconds }).play(TWO_COUPS);

  test("alerts at a card of the coup on display, and NEW then keeps that card", () => {
    const table = home().play(labels("QS"));
    expect(table.view.mistake).toEqual(loose("impossible-card", ["QS"]));
    expect(lastResult(table.play(labels("NEW 2C 6D 7S")))).toMatchObject({ shoe: 2, ...BANKER_NINE });
  });

  test.each(["QS 2C 6D 7S 9S", "QS 2C"])(
    "after %s, NEW does not guess the order, and asks for the cards",
    (cards) => {
      const table = home().play(labels(cards));
      expect(table.view.setAside).toEqual(["QS"]);
      table.play("NEW");
      expect([table.view.notice.code, table.hands, lastResult(table).id]).toEqual(["pass-again", "|", 2]);
      expect(lastResult(table.play(labels("QS 2C 6D 7S")))).toMatchObject({ shoe: 2, ...BANKER_NINE });
    },
  );

  test("a card that was set aside is still known after a restart and an UNDO", () => {
    expect(home().play(labels("QS 2C 6D UNDO")).restarted().play("NEW").view.notice.code).toBe("pass-again");
  });

  test("a card that was set aside in an earlier coup does not count", () => {
    const table = home().play(labels("QS 2C 9D 7S KC ~hold AC 9S NEW"));
    expect([table.view.notice.code, table.hands]).toEqual(["new-shoe", "AC | 9S"]);
  });
});

test("NEW does not guess when the fresh cards came during the hold, or more were impossible than are kept", () => {
  const hasty = new Table({ decks: 1, holdSeconds: 3 }).play(
    labels("9S KD KH 5C ~hold 8D 3D QS 4H QS 2C 6D 7S 9S NEW"),
  );
  const many = new Table({ decks: 1, holdSeconds: 3 }).play(
    `${TWO_COUPS} ${labels("9S KD KH 5C 8D 3D QS NEW")}`,
  );
  for (const table of [hasty, many])
    expect([table.view.notice.code, table.hands]).toEqual(["pass-again", "|"]);
});

test("the stakes stay on a coup whose cards are asked for again, and its shoe has no burn", () => {
  const table = nightTable({ decks: 1, burn: 1 }).play(`AC ${TWO_COUPS}`);
  table.bet(1, "banker", 100);
  table.play(labels("QS 2C NEW"));
  expect(table.bet(2, "banker", 100)).toBe("bets-closed");
  expect(table.play(labels("QS 2C 6D 7S")).balances).toEqual([1095, 1000, 1000]);
});

test("with a sensor, the cards that are asked for again need no sensing", () => {
  const table = new Table({ decks: 1 }, { setup: SENSOR }).play(`QS ${sensed("2C 6D ?")} NEW`);
  expect(lastResult(table.play("QS 2C 6D 7S"))).toMatchObject(BANKER_NINE);
});

test("with no hold, a coup's last card is a repeat for two seconds only", () => {
  const table = new Table({ decks: 1 }).play(labels("9S KD KH 5C 5C"));
  expect(table.view.mistake).toBeNull();
  expect(table.play(labels("+2000 5C")).view.mistake.code).toBe("impossible-card");
});

describe("when the shoe is over", () => {
  const over = () => new Table({ decks: 1, holdSeconds: 3 }).play(labels("CUT 9S KD KH 5C ~hold KD"));

  test.each(["OK", "NEW"])("a card of the last coup alerts, and %s begins the new shoe with it", (word) => {
    const table = over();
    expect([table.view.mistake.code, table.view.shoe]).toEqual(["impossible-card", 1]);
    expect([table.play(word).hands, table.view.shoe]).toEqual(["KD |", 2]);
  });

  test("dealing on begins the new shoe, and names that card as set aside", () => {
    expect(over().play(labels("2C")).view).toMatchObject({ shoe: 2, setAside: ["KD"] });
  });
});

describe('with table.reshuffle = "any-time"', () => {
  const anyTime = () => new Table({ decks: 1, holdSeconds: 3, reshuffle: "any-time" });

  test("after the hold any card is good, and the shoe and its roads run on", () => {
    const table = anyTime().play(`${TWO_COUPS} `.repeat(40));
    expect([table.all("mistake"), table.all("closed"), table.view.ending]).toEqual([[], [], null]);
    expect(lastResult(table.restarted().play(labels("QS 2C 6D 7S")))).toMatchObject({
      shoe: 1,
      coup: 81,
      ...BANKER_NINE,
    });
  });

  test("the odds are those of a full deck, and only this coup's cards are out", () => {
    const table = anyTime().play(TWO_COUPS);
    expect([
      table.view.cardsLeft,
      table.play("AS").view.cardsLeft,
      seenCards(table.state.dealing.shoe),
    ]).toEqual([52, 51, []]);
  });

  test("within a coup and its hold, a card still cannot come twice", () => {
    expect(anyTime().play(labels("9S KD KH 5C KD")).view).toMatchObject({
      situation: "result",
      mistake: null,
    });
    expect(anyTime().play("9S 9S").view.mistake.code).toBe("impossible-card");
  });

  test("a new shoe begins after 2,500 cards, so that none grows for ever", () => {
    const table = anyTime().play("9S KD KH 5C ~hold ".repeat(625));
    expect([table.view.ending, table.play("9S").view.shoe]).toEqual(["shuffle", 2]);
  });

  test("a change of it closes the shoe, and a burn is refused with the cure", () => {
    expect(anyTime().play("9S").restarted({ reshuffle: "announced" }).view.notice.code).toBe(
      "settings-changed",
    );
    const set = ["table.reshuffle=any-time", "table.burn=3"];
    expect(() => loadConfig({ config: "/dev/null", set })).toThrow('Set table.burn = "none"');
  });
});
