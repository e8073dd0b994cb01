import { expect, test } from "vitest";
import { parseChips } from "../../../../host/core/wagers/chips.ts";
import {
  BET_KINDS,
  familyOf,
  ratesOf,
  SIDE_BETS,
  USUAL_PAY,
} from "../../../../host/core/wagers/payouts/pay.ts";
import { finishOf, netOf, oddsOf, stockOf } from "../../../../host/index.ts";
import { coupFrom } from "../../../rigs/croupier.js";

test.each([
  ["player", {}, "1.2864 1.2374 1.2351"],
  ["banker", {}, "1.0117 1.0558 1.0579"],
  ["banker", { payout: "super-6" }, "1.3852 1.4548 1.4581"],
  ["banker", { payout: "ez" }, "0.9678 1.0161 1.0183"],
  ["tie", {}, "15.7461 14.4382 14.3596"],
  ["tie", { tiePays: 9 }, "6.3846 4.9313 4.8440"],
  ["dragon-7", {}, "7.5795 7.6062 7.6113"],
  ["panda-8", {}, "10.6114 10.2074 10.1876"],
  ["lucky-6", {}, "17.4183 16.7163 16.6836"],
  ["player-pair", {}, "29.4118 11.2540 10.3614"],
  ["banker-pair", {}, "29.4118 11.2540 10.3614"],
  ["dragon-bonus-player", {}, "3.0306 2.6675 2.6517"],
  ["dragon-bonus-banker", {}, "9.7441 9.3889 9.3731"],
])("settled over every deal, %s %j has the edges %s for 1, 6 and 8 decks", (on, rules, edges) => {
  expect(
    [1, 6, 8]
      .map((decks) => (100 * oddsOf(stockOf(decks), { ...USUAL_PAY, ...rules }).edges[on]).toFixed(4))
      .join(" "),
  ).toBe(edges);
});

test("the counts are exact, also past 2^53", () => {
  expect(oddsOf(stockOf(8))).toMatchObject({
    deals: 4998398275503360n,
    banker: 2292252566437888n,
    player: 2230518282592256n,
    tie: 475627426473216n,
  });
  expect(oddsOf(stockOf(12)).deals).toBe(624n * 623n * 622n * 621n * 620n * 619n);
});

test("the last seven cards of a shoe give what dealing them in every order gives", () => {
  const cards = "AS 4S 4H 6S 7S JS KS".split(" ");
  const orders = (left) =>
    left.length === 1
      ? [[]]
      : left.flatMap((card) => orders(left.filter((other) => other !== card)).map((rest) => [card, ...rest]));
  const coups = orders(cards).map(coupFrom);
  const odds = oddsOf([..."A23456789TJQK"].map((rank) => cards.filter((card) => card[0] === rank).length));
  for (const side of ["player", "banker", "tie"])
    expect(Number(odds[side])).toBe(coups.filter(({ winner }) => winner === side).length);
  for (const [on, edge] of Object.entries(odds.edges)) {
    const net = coups.reduce(
      (sum, { hands }) => sum + netOf(on, 100, finishOf(hands.player.cards, hands.banker.cards)),
      0,
    );
    expect(edge, on).toBeCloseTo(-net / 100 / coups.length, 10);
  }
});

test.each([
  ["exact", 3500, 3325],
  ["exact", 1001, 950],
  ["quarter", 3200, 3025],
  ["chip", 3500, 3300],
  ["chip", 50, 0],
])("with commission rounded up to %s, %i hundredths win %i", (rounding, stake, net) => {
  expect(netOf("banker", stake, finishOf(["KS", "6S"], ["KD", "7D"]), { ...USUAL_PAY, rounding })).toBe(net);
});

test("amounts are read as people type them, and never guessed", () => {
  expect(["47.5", " 47,50 ", "1 000", ".5", "0.07"].map(parseChips)).toEqual([4750, 4750, 100_000, 50, 7]);
  for (const text of ["", ".", "-5", "0.001", "1,000", "1 5", "1e3", "NaN", "9".repeat(20)])
    expect(parseChips(text), text).toBeUndefined();
});

test("half of an odd stake is rounded down, and a bet that does not exist is an error", () => {
  const six = finishOf(["KS", "5S", "QS"], ["KD", "6D"]);
  expect(netOf("banker", 101, six, { ...USUAL_PAY, payout: "super-6" })).toBe(50);
  expect(() => netOf("dragon-8", 100, six)).toThrow(
    "There is no bet named dragon-8. The bets are player, banker, tie,",
  );
});

test("the table of bets gives the slip and the drills their rates and families", () => {
  expect(BET_KINDS.slice(0, 10).map((on) => `${familyOf(on)} ${ratesOf(on)}`)).toEqual([
    "player 0,1",
    "banker 0,0.95",
    "tie 8",
    "pair 11",
    "pair 11",
    "dragon-7 40",
    "panda-8 25",
    "lucky-6 12,20",
    "bonus 0,1,2,4,6,10,30",
    "bonus 0,1,2,4,6,10,30",
  ]);
  expect(BET_KINDS).toEqual(["player", "banker", "tie", ...SIDE_BETS]);
});
