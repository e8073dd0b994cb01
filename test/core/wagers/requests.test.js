import { expect, test } from "vitest";
import { atRisk, standings } from "../../../host/core/wagers/night.ts";
import { SIDE_BETS } from "../../../host/core/wagers/payouts/pay.ts";
import { LONG, NATURAL, nightTable, Table, TIE } from "../../rigs/table.js";

const START = { do: "start", scoring: "chips", chips: 1000, coups: 10 };
const stakes = (table) => table.round.bets.map(({ seat, on, stake }) => `${seat} ${on} ${stake / 100}`);
const names = (table) => table.state.night.seats.map(({ name }) => name);
const join = (table, name, key = null) => table.ask({ do: "join", name, key });
/** The refusal of a bet, with the limit that it names. */
const refusalOf = (table, on, stake) =>
  table
    .send({ type: "night", action: { do: "bet", round: table.round.number, seat: 1, on, stake } })
    .find((event) => event.refused);

test.each([["player", 50_000], ["banker", 50_000], ...["tie", ...SIDE_BETS].map((on) => [on, 2000])])(
  "%s takes from the minimum up to %i hundredths, counting what is already on it",
  (on, most) => {
    const table = nightTable({ house: { minBet: 500, maxBet: 50_000, maxSideBet: 2000 } });
    expect(refusalOf(table, on, 499)).toMatchObject({ refused: "below-minimum", amount: 500 });
    expect([refusalOf(table, on, 500), refusalOf(table, on, most - 500)]).toEqual([undefined, undefined]);
    expect(refusalOf(table, on, 1)).toMatchObject({ refused: "above-maximum", amount: most });
    expect(stakes(table)).toEqual([`1 ${on} ${most / 100}`]);
  },
);

test("a guest's own loss limit goes before the house's, counts what is lost, and can be lifted", () => {
  const table = nightTable({ house: { lossLimit: 80_000 } });
  const limit = (amount) => table.ask({ do: "limit", seat: 1, amount });
  expect([limit(0), limit(150)]).toEqual(["bad-amount", undefined]);
  table.bet(1, "banker", 100);
  expect(refusalOf(table.play(NATURAL), "player", 5001)).toMatchObject({
    refused: "loss-limit",
    amount: 5000,
  });
  limit(null);
  expect(refusalOf(table, "player", 90_000)).toMatchObject({ refused: "loss-limit", amount: 70_000 });
  expect(refusalOf(table, "player", 90_001)).toMatchObject({ refused: "too-few-chips", amount: 90_000 });
});

test("bets add up by spot, are cleared for one guest, and are repeated from that guest's last coup", () => {
  const table = nightTable();
  expect(table.ask({ do: "repeat", seat: 1 })).toBe("nothing-to-repeat");
  for (const [seat, on, stake] of [
    [1, "player", 10],
    [1, "tie", 2],
    [2, "banker", 7],
    [1, "player", 5],
  ])
    table.bet(seat, on, stake);
  expect([stakes(table), atRisk(table.round, 1)]).toEqual([["1 tie 2", "2 banker 7", "1 player 15"], 1700]);
  table.ask({ do: "clear", seat: 2 });
  table.play(`${LONG} ${LONG}`).ask({ do: "repeat", seat: 1 });
  expect([stakes(table), table.ask({ do: "repeat", seat: 2 })]).toEqual([
    ["1 tie 2", "1 player 15"],
    "nothing-to-repeat",
  ]);
});

test.each([
  [{ do: "banco", seat: 1, on: "player" }, "no-such-bet"],
  [{ do: "bank", seat: 1, amount: 10 }, "no-such-bet"],
  [{ do: "bet", seat: 1, on: "cheval", stake: 10 }, "no-such-bet"],
  [{ do: "pass", seat: 1 }, "not-your-bank"],
  [{ do: "award" }, "no-bid"],
  [{ do: "clear", seat: 9 }, "no-seat"],
  [{ do: "hand-over", seat: 9, key: "new" }, "no-seat"],
  [{ do: "buy", seat: 1, amount: 1_000_000.01 }, "bad-amount"],
  [{ do: "buy", seat: 1, amount: 1_000_000 }, undefined],
  [START, "night-running"],
])("in punto banco %j is answered with %s", (action, refusal) => {
  expect(nightTable().ask(action)).toBe(refusal);
});

test("a night starts only between coups, with a real amount, in a game that can score it", () => {
  const table = new Table();
  join(table, "One");
  expect([table.bet(1, "player", 5), table.ask({ do: "end" })]).toEqual(["no-night", "no-night"]);
  expect([table.balances, standings(table.state.night).length]).toEqual([[0], 1]);
  expect([table.ask({ ...START, chips: 0 }), table.play("AS").ask(START)]).toEqual([
    "bad-amount",
    "mid-coup",
  ]);
  expect(new Table({ game: "banque" }).ask({ ...START, scoring: "points" })).toBe("no-points-game");
});

test("the end gives the stakes back, and the next night starts afresh with those who are still seated", () => {
  const table = nightTable();
  table.bet(1, "banker", 100);
  table.play(LONG).bet(1, "banker", 100);
  table.ask({ do: "leave", seat: 2 });
  table.ask({ do: "end" });
  const round = table.round.number;
  expect([stakes(table), table.bet(1, "tie", 5)]).toEqual([[], "no-night"]);
  table.ask({ ...START, chips: 50 });
  const seat = { balance: 5000, bought: 5000, lastBets: [], plays: true };
  expect(table.restarted().state.night).toMatchObject({
    number: 2,
    coups: 0,
    round: { number: round + 1 },
    seats: [
      { id: 1, ...seat },
      { id: 3, ...seat },
    ],
  });
});

