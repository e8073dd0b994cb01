import { type Cents, CHIP } from "../../../wagers/chips.js";
import { commissionOn } from "../../../wagers/payouts/pay.js";
import { randomCoup, winnerOfHands } from "../../hands.js";
import type { House } from "../../house.js";
import { anyOf } from "../../random.js";
import type { CaseDrill } from "../drill.js";
import { payRulesOf } from "../money.js";

/** Stakes go in these steps, so many of each. Each is harder to take 5% of than the last. */
const STEPS = [
  { chips: 100, count: 10 },
  { chips: 25, count: 40 },
  { chips: 5, count: 200 },
  { chips: 1, count: 200 },
];

function commissionStakes({ minBet, maxBet }: House): Cents[] {
  const stakes = STEPS.flatMap(({ chips, count }) => {
    const first = Math.ceil(minBet / (chips * CHIP));
    return Array.from({ length: count }, (_, index) => (first + index) * chips * CHIP);
  }).filter((stake) => stake <= maxBet);
  return stakes.length > 0 ? [...new Set(stakes)] : [minBet];
}

function stepOf(stake: Cents): number {
  return STEPS.find(({ chips }) => stake % (chips * CHIP) === 0)?.chips ?? 1;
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
