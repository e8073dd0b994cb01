import { expect, test } from "vitest";
import { USUAL_SETUP } from "../../../../host/core/table/setup.ts";
import { timeoutsOf } from "../../../../host/core/table/timeouts.ts";
import { PHRASES } from "../../../../host/present/i18n/languages.ts";
import { dealersNight, nightPart } from "../../../../host/ui/web/night-parts.ts";
import { tablePart } from "../../../../host/ui/web/views.ts";
import { tableWithNight } from "../../../rigs/night.js";
import { LONG, NATURAL, nightTable, SENSOR, sensed, Table, TIE } from "../../../rigs/table.js";

const PLAYER_WINS = { player: ["9S", "KH"], banker: ["5D", "2C"] };
const stakes = (table) => table.round.bets.map(({ seat, on, stake }) => `${seat} ${on} ${stake / 100}`);
const told = (table) =>
  dealersNight(table.state).returned.map(({ seat, stake, reason }) => `${seat} ${stake / 100} ${reason}`);
const setRules = (table, house, settings) =>
  table.send({
    type: "set-rules",
    settings: { ...table.state.dealing.settings, ...settings },
    house: { ...table.state.house, ...house },
    keys: {},
  });
const takeAndPay = (table) => {
  const due = dealersNight(table.state).takeAndPay;
  return due && [due.kind, due.coup, ...due.rows.map(({ name, net }) => `${name} ${net / 100}`)];
};

function chemin(bank = 100) {
  const table = nightTable({ game: "chemin-de-fer" });
  table.ask({ do: "bank", seat: 1, amount: bank });
  return table;
}

test.each(["UNDO 3C", "REDO 9S 2H KD 3C", "BURN 4C"])(
  "a stake is returned, and not lost on a coup from before the night: %s",
  (repair) => {
    const table = new Table().play("9S 2H KD 3C");
    table.ask({ do: "join", name: "One", key: null });
    table.ask({ do: "start", scoring: "chips", chips: 1000, coups: 10 });
    table.bet(1, "banker", 500);
    const later = table.play(repair).restarted();
    expect([later.balances, later.state.night.coups, later.round.closed]).toEqual([[1000], 0, null]);
    expect(told(later)).toEqual(["1 500 taken-back"]);
  },
);

test("a guest is told of a returned stake until they bet again, or a further coup is paid", () => {
  const table = nightTable().play(LONG);
  table.bet(1, "player", 10);
  table.bet(2, "player", 20);
  expect(told(table.play("UNDO 4S"))).toEqual(["1 10 taken-back", "2 20 taken-back"]);
  table.bet(1, "player", 10);
  expect([told(table), told(table.play(NATURAL))]).toEqual([["2 20 taken-back"], []]);
});

test("no bet is taken on an impossible card that may yet be dealt, nor on a card that lay there at the start", () => {
  const doubted = () => nightTable({ decks: 1 }).play(`${NATURAL} 9S`);
  const refusals = ["", "OK", "NEW", "UNDO", "BURN"].map((word) => doubted().play(word).bet(1, "player", 5));
  expect(refusals).toEqual(["bets-closed", "bets-closed", "bets-closed", undefined, undefined]);

  const table = new Table({ confirm: true }).play(`${NATURAL} 9D`);
  table.ask({ do: "join", name: "One", key: null });
  table.ask({ do: "start", scoring: "chips", chips: 1000, coups: 10 });
  expect(table.bet(1, "player", 5)).toBe("bets-closed");
});

test("bets stay closed after a payment while a card that was sensed lies unread", () => {
  const table = nightTable({ setup: SENSOR }).play(sensed("9S 5D KH ? ?")).play("2C");
  expect([table.all("result").length, table.bet(1, "player", 5)]).toEqual([1, "bets-closed"]);
  expect(table.play("UNDO").bet(1, "player", 5)).toBeUndefined();
});

test("a correction leaves the next coup's stakes, but for those that their owner can no longer afford", () => {
  const table = nightTable();
  table.bet(1, "banker", 1000);
  table.play(LONG).bet(1, "player", 500);
  table.bet(2, "tie", 5);
  table.ask({ do: "close" });
  table.send({ type: "amend", id: 1, hands: PLAYER_WINS });
  expect([stakes(table), told(table), table.round.closed]).toEqual([["2 tie 5"], ["1 500 correction"], null]);
});