test("the dealer closes and reopens bets, but cannot undo a closing by a card", () => {
  const table = nightTable();
  table.bet(1, "player", 10);
  table.ask({ do: "close" });
  expect([table.round.closed, table.bet(2, "player", 5)]).toEqual(["dealer", "bets-closed"]);
  table.ask({ do: "reopen" });
  expect([table.round.closed, stakes(table)]).toEqual([null, ["1 player 10"]]);
  table.play("AS").ask({ do: "close" });
  expect(table.round.closed).toBe("card");
});

test("chips that were bought go to one guest, and win no place", () => {
  const table = nightTable();
  table.ask({ do: "buy", seat: 1, amount: 500 });
  table.bet(3, "player", 10);
  join(table.play(NATURAL), "Late");
  expect(table.balances).toEqual([1500, 1000, 1010, 1000]);
  expect(standings(table.state.night).map(({ id, net, place }) => [id, net, place])).toEqual([
    [3, 1000, 1],
    [1, 0, 2],
    [2, 0, 2],
    [4, 0, 2],
  ]);
  expect(table.state.night.chart).toEqual([
    { coups: 0, balances: { 1: 150_000, 2: 100_000, 3: 100_000 } },
    { coups: 1, balances: { 1: 150_000, 2: 100_000, 3: 101_000 } },
    { coups: 1, balances: { 1: 150_000, 2: 100_000, 3: 101_000, 4: 100_000 } },
  ]);
});

test.each(["punto-banco", "chemin-de-fer"])(
  "the points game of %s has no chips, side bets or bank",
  (game) => {
    const table = nightTable({ game, scoring: "points" });
    join(table, "Late");
    expect([table.ask({ do: "buy", seat: 1, amount: 5 }), table.bet(1, "panda-8")]).toEqual([
      "chips-only",
      "no-such-bet",
    ]);
    table.bet(1, "player");
    table.bet(2, "banker");
    expect([table.round.bank, table.play(NATURAL).state.night.seats.map(({ balance }) => balance)]).toEqual([
      null,
      [1, 0, 0, 0],
    ]);
  },
);

test("a guest who leaves takes open stakes along, cannot bet, and is found again by name", () => {
  const table = nightTable();
  for (const seat of [1, 2]) table.bet(seat, "player", 10);
  table.ask({ do: "leave", seat: 2 });
  expect([stakes(table), table.bet(2, "player", 5)]).toEqual([["1 player 10"], "no-seat"]);
  expect([join(table, "Other"), join(table, "GUEST\u200d 2"), table.bet(2, "player", 5)]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  join(table, "Same phone", "key1");
  join(table, ` ${"x".repeat(20)} `);
  expect(names(table)).toEqual(["Guest 1", "Guest 2", "Guest 3", "Other", "x".repeat(20)]);
});

test("24 guests can be seated, however many have left", () => {
  const table = nightTable({ guests: 24 });
  expect([join(table, "Extra"), join(table, "Guest 1", "key1")]).toEqual(["table-full", undefined]);
  for (let seat = 1; seat <= 24; seat++) {
    table.ask({ do: "leave", seat });
    expect(join(table, `Later ${seat}`)).toBeUndefined();
  }
  table.ask({ do: "leave", seat: 25 });
  expect([join(table, "Guest 1"), join(table, "Extra")]).toEqual([undefined, "table-full"]);
});

test("a phone that is handed a seat gives up its old one", () => {
  const table = nightTable();
  table.ask({ do: "leave", seat: 3 });
  table.ask({ do: "hand-over", seat: 3, key: "key2" });
  expect(table.state.night.seats).toMatchObject([
    { key: "key1" },
    { key: null },
    { key: "key2", left: false },
  ]);
});

test("without a bank the seating order can change at any time", () => {
  const table = nightTable().play("AS");
  table.ask({ do: "order", seats: [2, 3, 1] });
  expect(names(table)).toEqual(["Guest 2", "Guest 3", "Guest 1"]);
});

test("only the last 200 requests are remembered, and a long night's chart is thinned", () => {
  const table = nightTable({ guests: 1 });
  for (let coup = 1; coup <= 241; coup++)
    table.play(`${NATURAL} NEW`).ask({ do: "clear", seat: 1 }, `id${coup}`);
  const { requests, chart } = table.state.night;
  expect([requests.length, requests[0], chart.length]).toEqual([200, "id42", 122]);
  expect(chart.slice(-3).map(({ coups }) => coups)).toEqual([238, 240, 241]);
});

test("after a tie only Player and Banker stakes ride, of guests who are seated and can still afford them", () => {
  const table = nightTable({ guests: 4, house: { ride: true } });
  const bets = [
    [1, "banker", 990],
    [1, "tie", 10],
    [2, "player", 10],
    [3, "player", 90],
    [3, "panda-8", 10],
    [4, "player", 90],
    [4, "panda-8", 10],
  ];
  for (const [seat, on, stake] of bets) table.bet(seat, on, stake);
  table.ask({ do: "close" });
  table.ask({ do: "leave", seat: 2 });
  table.ask({ do: "limit", seat: 3, amount: 100 });
  table.ask({ do: "limit", seat: 4, amount: 99 });
  expect(stakes(table.play(TIE))).toEqual(["1 banker 990", "3 player 90"]);
  expect(stakes(table.play(LONG))).toEqual([]);
});

test("a name needs a letter, a digit or a symbol", () => {
  const table = nightTable({ guests: 0 });
  expect(["...", "7", "👩\u200d🚀"].map((name) => join(table, name))).toEqual([
    "bad-name",
    undefined,
    undefined,
  ]);
});
