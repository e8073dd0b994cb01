import fc from "fast-check";
import { expect, test } from "vitest";
import {
  answerOf,
  caseOf,
  gradeAnswer,
  readAnswer,
} from "../../../../host/core/training/drills/questions.ts";
import { layoutRound } from "../../../../host/core/training/drills/take-and-pay/drill.ts";
import { parseMoves, spotOf } from "../../../../host/core/training/drills/take-and-pay/moves.ts";
import { pilesOf, rackOf } from "../../../../host/core/training/house.ts";
import { sumOf } from "../../../../host/core/wagers/chips.ts";
import { PAYOUTS, ROUNDINGS, SIDE_BETS } from "../../../../host/core/wagers/payouts/pay.ts";
import { finishOf, netOf } from "../../../../host/index.ts";
import { mistakeLines } from "../../../../host/present/school/teaching.ts";
import { translateAnswer } from "../../../../host/present/school/typed-answers.ts";
import { nightTable } from "../../../rigs/table.js";
import { houseWith, School } from "../../../rigs/trainee.js";

const LIMITS = [
  {},
  { minBet: 1, maxBet: 75, maxSideBet: 3 },
  { minBet: 2500, maxBet: 2500, maxSideBet: 2500 },
  { minBet: 733, maxBet: 799, maxSideBet: 733 },
  { minBet: 100_000, maxBet: 100_000_000, maxSideBet: 500_000 },
];
const EVERY_PAY_TABLE = PAYOUTS.flatMap((payout) =>
  Object.keys(ROUNDINGS).map((rounding) => [payout, rounding]),
);

const anyHouse = (payout, rounding) =>
  fc
    .tuple(
      fc.constantFrom(8, 9),
      fc.constantFrom("taken", "marked"),
      fc.subarray(SIDE_BETS),
      fc.constantFrom(...LIMITS),
    )
    .map(([tiePays, commission, sideBets, limits]) =>
      houseWith({ payout, rounding, tiePays, commission, sideBets, ...limits }),
    );

test.each(EVERY_PAY_TABLE)(
  "%s, rounded to %s: each payment is the settlement's, and the rack can make it",
  (payout, rounding) => {
    const holds = (house, seed) => {
      const rack = rackOf(house);
      const expectMakeable = (amount) => {
        const piles = pilesOf(amount, rack);
        expect(sumOf(piles, ({ chip, count }) => chip * count)).toBe(amount);
        expect(sumOf(piles, ({ count }) => count)).toBeLessThanOrEqual(30);
      };
      const questions = [0, 1, 2].flatMap((index) => layoutRound(house, seed, index, 3));
      let owed = 0;
      for (const question of questions.filter(({ ask }) => ask === "settle")) {
        const moves = parseMoves(answerOf(question));
        for (const { amount } of moves) expectMakeable(amount);
        for (const bet of question.bets) {
          const gains = { take: () => -bet.stake, pay: (amount) => amount, mark: (amount) => -amount };
          const own = moves.filter(({ spot }) => spot === spotOf(bet));
          const net = netOf(bet.on, bet.stake, finishOf(question.player, question.banker), house);
          expect(sumOf(own, ({ act, amount }) => gains[act](amount))).toBe(net);
          expect(["player", "banker", "tie", ...house.sideBets]).toContain(bet.on);
          expect(bet.stake).toBeGreaterThanOrEqual(house.minBet);
          expect(bet.stake).toBeLessThanOrEqual(
            /^(player|banker)$/.test(bet.on) ? house.maxBet : house.maxSideBet,
          );
        }
        owed += sumOf(moves, ({ act, amount }) => (act === "mark" ? amount : 0));
      }
      const collected = questions
        .filter(({ ask }) => ask === "collect")
        .map((question) => Number(answerOf(question)));
      collected.forEach(expectMakeable);
      expect(sumOf(collected, Number)).toBe(owed);
    };
    fc.assert(fc.property(anyHouse(payout, rounding), fc.nat(), holds), { seed: 16, numRuns: 25 });
  },
);

test.each(EVERY_PAY_TABLE)(
  "%s, rounded to %s: the payout drill expects what a game night pays",
  (payout, rounding) => {
    const school = new School({ payout, rounding, tiePays: 9 });
    for (const question of school.drill("payouts", 12)) {
      const { player, banker, on, stake } = question;
      const table = nightTable({ guests: 1, house: school.house });
      table.bet(1, on, stake / 100);
      table.play(
        [player[0], banker[0], player[1], banker[1], ...player.slice(2), ...banker.slice(2)].join(" "),
      );
      expect(Math.round(100 * (table.balances[0] - 1000))).toBe(Number(answerOf(question)));
    }
  },
);

