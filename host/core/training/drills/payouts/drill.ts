import { sumOf } from "../../../wagers/chips.js";
import { type BetKind, familyOf, ratesOf } from "../../../wagers/payouts/pay.js";
import { randomCoup, winnerOfHands } from "../../hands.js";
import { type House, isMainBet, usualStakes } from "../../house.js";
import { anyOf } from "../../random.js";
import type { CaseDrill } from "../drill.js";
import { payTermsOf, rateOf, winOf } from "../money.js";

/** Of 100 payout questions, about how many are on each family of bets. It is a judgement, not a count. */
const SHARES: Readonly<Record<string, number>> = { banker: 45, player: 15, tie: 14, pair: 14 };
const SHARE_OF_A_RARE_BET = 3;

/** Each way that this house pays a bet, and how often to ask about it. */
export function payoutShares(house: House): Map<string, number> {
  const bets: BetKind[] = ["banker", "player", "tie", ...house.sideBets];
  const shares = new Map<string, number>();
  for (const on of bets) {
    const family = familyOf(on);
    const betShare =
      (SHARES[family] ?? SHARE_OF_A_RARE_BET) / bets.filter((each) => familyOf(each) === family).length;
    // A tie pushes both main bets, and there is nothing to work out. EZ's push on a win is worth asking.
    const asksPush = !isMainBet(on) || (on === "banker" && house.payout === "ez");
    const rates = ratesOf(on, house).filter((rate) => rate > 0 || asksPush);
    // Even money is the rule where a bet has it, and the other rates are exceptions.
    const weightOf = (rate: number): number => (rate === 1 ? 3 : 1);
    const name = `payout/${on === "banker" ? house.payout : on}`;
    for (const rate of rates)
      shares.set(`${name}:${rate}`, (betShare * weightOf(rate)) / sumOf(rates, weightOf));
  }
  return shares;
}

export const PAYOUT_DRILL = {
  unit: { rounds: 10, accuracy: 90, seconds: 12 },
  asks: {
    payout: {
      form: "amount",
      answer: ({ on = "player", stake = 0, ...scene }) => String(winOf(scene, { on, stake })),
      caseOf: ({ on = "player", ...scene }) =>
        `${on === "banker" ? scene.payout : on}:${rateOf(scene, on) ?? -1}`,
      slowSeconds: 12,
    },
  },
  cases: (house) => [...payoutShares(house).keys()],
  shares: payoutShares,
  tryCase: (name, house, random) => {
    const { hands } = randomCoup(random);
    const [, bet] = name.split(/[/:]/);
    const on = bet === house.payout ? "banker" : (bet as BetKind);
    if (on === "banker" && winnerOfHands(hands) !== "banker") return undefined;
    return { ...hands, on, stake: anyOf(usualStakes(house, on), random), ...payTermsOf(house) };
  },
} satisfies CaseDrill;
