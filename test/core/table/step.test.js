import { describe, expect, test } from "vitest";
import { timeoutsOf } from "../../../host/core/table/timeouts.ts";
import { LONG, NATURAL, Table } from "../../rigs/table.js";

describe("the NEW button", () => {
  test("asks first in mid-shoe, where the word does not", () => {
    expect(new Table().play("AS [new]").view).toMatchObject({ situation: "asking", shoe: 1 });
    expect(new Table().play("AS NEW").view.shoe).toBe(2);
  });

  test.each([
    ["[ok]", 2],
    ["OK", 2],
    ["[new]", 2],
    ["[undo]", 1],
    ["UNDO", 1],
    ["~menu", 1],
  ])("answered with %s leaves shoe %i", (answer, shoe) => {
    const table = new Table().play(`AS [new] ${answer}`);
    expect([table.view.shoe, table.hands]).toEqual([shoe, shoe === 1 ? "AS |" : "|"]);
  });

  test("does not ask when the shoe is over", () => {
    expect(new Table().play(`CUT ${NATURAL} [new]`).view.shoe).toBe(2);
  });
});

describe("the menu", () => {
  test.each([
    [0, "CUT"],
    [1, "BURN"],
    [2, "VOID"],
    [3, "REDO"],
    [4, "NEW"],
    [11, "CUT"],
  ])("%i presses on, OK is %s", (presses, word) => {
    const picked = new Table().play(`AS 2S [long-new] ${"[new] ".repeat(presses)} [ok]`);
    expect(picked.state).toEqual(new Table().play(`AS 2S ${word}`).state);
  });

  test("STAND goes back an item", () => {
    expect(new Table().play("[long-new] [stand]").pages()[0][1]).toBe("> Training");
  });

  test.each(["[long-new]", "[new]"])("a card after %s is dealt", (press) => {
    const table = new Table().play(`AS ${press} 2S`);
    expect([table.hands, table.view.situation]).toEqual(["AS | 2S", "dealing"]);
  });
});

test("a long press on UNDO is REDO", () => {
  expect(new Table().play("AS 2S [long-undo]").view.cardsLeft).toBe(416);
});

test("an unknown code changes nothing, and OK after it is still an underdraw", () => {
  const table = new Table().play("AS X9");
  expect([table.hands, table.lamps, table.view.notice]).toEqual([
    "AS |",
    ["alert"],
    { code: "unknown-card", text: "X9" },
  ]);
  expect(table.play("[ok]").view.mistake.code).toBe("underdraw");
});

test("a reader that comes back in mid-coup has the cards checked", () => {
  const table = new Table().play("AS");
  table.send({ type: "device", device: "reader", online: false });
  expect([table.view.troubles, table.lamps]).toEqual([["reader-offline"], ["alert"]]);
  table.send({ type: "device", device: "reader", online: true });
  expect([table.view.troubles, table.view.notice.code]).toEqual([[], "check-cards"]);
});

test("the reminder waits afresh after each card, and only in mid-coup", () => {
  const table = new Table({}, { setup: { remindSeconds: 30 } });
  const reminderAfter = (cards) => timeoutsOf(table.play(cards).state, table.setup).get("reminder");
  expect(reminderAfter("")).toBeUndefined();
  const first = reminderAfter("9S");
  expect(first.seconds).toBe(30);
  expect(reminderAfter("5D").subject).not.toBe(first.subject);
  expect(table.play("~reminder").view.notice.code).toBe("reminder");
  expect(reminderAfter("KH 2C")).toBeUndefined();
});

describe("a restart", () => {
  test("in mid-coup gives a notice that does not hold up the deal", () => {
    const table = new Table().play("2S AD 2H 3C").restarted();
    expect([table.view.notice.code, table.lamps]).toEqual(["check-cards", ["player_draw"]]);
    expect([table.play("7H").hands, table.view.notice]).toEqual(["2S 2H 7H | AD 3C", null]);
  });

  test("takes OK as an answer to its notice, not as an underdraw", () => {
    expect(new Table().play("AS").restarted().play("[ok]").view).toMatchObject({
      notice: null,
      mistake: null,
    });
  });

  test("with other decks closes the open shoe, and says so", () => {
    const table = new Table().play(`${LONG} AS`).restarted({ decks: 6 });
    expect([table.view.notice.code, table.view.shoe, table.hands]).toEqual(["settings-changed", 2, "|"]);
    expect(table.play(NATURAL).all("result")).toMatchObject([{ id: 2, shoe: 2, coup: 1 }]);
  });

  test("with another game closes the open shoe, once", () => {
    const table = new Table().play("AS").restarted({ game: "punto-banco" });
    const { log } = table;
    log.opening.settings.game = "banque";
    const changed = new Table({}, { log });
    expect([changed.view.notice.code, changed.view.shoe]).toEqual(["settings-changed", 2]);
    expect(changed.restarted().view).toMatchObject({ notice: null, shoe: 2 });
  });

  test("closes a shoe that replays differently", () => {
    const { log } = new Table().play(`${LONG} AS`);
    log.entries.find((entry) => entry.type === "result").winner = "tie";
    const table = new Table({}, { log });
    expect([table.view.notice.code, table.view.shoe]).toEqual(["replays-differently", 2]);
  });

  test("takes up a new hold at once, and a new burn with the next shoe", () => {
    const table = new Table().play("9S").restarted({ holdSeconds: 3, burn: 2 }).play("5D KH 2C AS");
    expect(table.view.mistake.code).toBe("overdraw");
    expect(table.play("NEW").view.burn.owed).toBe(2);
  });
});