test("the commission drill rounds as the house does, and a miss shows the stake and the working", () => {
  const [asked] = new School({ rounding: "quarter", minBet: 1200, maxBet: 1200 }).drill("commission", 1);
  expect([asked.stake, answerOf(asked)]).toEqual([1200, "75"]);
  expect(mistakeLines(gradeAnswer(asked, "60", 0, false), "en")).toEqual([
    "Wrong: you said 0.60. The commission is 0.75.",
    "A tenth of 12 is 1.20, and half of that is 0.60. Rounded up, it is 0.75.",
    "Take a tenth, and halve it. This house rounds it up to the next 0.25.",
  ]);
});

test("payout questions are about this house's bets, and mostly the ones that a table sees", () => {
  const shareOf = (asked, pattern) =>
    asked.filter((each) => pattern.test(caseOf(each))).length / asked.length;
  const usual = new School().drill("payouts", 300);
  expect(shareOf(usual, /commission:0.95/)).toBeGreaterThan(0.35);
  expect(shareOf(usual, /bonus/)).toBeLessThan(0.08);
  expect(shareOf(usual, /ez|super-6/)).toBe(0);
  const plain = new School({ payout: "ez", tiePays: 9, sideBets: ["dragon-7"] }).drill("payouts", 200);
  expect([...new Set(plain.map(caseOf))].sort()).toEqual(
    ["dragon-7:40", "ez:0", "ez:1", "player:1", "tie:9"].map((kind) => `payout/${kind}`),
  );
});

const LAYOUT = {
  ask: "settle",
  player: ["KS", "6S"],
  banker: ["KD", "KH", "7D"],
  bets: [
    { seat: 1, on: "banker", stake: 5000 },
    { seat: 2, on: "player", stake: 2500 },
    { seat: 4, on: "banker", stake: 1000 },
    { seat: 4, on: "banker-pair", stake: 500 },
    { seat: 5, on: "tie", stake: 500 },
  ],
};
const MARKED = { ...LAYOUT, boxes: [[], [], [], [], []] };

function graded(question, text) {
  const given = readAnswer(question, translateAnswer(question, text));
  return given && gradeAnswer(question, given, 0, false);
}

test.each([
  [LAYOUT, "take 2 5s, pay 1 47.50, pay 4 9.50, pay 4s 55", true],
  [LAYOUT, "T 5S t 2;p 1 47,5 4s 55 4 9.5.", true],
  [LAYOUT, "ta 2 5s, betal 1 47,50, betal 4 9,50, betal 4s 55", true],
  [LAYOUT, "take 2, pay 1 47.50, take 5s, pay 4 9.50, pay 4s 55", false],
  [LAYOUT, "take 2 5s, pay 4 9.50, pay 4s 55, pay 1 47.50", false],
  [LAYOUT, "take 2 5s, pay 1 47.50, pay 4 9.50", false],
  [LAYOUT, "take 2 5s, pay 1 47.50, pay 1 47.50, pay 4 9.50, pay 4s 55", false],
  [LAYOUT, "take 3", undefined],
  [LAYOUT, "pay 1", undefined],
  [LAYOUT, "47.50", undefined],
  [MARKED, "mark 4 0.5, take 2 5s, pay 1 50, mark 1 2.50, pay 4 10, pay 4s 55", true],
  [MARKED, "take 2 5s, pay 1 47.50, pay 4 9.50, pay 4s 55", false],
])("layout %#: %s", (question, text, isRight) => {
  expect(graded(question, text)?.right).toBe(isRight);
});

test("a missed layout names each wrong bet with its working, and the order", () => {
  expect(mistakeLines(graded(LAYOUT, "pay 1 50, take 2 4s 5s, pay 4 9.50"), "en").slice(1, 4)).toEqual([
    "Seat 1, 50 on Banker: pay 50 − 2.50 = 47.50. You paid 50. A tenth of 50 is 5, and half of that is 2.50.",
    "Seat 4, 5 on Banker pair: pay 5 × 11 = 55. You took it.",
    expect.stringContaining("The order was wrong"),
  ]);
});