test("the pages show the corrected hands of the latest coup, until the next card", () => {
  const table = nightTable().play(LONG);
  const shown = () => tablePart(table.state, table.view, PHRASES.en);
  table.send({ type: "amend", id: 1, hands: PLAYER_WINS });
  expect(shown()).toMatchObject({
    call: "Player wins, 9 over 7.",
    coupNumber: 1,
    coup: { hands: [{ cards: PLAYER_WINS.player }, { cards: PLAYER_WINS.banker }] },
  });
  table.play("AS");
  expect(shown()).toMatchObject({ coupNumber: 2, result: null });
});

test("stakes ride when the last coup is corrected to a tie, and stop when it is corrected back", () => {
  const table = nightTable({ house: { ride: true } });
  table.bet(1, "banker", 100);
  table.play(NATURAL).send({ type: "amend", id: 1, hands: { player: ["7S", "QH"], banker: ["7D", "JC"] } });
  expect(stakes(table)).toEqual(["1 banker 100"]);
  table.send({ type: "amend", id: 2, hands: PLAYER_WINS });
  expect([stakes(table), told(table)]).toEqual([[], ["1 100 correction"]]);
});

test.each([
  [{ liveOdds: true }, { decks: 6 }, []],
  [{ tiePays: 9 }, {}, ["2 5 rules"]],
  [{ payout: "ez" }, {}, ["1 50 rules"]],
  [{ minBet: 1000 }, {}, ["2 5 rules"]],
  [{ lossLimit: 3000 }, {}, ["1 50 limit"]],
  [{}, { game: "banque" }, ["1 50 rules", "2 25 rules"]],
])("saving the rules %j %j returns only %j", (house, settings, returned) => {
  const table = nightTable().play(LONG);
  table.bet(1, "banker", 50);
  table.bet(2, "tie", 5);
  table.bet(2, "player", 20);
  setRules(table, house, settings);
  const total = (lines) => lines.reduce((sum, line) => sum + Number(/ (\d+)/.exec(line)[1]), 0);
  expect([told(table), total(stakes(table)) + total(returned)]).toEqual([returned, 75]);
});

test("a tie in chemin de fer leaves every stake whole, and a guest is told of one that was never covered", () => {
  const table = chemin();
  table.bet(2, "player", 70);
  table.bet(3, "player", 60);
  expect(stakes(table.play(`${TIE} STAND UNDO STAND`))).toEqual(["2 player 70", "3 player 60"]);
  expect([table.play(NATURAL).balances, told(table)]).toEqual([[900, 1070, 1030], ["3 30 not-covered"]]);
});

test("a loss limit cuts the bank that its guest holds, and a bank below the least bet can be played against", () => {
  const table = chemin(500);
  table.ask({ do: "limit", seat: 1, amount: 40 });
  expect(table.round.bank).toMatchObject({ stage: "held", seat: 1, amount: 4000 });
  setRules(table, { minBet: 5000 });
  expect([table.bet(2, "player", 39), table.bet(2, "player", 40)]).toEqual(["below-minimum", undefined]);
});

test("same again gives everyone the last coup's stakes, keeps a changed bet, and remembers a guest who sat out", () => {
  const table = nightTable({ guests: 4 });
  table.bet(4, "tie", 5);
  table.play(TIE).bet(1, "player", 10);
  table.bet(2, "player", 20);
  table.bet(3, "banker", 600);
  table.play(NATURAL).ask({ do: "set", seat: 2, on: "banker", stake: 20, only: true });
  const later = table.restarted();
  expect([later.ask({ do: "repeat-all" }), later.ask({ do: "repeat-all", close: true })]).toEqual([
    undefined,
    undefined,
  ]);
  expect([stakes(later), told(later)]).toEqual([
    ["2 banker 20", "1 player 10", "4 tie 5"],
    ["3 600 not-repeated"],
  ]);
  expect([later.round.closed, later.ask({ do: "repeat-all" })]).toEqual(["dealer", "bets-closed"]);
  later.play("AS VOID").ask({ do: "repeat-all" });
  expect(stakes(later)).toEqual(["1 player 10", "2 banker 20", "4 tie 5"]);
});

