import { expect, test } from "vitest";
import { isRunning, standings } from "../../../host/core/wagers/night.ts";
import { LONG, NATURAL, nightTable, Table, TIE } from "../../rigs/table.js";

test("bets close at the first card, and no repair opens them again", () => {
  const table = nightTable();
  table.bet(1, "banker", 35);
  for (const script of ["AS", "UNDO", "AS KD REDO", `${LONG} UNDO`]) {
    expect(table.play(script).bet(2, "player", 5), script).toBe("bets-closed");
  }
  expect(table.ask({ do: "reopen" })).toBe("cards-out");
  expect(table.play("4S").balances).toEqual([1033.25, 1000, 1000]);
  expect(table.bet(2, "player", 5)).toBeUndefined();
});

test("a repair reverses a settlement once, keeps its stakes, and returns those for the next coup", () => {
  const table = nightTable();
  table.bet(1, "banker", 100);
  table.play(LONG).bet(2, "player", 50);
  expect([table.play("UNDO UNDO").balances, table.round.bets]).toEqual([
    [1000, 1000, 1000],
    [{ seat: 1, on: "banker", stake: 10_000 }],
  ]);
  expect(table.play("7H 6S").balances).toEqual([900, 1000, 1000]);
  expect([table.play("VOID VOID").balances, table.round]).toMatchObject([
    [1000, 1000, 1000],
    { bets: [], closed: null },
  ]);
});

test("an earlier coup is corrected or voided, and may leave a guest in debt", () => {
  const table = nightTable();
  table.bet(1, "banker", 1000);
  table.play(LONG).bet(1, "banker", 1000);
  table.play(`${NATURAL} AS`);
  table.send({ type: "amend", id: 1, hands: { player: ["2S", "2H", "7H"], banker: ["AD", "3C", "6S"] } });
  expect([table.balances[0], table.hands, table.all("result").at(-1)]).toMatchObject([
    -1000,
    "AS |",
    { id: 3, coup: 1, winner: "player" },
  ]);
  table.send({ type: "amend", id: 2, hands: null });
  expect(table.restarted().balances[0]).toBe(0);
  expect(table.send({ type: "amend", id: 2, hands: null })).toMatchObject([{ refused: "no-such-coup" }]);
  expect(
    table.send({ type: "amend", id: 3, hands: { player: ["2S", "2H"], banker: ["AD", "3C"] } }),
  ).toMatchObject([{ refused: "illegal-coup" }]);
});

test.each([
  [-5, "bad-amount"],
  [0, "bad-amount"],
  [1e12, "bad-amount"],
  [4, "below-minimum"],
  [501, "above-maximum"],
  [301, "loss-limit"],
  [300, undefined],
])("a stake of %d is answered with %s", (stake, refusal) => {
  expect(
    nightTable({ house: { minBet: 500, maxBet: 50_000, lossLimit: 30_000 } }).bet(1, "player", stake),
  ).toBe(refusal);
});

test("stakes together cannot pass the balance, and a late one is refused", () => {
  const table = nightTable();
  const round = table.round.number;
  expect([table.bet(1, "player", 600), table.bet(1, "banker", 401)]).toEqual([undefined, "too-few-chips"]);
  const later = table.restarted();
  expect(later.play(NATURAL).balances[0]).toBe(1600);
  expect(later.ask({ do: "bet", seat: 1, on: "tie", stake: 5, round })).toBe("late");
});

test.each([
  [false, 1000],
  [true, 1010],
])("with ride %s a tie leaves Player's stake to give %i", (ride, balance) => {
  const table = nightTable({ house: { ride } });
  table.bet(1, "player", 10);
  expect(table.play(`${TIE} ${NATURAL}`).balances[0]).toBe(balance);
});

test("no bet is taken on an overdrawn card that has been seen, unless it is burned", () => {
  const overdrawn = () => {
    const table = nightTable({ confirm: true }).play(NATURAL);
    table.bet(1, "player", 10);
    return table.play("9D");
  };
  const refusals = ["", "DRAW", "UNDO", "OK", "BURN"].map((word) =>
    overdrawn().play(word).bet(2, "player", 500),
  );
  expect(refusals).toEqual(["bets-closed", "bets-closed", "bets-closed", undefined, undefined]);
  expect(overdrawn().play("DRAW").round).toMatchObject({ closed: "card", bets: [{ seat: 1 }] });
});

test.each([
  [`${LONG} UNDO UNDO UNDO VOID`, "bets-closed"],
  ["AS KD 3C REDO AS VOID", "bets-closed"],
  [`${NATURAL} OK AS KD UNDO UNDO VOID`, "bets-closed"],
  [`${NATURAL} 9D UNDO VOID`, "bets-closed"],
  ["AS KD 3C UNDO VOID 3C VOID", undefined],
  ["AS KD 3C UNDO 3C VOID", undefined],
  ["AS KD 3C BURN VOID", undefined],
  ["AS KD 3C UNDO VOID NEW AS VOID", undefined],
])("VOID opens no bets on cards that were seen and put back: %s", (script, refusal) => {
  const first = nightTable({ confirm: true });
  first.bet(1, "banker", 100);
  first.play(script.replace(/ VOID$/, ""));
  for (const table of [first.restarted(), first]) {
    expect(table.play("VOID").bet(2, "player", 5)).toBe(refusal);
    expect([table.ask({ do: "reopen" }), table.bet(3, "player", 5)]).toEqual([undefined, undefined]);
    expect(table.round.bets.some(({ seat }) => seat === 1)).toBe(false);
  }
});

