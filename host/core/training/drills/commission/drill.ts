import { type Cents, CHIP } from "../../../wagers/chips.js";
import { commissionOn } from "../../../wagers/payouts/pay.js";
import { randomCoup, winnerOfHands } from "../../hands.js";
import type { House } from "../../house.js";
import { anyOf } from "../../random.js";
import type { CaseDrill } from "../drill.js";
import { payRulesOf } from "../money.js";

/** Multiples of 100, 25, 5 and 1 within the house's limits. Each is harder to take 5% of than the last. */
function commissionStakes({ minBet, maxBet }: House): Cents[] {
  const multiplesOf = (chips: number, count: number): Cents[] => {
    const first = Math.ceil(minBet / (chips * CHIP));
    return Array.from({ length: count }, (_, index) => (first + index) * chips * CHIP);
  };
  const stakes = [
    ...multiplesOf(100, 10),
    ...multiplesOf(25, 40),
    ...multiplesOf(5, 200),
    ...multiplesOf(1, 200),
  ];
  const allowed = stakes.filter((stake) => stake <= maxBet);
  return allowed.length > 0 ? [...new Set(allowed)] : [minBet];
}

function stepOf(stake: Cents): number {
  return [100, 25, 5].find((chips) => stake % (chips * CHIP) === 0) ?? 1;
}

export const COMMISSION = {
  unit: { rounds: 10, accuracy: 90, seconds: 12 },
  isTaught: ({ payout }) => payout === "commission",
  asks: {
    commission: {
      form: "amount",
      answer: (scene) => String(commissionOn(scene.stake ?? 0, payRulesOf(scene).rounding)),
      caseOf: ({ stake = 0 }) => stepOf(stake),
      slowSeconds: 12,
    },
  },
  cases: (house) => [...new Set(commissionStakes(house).map((stake) => `commission/${stepOf(stake)}`))],
  tryCase: (name, house, random) => {
    const { hands } = randomCoup(random);
    if (winnerOfHands(hands) !== "banker") return undefined;
    const stakes = commissionStakes(house).filter((stake) => `commission/${stepOf(stake)}` === name);
    return { ...hands, on: "banker", stake: anyOf(stakes, random), rounding: house.rounding };
  },
} satisfies CaseDrill;
