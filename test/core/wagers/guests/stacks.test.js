import { expect, test } from "vitest";
import { tidyName } from "../../../../host/core/wagers/guests/names.ts";
import { standings } from "../../../../host/core/wagers/night.ts";
import { startNight, tableWithNight } from "../../../rigs/night.js";
import { LONG, NATURAL, nightTable, Table, TIE } from "../../../rigs/table.js";

const chartOf = (table, seat = 1) =>
  table.state.night.chart.map(({ coups, balances }) => `${coups}:${balances[seat] / 100}`).join(" ");
const count = (table, stacks) =>
  table.ask({
    do: "count",
    stacks: Object.entries(stacks).map(([seat, chips]) => ({ seat: Number(seat), amount: chips * 100 })),
  });
const join = (table, name) => table.ask({ do: "join", name, key: null });

test.each([
  [5, 5, 5],
  [5, 25, 25],
  [5, 50, 45],
  [5, 100, 95],
  [1, 10, 9],
  [1, 35, 33],
  [0.25, 33, 31.25],
  [0.01, 35, 33.25],
])("with a smallest chip of %d, %d on Banker wins %d", (smallestChip, stake, win) => {
  const table = tableWithNight({ smallestChip });
  table.bet(1, "banker", stake);
  expect(table.play(LONG).balances[0]).toBe(1000 + win);
});

test("no stake, buy-in, bank or start is one that the chips cannot make", () => {
  const table = tableWithNight({ smallestChip: 5 });
  expect([table.bet(1, "player", 7), table.ask({ do: "buy", seat: 1, amount: 12 })]).toEqual([
    "not-whole-chips",
    "not-whole-chips",
  ]);
  const banque = tableWithNight({ smallestChip: 5 }, { game: "banque" });
  expect(banque.ask({ do: "bank", seat: 1, amount: 52 })).toBe("not-whole-chips");
  banque.ask({ do: "bank", seat: 1, amount: 50 });
  banque.ask({ do: "award" });
  expect(banque.bet(2, "cheval", 15)).toBe("odd-cheval");
  expect(startNight(new Table(), { chips: 1001, smallestChip: 5 })).toBe("not-whole-chips");
});

test("starting a night sets the decks, and a start that is refused changes nothing", () => {
  const table = new Table().play(LONG);
  const start = (coups) => table.ask({ do: "start", scoring: "points", chips: 1000, coups, decks: 1 });
  expect([0, 1001, 2.5, Number.NaN].map(start)).toEqual(Array(4).fill("bad-coups"));
  expect(table.state.dealing.shoe).toMatchObject({ number: 1, settings: { decks: 8 } });
  start(10);
  expect([table.view.cardsLeft, table.all("save-config")]).toMatchObject([52, [{ keys: { decks: 1 } }]]);
});

test("a buy-in is taken back once, and not while it is staked", () => {
  const table = nightTable();
  const undo = (number) => table.ask({ do: "undo-buy", seat: 1, number });
  for (const amount of [200, 500]) table.ask({ do: "buy", seat: 1, amount });
  expect([undo(2), undo(2), table.restarted().state.night.seats[0]]).toMatchObject([
    undefined,
    "no-buy-in",
    { balance: 120_000, bought: 120_000, buyIns: [20_000] },
  ]);
  table.bet(1, "player", 1000);
  table.bet(1, "tie", 100);
  expect(undo(1)).toBe("buy-in-spent");
  table.ask({ do: "clear", seat: 1 });
  expect([undo(1), undo(0), table.balances[0]]).toEqual([undefined, "no-buy-in", 1000]);
});

test("the chart keeps every coup's point through buy-ins and corrections", () => {
  const table = nightTable();
  table.bet(1, "player", 100);
  table.play(NATURAL).ask({ do: "buy", seat: 1, amount: 500 });
  table.bet(1, "player", 10);
  table.play(NATURAL).send({ type: "amend", id: 1, hands: { player: ["9H", "KH"], banker: ["5D", "2C"] } });
  expect(chartOf(table)).toBe("0:1000 1:1100 1:1600 2:1610");
  table.send({ type: "amend", id: 3, hands: null });
  expect(chartOf(table)).toBe("0:1000 1:1100 1:1600 2:1610 2:1510");
  table.bet(1, "player", 10);
  expect(chartOf(table.play(`${NATURAL} UNDO`).restarted())).toBe("0:1000 1:1100 1:1600 2:1610 2:1510");
});

test("a counted night takes no bets, and its counts give the standings and the chart", () => {
  const table = tableWithNight({ style: "counted", smallestChip: 5 });
  expect([table.bet(1, "player", 5), table.view.betting]).toEqual(["counted-night", null]);
  count(table.play(`${LONG} ${TIE}`), { 1: 1200, 2: 0 });
  table.ask({ do: "buy", seat: 2, amount: 500 });
  table.ask({ do: "leave", seat: 3 });
  expect([count(table, { 1: 900, 2: 7 }), count(table, { 9: 5 })]).toEqual(["not-whole-chips", "no-seat"]);
  const later = table.restarted();
  for (const _tap of [1, 2]) count(later, { 1: 900, 2: 450, 3: 1300 });
  const { night } = later.state;
  expect(standings(night).map(({ id, net }) => [id, net / 100])).toEqual([
    [3, 300],
    [1, -100],
    [2, -1050],
  ]);
  expect([night.house, night.coups, chartOf(later, 2)]).toEqual([85_000, 2, "0:1000 1:0 1:500 2:450"]);
  expect(count(nightTable(), { 1: 5 })).toBe("not-counted");
});

test("a guest who joins a finished points game and scores after a VOID is in the results", () => {
  const table = nightTable({ scoring: "points", coups: 1, guests: 1 });
  join(table.play(LONG), "Late");
  table.play("VOID").bet(2, "player");
  expect(standings(table.play(NATURAL).restarted().state.night)).toMatchObject([
    { name: "Late", balance: 1 },
  ]);
});

test("guests who came and went without playing do not fill the table, and no seat's id is used twice", () => {
  const table = nightTable({ guests: 1 });
  const visit = (seat, plays) => {
    const refusal = join(table, `Visitor ${seat}`);
    if (plays) table.bet(seat, "tie", 1);
    if (plays) table.play(`NEW ${NATURAL}`);
    table.ask({ do: "leave", seat });
    return refusal;
  };
  for (let seat = 2; seat <= 60; seat++) expect(visit(seat, false)).toBeUndefined();
  for (let seat = 61; seat <= 107; seat++) expect(visit(seat, true)).toBeUndefined();
  expect(visit(108, false)).toBe("too-many-guests");

  table.ask({ do: "end" });
  table.ask({ do: "start", scoring: "chips", chips: 1000, coups: 10 });
  const later = table.restarted();
  join(later, "Next week");
  expect(later.state.night.seats.map(({ id }) => id)).toEqual([1, 108]);
});

test.each([
  ["علی\u200cرضا", "علی\u200cرضا"],
  ["\u200fדנה", "\u200fדנה"],
  ["Ada\u200e", "Ada\u200e"],
  ["\u202aAda\u202c", "Ada"],
  ["\u2068Ada", "Ada"],
  ["\u200c\u200f", undefined],
])("the name %j is seated as %j", (typed, name) => {
  expect(tidyName(typed)).toBe(name);
});
