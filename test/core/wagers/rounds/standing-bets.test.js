import { expect, test } from "vitest";
import { nightPart } from "../../../../host/ui/web/night-parts.ts";
import { tableWithNight } from "../../../rigs/night.js";
import { LONG, NATURAL, nightTable, SENSOR } from "../../../rigs/table.js";

/** Guest 1 has standing bets of 20 on Player and 5 on Tie. */
function withStandingBets() {
  const table = tableWithNight({});
  table.bet(1, "player", 20);
  table.bet(1, "tie", 5);
  return table.play(NATURAL);
}

const set = (on, stake) => ({ do: "set", seat: 1, on, stake, byDealer: true });

test.for([
  ["nothing", [], "player 20, tie 5"],
  ["a new stake on Player", [set("player", 50)], "player 50, tie 5"],
  ["a stake on Banker", [set("banker", 10)], "banker 10, tie 5"],
  ["No bet on Player", [set("player", 0)], "tie 5"],
  ["the guest's own Clear", [{ do: "clear", seat: 1 }], ""],
  ["the guest's own bet", [{ do: "bet", seat: 1, on: "player", stake: 10 }], "player 10"],
])("after %s, and a restart, same again gives what is left", ([, actions, bets]) => {
  const before = withStandingBets();
  for (const action of actions) before.ask(action);
  const table = before.restarted();
  table.ask({ do: "repeat-all" });
  expect(table.round.bets.map(({ on, stake }) => `${on} ${stake / 100}`).join(", ")).toBe(bets);
});

test("a guest who skips a coup keeps their standing bets", () => {
  const table = withStandingBets();
  table.ask({ do: "clear", seat: 1 });
  table.bet(2, "banker", 10);
  table.play(LONG).ask({ do: "repeat-all" });
  expect(table.round.bets).toMatchObject([{ seat: 1 }, { seat: 1 }, { seat: 2 }]);
});

test("what is owed adds up over corrections, can be ticked off, and goes at the next card", () => {
  const table = withStandingBets();
  table.bet(1, "banker", 100);
  table.play(LONG).send({ type: "amend", id: 1, hands: null });
  const owed = () =>
    table.state.night.owed.map(
      ({ kind, coup, payments }) => `${kind} ${coup}: ${payments.map(({ net }) => net / 100)}`,
    );
  expect(owed()).toEqual(["paid 2: 95", "corrected 1: -15"]);
  table.ask({ do: "moved", kind: "paid", coup: 2 });
  table.send({ type: "amend", id: 2, hands: null });
  expect(owed()).toEqual(["corrected 1: -15", "corrected 2: -95"]);
  table.play("AS");
  expect(owed()).toEqual([]);
});

test("a stray card and UNDO bring back the secret bets and the podium", () => {
  const table = tableWithNight({ style: "tournament", coups: 1, minimum: 10 });
  table.bet(1, "player", 500);
  expect([nightPart(table.play("AS").state).secret, nightPart(table.play("UNDO").state).secret]).toEqual([
    false,
    true,
  ]);
  const podium = (cards) => nightPart(table.play(cards).state).showsPodium;
  expect([NATURAL, "AS", "UNDO", LONG].map(podium)).toEqual([true, false, true, false]);
});

test("a night that is ended in mid-coup has its podium at once", () => {
  const table = withStandingBets().play("9S 5D");
  table.ask({ do: "end" });
  expect([nightPart(table.state).showsPodium, nightPart(table.play("KH 2C").state).showsPodium]).toEqual([
    true,
    true,
  ]);
});

test("a corrected count takes the place of the mistyped one in the chart", () => {
  const table = tableWithNight({ style: "counted" }, { guests: 2 });
  const count = (...amounts) =>
    table.ask({ do: "count", stacks: amounts.map((amount, index) => ({ seat: index + 1, amount })) });
  count(900_000, 110_000);
  count(90_000);
  count(80_000, 120_000);
  expect(table.state.night.chart.map(({ balances }) => balances[1])).toEqual([100_000, 90_000, 80_000]);
});

test("a card that was sensed just before a restart closes the bets", () => {
  const table = nightTable({ setup: SENSOR }).play("SENSED");
  expect([table.round.closed, table.restarted().round.closed]).toEqual([null, "seen"]);
});

test("a bank in banque plays on while it has a chip, though that is less than the least bet", () => {
  const table = tableWithNight({}, { game: "banque", faceDown: false, house: { minBet: 1000 } });
  table.ask({ do: "bank", seat: 1, amount: 15 });
  table.ask({ do: "award" });
  table.bet(2, "right", 10);
  table.play("9S 9H 8D KS KH KD");
  expect(table.round.bank).toMatchObject({ stage: "held", amount: 500 });
});
