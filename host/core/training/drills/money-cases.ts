import { handTotal } from "../../rules/card.js";
import { type Cents, CHIP } from "../../wagers/chips.js";
import { type BetKind, familyOf, PAYOUTS, ratesOf } from "../../wagers/payouts/pay.js";
import type { Hands } from "../hands.js";
import { type House, isMainBet, usualStakes } from "../house.js";
import { anyOf, type Random } from "../random.js";
import { caseOf, type Question } from "./questions.js";

/** Of 100 payout questions, about how many are on each family of bets. It is a judgement, not a count. */
const SHARES: Readonly<Record<string, number>> = { banker: 45, player: 15, tie: 14, pair: 14 };
const SHARE_OF_A_RARE_BET = 3;

/** The pay rules, as a question holds them. */
export function payTermsOf({
  payout,
  rounding,
  tiePays,
}: House): Pick<Question, "payout" | "rounding" | "tiePays"> {
  return { payout, rounding, tiePays };
}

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
    const allWeights = rates.reduce((sum, rate) => sum + weightOf(rate), 0);
    for (const rate of rates)
      shares.set(
        `payout/${on === "banker" ? house.payout : on}:${rate}`,
        (betShare * weightOf(rate)) / allWeights,
      );
  }
  return shares;
}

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

function commissionCaseOf(stake: Cents): string {
  return caseOf({ ask: "commission", player: [], banker: [], stake });
}

export function commissionCases(house: House): string[] {
  return [...new Set(commissionStakes(house).map(commissionCaseOf))];
}

/** A question about a bet of this kind on these hands. Undefined if the hands do not suit it. */
export function moneyQuestion(
  ask: "commission" | "payout",
  kind: string,
  hands: Hands,
  house: House,
  random: Random,
): Question | undefined {
  const [bet] = kind.split(":");
  const on = ask === "commission" || PAYOUTS.some((payout) => payout === bet) ? "banker" : (bet as BetKind);
  if (on === "banker" && handTotal(hands.banker) <= handTotal(hands.player)) return undefined;
  if (ask === "payout")
    return { ask, ...hands, on, stake: anyOf(usualStakes(house, on), random), ...payTermsOf(house) };
  const stakes = commissionStakes(house).filter((stake) => commissionCaseOf(stake) === `commission/${kind}`);
  return { ask, ...hands, on, stake: anyOf(stakes, random), rounding: house.rounding };
}
