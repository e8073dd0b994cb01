import { expect, test } from "vitest";
import { LONG, NATURAL, nightTable, Table, TIE } from "../../../rigs/table.js";

const PLAYER_WINS = { player: ["9S", "KH"], banker: ["5D", "2C"] };
const correct = (table, id, hands = PLAYER_WINS) => table.send({ type: "amend", id, hands });
const settledCoups = (table) => table.state.night.settled.map(({ shoe, coup }) => `${shoe}.${coup}`);
const facts = (events) => events.filter((event) => event.fact);

test.each(["AS", "AS UNDO"])(
  "a correction leaves alone the stakes on a coup that has begun with %s",
  (script) => {
    const table = nightTable();
    table.bet(1, "banker", 100);
    table.play(LONG).bet(2, "player", 5);
    correct(table.play(script), 1);
    expect([table.balances[0], table.round]).toMatchObject([900, { closed: "card", bets: [{ seat: 2 }] }]);
  },
);

test("a correction moves no chips for a coup from before the night, and shows only its own change", () => {
  const table = new Table().play(LONG);
  table.ask({ do: "join", name: "One", key: null });
  table.ask({ do: "start", scoring: "chips", chips: 1000, coups: 10 });
  table.bet(1, "banker", 100);
  expect(facts(correct(table, 1))).toEqual([]);
  table.play(LONG).bet(1, "banker", 10);
  expect(table.play(LONG).state.night.due.kind).toBe("paid");
  correct(table, 3);
  correct(table, 4, null);
  expect([table.state.night.due, settledCoups(table)]).toMatchObject([
    { kind: "corrected", coup: 3, payments: [{ seat: 1, net: -950 }] },
    ["1.2"],
  ]);
});

test("Repeat gives the bets of the latest coup, also after an earlier one is corrected", () => {
  const table = nightTable();
  table.bet(1, "banker", 100);
  table.play(LONG).bet(1, "tie", 5);
  correct(table.play(LONG), 1);
  table.ask({ do: "repeat", seat: 1 });
  expect(table.round.bets).toEqual([{ seat: 1, on: "tie", stake: 500 }]);
});

test("a round that is undone or voided gets a new number, so that an old bet cannot land on it", () => {
  const table = nightTable();
  const first = table.round.number;
  const numbers = [LONG, "UNDO", "VOID"].map((script) => table.play(script).round.number - first);
  expect(numbers).toEqual([1, 2, 3]);
  expect(table.play(`${LONG} UNDO`).state.night.due.kind).toBe("taken-back");
});

test("bets close once, and later cards store nothing", () => {
  expect(facts(nightTable().play("AS").send({ type: "card", card: "KD" }))).toEqual([]);
});

test("bets stay closed while a card that was seen is still held", () => {
  const table = nightTable({ confirm: true }).play(`${NATURAL} 9D 8D`);
  expect([table.play("BURN").round.closed, table.play("BURN").round.closed]).toEqual(["seen", null]);
});

test("four face-down cards that are carried over close the bets", () => {
  const table = nightTable({ confirm: true, faceDown: true }).play(`${NATURAL} OK 9D KC KD 2H DRAW`);
  expect([table.hands, table.round.closed]).toEqual(["## ## | ## ##", "card"]);
});

test("a new shoe opens bets that a seen card had closed, and neither it nor a change of decks removes a stake", () => {
  const table = nightTable({ confirm: true }).play(NATURAL);
  table.bet(1, "player", 10);
  expect(table.restarted({ decks: 6 }).round.bets).toHaveLength(1);
  expect(table.play("9D NEW").round).toMatchObject({ closed: null, bets: [{ seat: 1 }] });
});

test("stakes play on when their coup's first card opens a new shoe", () => {
  const table = nightTable({ afterCut: "finish" }).play(`CUT ${NATURAL}`);
  table.bet(1, "player", 10);
  table.ask({ do: "close" });
  expect([table.play(NATURAL).balances[0], settledCoups(table)]).toEqual([1010, ["1.1", "2.1"]]);
});

test("stakes play on when a coup moves to a new shoe because of an impossible card", () => {
  const table = nightTable({ decks: 1 }).play(NATURAL);
  table.bet(1, "player", 10);
  expect(table.play("9H 9S NEW").round).toMatchObject({ closed: "card", bets: [{ seat: 1 }] });
});

test("a new shoe forgets all settlements but the last", () => {
  expect(settledCoups(nightTable().play(`${LONG} ${LONG} ${LONG} NEW AS`))).toEqual(["1.3"]);
});

test("a pick in the points game does not ride on a tie, and no stake does unless the house says so", () => {
  for (const table of [nightTable({ scoring: "points", house: { ride: true } }), nightTable()]) {
    table.bet(1, "player", 10);
    expect(table.play(TIE).round.bets).toEqual([]);
  }
});