test("setting a stake twice sets it once, and 0 removes it", () => {
  const table = nightTable();
  const set = (on, stake) => table.ask({ do: "set", seat: 1, on, stake }) ?? stakes(table);
  expect([set("player", 10), set("player", 10), set("tie", 5), set("player", 0), set("tie", -1)]).toEqual([
    ["1 player 10"],
    ["1 player 10"],
    ["1 player 10", "1 tie 5"],
    ["1 tie 5"],
    "bad-amount",
  ]);
});

test("a guest with a phone is told when the dealer lowers or removes their stake", () => {
  const table = nightTable();
  table.bet(1, "player", 50);
  const set = (stake) =>
    table.ask({ do: "set", seat: 1, on: "player", stake, byDealer: true }) ?? told(table);
  expect([set(60), set(20), set(0)]).toEqual([[], ["1 40 dealer"], ["1 20 dealer"]]);
});

test("take and pay says what to take back after a VOID, and has a guest who left in mid-coup", () => {
  const table = nightTable();
  table.bet(3, "tie", 5);
  table.play(NATURAL).bet(1, "banker", 100);
  table.bet(2, "player", 50);
  table.play("2S").ask({ do: "leave", seat: 1 });
  expect(takeAndPay(table)).toBeNull();
  expect(takeAndPay(table.play(LONG.slice(3)))).toEqual(["paid", 2, "Guest 2 -50", "Guest 1 95"]);
  expect(nightPart(table.state).lastCoup.winners).toEqual([{ seat: 1, name: "Guest 1", net: 9500 }]);
  expect(takeAndPay(table.play("VOID").restarted())).toEqual(["taken-back", 2, "Guest 1 -95", "Guest 2 50"]);
  expect(nightPart(table.state).lastCoup).toBeNull();
  expect([takeAndPay(table.play("AS")), takeAndPay(table.play("VOID"))]).toEqual([null, ["void", 2]]);
});

test("the countdown runs from a round's first stake, and closes the bets", () => {
  const table = tableWithNight({ countdown: 15 });
  const countdown = () => timeoutsOf(table.state, USUAL_SETUP).get("countdown");
  expect(countdown()).toBeUndefined();
  table.bet(1, "player", 5);
  const first = countdown();
  table.bet(2, "player", 5);
  expect([first.seconds, countdown().subject]).toEqual([15, first.subject]);
  table.send(first.input);
  expect([table.bet(3, "player", 5), countdown()]).toEqual(["bets-closed", undefined]);
  expect([4, 301, 0].map((seconds) => table.ask({ do: "countdown", seconds }))).toEqual([
    "bad-countdown",
    "bad-countdown",
    undefined,
  ]);
});

test("a bet's record does not grow with the bets that the round has", () => {
  const table = nightTable({ guests: 24 });
  const sizes = [];
  for (const on of ["player", "banker"]) {
    for (let seat = 10; seat <= 24; seat++) {
      const action = { do: "bet", round: table.round.number, seat, on, stake: 500 };
      sizes.push(JSON.stringify(table.send({ type: "night", action })).length);
    }
  }
  expect(new Set(sizes).size).toBe(1);
});

test("of two corrections of one coup, the one that the dealer ticks off is the one that goes", () => {
  const table = nightTable();
  table.bet(1, "player", 100);
  table.play(NATURAL);
  for (const banker of [
    ["9D", "KC"],
    ["5D", "2C"],
  ])
    table.send({ type: "amend", id: table.all("result").at(-1).id, hands: { player: ["9S", "KH"], banker } });
  const owed = () => dealersNight(table.state).takeAndPay.parts.map(({ rows }) => rows[0].net / 100);
  expect(owed()).toEqual([100, -100, 100]);
  // The second comes from a page that has not yet heard of the first.
  for (const _ of [1, 2]) {
    table.ask({ do: "moved", kind: "corrected", coup: 1, index: 2 });
    expect(owed()).toEqual([100, -100]);
  }
});
