import { type Cents, CHIP } from "../wagers/chips.js";
import { type BetKind, type PayRules, payLinesOf, SIDE_BETS } from "../wagers/payouts/pay.js";
import type { Procedure } from "./drills/schema.js";

export const USUAL_PROCEDURE: Procedure = {
  commission: "taken",
  payOrder: "up",
  rules: "us",
  sideBets: SIDE_BETS,
};

/** The rules of the table that decide a stake and its payment. */
export interface TableTerms extends PayRules {
  readonly minBet: Cents;
  readonly maxBet: Cents;
  readonly maxSideBet: Cents;
}

/** The house that trainees are taught to deal for. */
export type House = TableTerms & Procedure;

const WHOLE_CHIPS = [1, 5, 25, 100, 500, 1000, 5000, 25_000, 100_000].map((chips) => chips * CHIP);
/** Lowest first. */
const DENOMINATIONS: readonly Cents[] = [1, 5, 25, 50, ...WHOLE_CHIPS];

export function isMainBet(on: BetKind): boolean {
  return on === "player" || on === "banker";
}

/** The stakes that guests lay within the house's limits: a few chips of one colour, and perhaps of the next. */
export function usualStakes({ minBet, maxBet, maxSideBet }: TableTerms, on: BetKind): Cents[] {
  const most = isMainBet(on)
    ? Math.min(maxBet, Math.max(500 * CHIP, 10 * minBet))
    : Math.min(maxSideBet, Math.max(25 * CHIP, 2 * minBet));
  const least = Math.max(minBet, most >= 25 * CHIP ? 5 * CHIP : 0);
  const stakes = WHOLE_CHIPS.flatMap((chip, index) => {
    const smaller = WHOLE_CHIPS[index - 1] ?? 0;
    return [1, 2, 3, 4].flatMap((count) => [0, 1, 2, 3].map((more) => count * chip + more * smaller));
  }).filter((stake) => stake >= least && stake <= most);
  return stakes.length > 0 ? [...new Set(stakes)] : [minBet];
}

/** The chips in the dealer's rack, lowest first. They can make every payment, and give no answer away. */
export function rackOf(house: House): Cents[] {
  const bets: BetKind[] = ["player", "banker", "tie", ...house.sideBets];
  const amounts = bets.flatMap((on) =>
    usualStakes(house, on).flatMap((stake) => [
      stake,
      ...payLinesOf(on, house).map((line) => line.roundedWin?.(stake) ?? line.pays * stake),
    ]),
  );
  const smallest = DENOMINATIONS.findLast((chip) => amounts.every((amount) => amount % chip === 0)) ?? 1;
  const largest = Math.max(smallest, Math.max(...amounts) / 2);
  return DENOMINATIONS.filter((chip) => chip >= smallest && chip <= largest);
}

/** A pile of chips of one value. */
export interface Pile {
  readonly chip: Cents;
  readonly count: number;
}

/** An amount in the fewest chips, highest first. */
export function pilesOf(amount: Cents, rack: readonly Cents[] = DENOMINATIONS): Pile[] {
  const piles: Pile[] = [];
  let left = amount;
  for (const chip of [...rack].reverse()) {
    const count = Math.floor(left / chip);
    if (count > 0) piles.push({ chip, count });
    left -= count * chip;
  }
  return piles;
}