test("a correction to fewer cards puts none back", () => {
  const table = nightTable().play(`${LONG} UNDO 4S`);
  table.send({ type: "amend", id: 2, hands: { player: ["9S", "KH"], banker: ["5D", "2C"] } });
  expect(table.all("result").at(-1)).toMatchObject({ id: 3, winner: "player" });
  expect(table.play("AS VOID").bet(2, "player", 5)).toBeUndefined();
});

test("a card that is carried over unseen leaves the bets open", () => {
  const unseen = nightTable({ confirm: true, faceDown: true }).play(`${NATURAL} OK 9D DRAW`);
  expect([unseen.hands, unseen.bet(2, "player", 500)]).toEqual(["## |", undefined]);
  expect(unseen.play("AS").round.closed).toBe("card");
});

test("a new shoe returns the stakes on a coup that it abandons, and keeps those that are waiting", () => {
  const table = nightTable();
  table.play(LONG).bet(1, "player", 10);
  expect(table.play("NEW").round.bets).toHaveLength(1);
  expect(table.play("AS NEW").round).toMatchObject({ bets: [], closed: null });
});

test("the points game ends after its coups, a tie shares the win, and a repair takes it up again", () => {
  const table = nightTable({ scoring: "points", coups: 2 });
  table.bet(1, "player");
  table.bet(1, "banker");
  table.play(LONG).ask({ do: "join", name: "Late", key: null });
  table.bet(4, "tie");
  table.play(TIE);
  expect(standings(table.state.night).map(({ id, place }) => [id, place])).toEqual([
    [1, 1],
    [4, 1],
  ]);
  expect([isRunning(table.state.night), isRunning(table.play("UNDO").state.night)]).toEqual([false, true]);
  expect(table.play(`JC ${LONG}`).state.night.coups).toBe(2);
});

test("a guest who leaves and comes back has the same balance, and names are kept apart", () => {
  const table = nightTable();
  table.bet(1, "banker", 100);
  table.play("9S").ask({ do: "leave", seat: 1 });
  table.play("5D KH 2C").ask({ do: "join", name: "Guest 1", key: "key1" });
  expect(table.state.night.seats).toMatchObject([{ name: "Guest 1", balance: 90_000, left: false }, {}, {}]);
  const join = (name) => table.ask({ do: "join", name, key: null });
  expect(["guest  2", " ", "a\x1b[2J", "\u202eabc", "x".repeat(21), "\u3164", "Åse 🎲"].map(join)).toEqual([
    "name-taken",
    "bad-name",
    "bad-name",
    "bad-name",
    "bad-name",
    "bad-name",
    undefined,
  ]);
});

test("the squeeze keeps cards, prompts and the result off the table until each is turned", () => {
  const table = nightTable({ faceDown: true });
  table.bet(1, "banker", 20);
  expect([table.play("2S AD 2H 3C").hands, table.lamps]).toEqual(["## ## | ## ##", []]);
  expect(table.play("OK").lamps).toEqual(["player_draw"]);
  expect([table.play("7H").hands, table.lamps]).toEqual(["2S 2H ## | AD 3C", []]);
  expect([table.play("OK 4S").all("result"), table.balances[0]]).toEqual([[], 1000]);
  expect(table.play("OK").balances[0]).toBe(1019);
});

test("a stray card is given up without striking the coup before it", () => {
  const table = nightTable();
  table.bet(1, "banker", 100);
  table.play(LONG).bet(2, "player", 5);
  table.play("5S UNDO").ask({ do: "reopen" });
  expect([table.balances[0], table.round]).toMatchObject([1095, { bets: [], closed: null }]);
});

test("undoing a coup from before the night closes the bets, and an ended night is final", () => {
  const table = new Table().play(LONG);
  table.ask({ do: "join", name: "One", key: null });
  table.ask({ do: "start", scoring: "chips", chips: 1000, coups: 10 });
  expect(table.play("UNDO").bet(1, "banker", 100)).toBe("bets-closed");
  table.play("4S").bet(1, "banker", 100);
  table.play(NATURAL).ask({ do: "end" });
  table.play(`UNDO NEW ${LONG}`).ask({ do: "join", name: "Late", key: null });
  expect(standings(table.state.night)).toMatchObject([{ name: "One", balance: 90_000 }]);
});

test("a correction is shown as what it moved, and leaves the next coup's bets alone", () => {
  const table = nightTable();
  table.bet(1, "banker", 100);
  table.play(`${LONG} ${TIE}`).bet(2, "player", 5);
  table.ask({ do: "close" });
  const correct = (id, last) =>
    table.send({ type: "amend", id, hands: { player: ["2S", "2H", "7H"], banker: ["AD", "3C", last] } });
  correct(1, "4H");
  expect(table.round).toMatchObject({ bets: [{ seat: 2 }], closed: "dealer" });
  correct(3, "6H");
  expect([table.state.night.due, table.round]).toMatchObject([
    { kind: "corrected", coup: 1, payments: [{ seat: 1, net: -19_500 }] },
    { bets: [{ seat: 2 }], closed: "dealer" },
  ]);
});

test("with no coup to void, a refusal does not tell the dealer to void one", () => {
  const table = nightTable().play(`${NATURAL} 5H`);
  const rules = {
    type: "set-rules",
    settings: table.state.dealing.settings,
    house: table.state.house,
    keys: {},
  };
  expect([table.send(rules), table.play("UNDO").send(rules)]).toMatchObject([
    [{ refused: "mid-coup" }],
    [{ refused: "stakes-held" }],
  ]);
});
