import type { Finish, HandFinish } from "../rules/finish.js";
import { type Cents, CHIP } from "./chips.js";

export const MAIN_BETS = ["player", "banker", "tie"] as const;
export const BET_KINDS = [
  ...MAIN_BETS,
  "player-pair",
  "banker-pair",
  "dragon-7",
  "panda-8",
  "lucky-6",
  "dragon-bonus-player",
  "dragon-bonus-banker",
] as const;
export type BetKind = (typeof BET_KINDS)[number];

export const PAYOUTS = ["commission", "super-6", "ez"] as const;
/** What the commission is rounded up to. */
export const ROUNDINGS = { exact: 1, quarter: CHIP / 4, chip: CHIP } as const;

export interface PayRules {
  readonly payout: (typeof PAYOUTS)[number];
  readonly tiePays: number;
  readonly rounding: keyof typeof ROUNDINGS;
}

export const USUAL_PAY: PayRules = { payout: "commission", tiePays: 8, rounding: "exact" };

/** By the margin of a win that is no natural. */
const DRAGON_BONUS = [-1, -1, -1, -1, 1, 2, 4, 6, 10, 30];

/** What a stake wins, or minus what it loses. A push is 0. */
export function netOf(on: BetKind, stake: Cents, finish: Finish, rules: PayRules = USUAL_PAY): Cents {
  const { player, banker } = finish;
  const lead = banker.total - player.total;
  const at = (wins: boolean, odds: number): Cents => (wins ? odds * stake : -stake);
  const dragon = lead > 0 && banker.total === 7 && banker.drew;
  switch (on) {
    case "player":
      return lead === 0 ? 0 : at(lead < 0, 1);
    case "banker":
      if (lead <= 0) return lead === 0 ? 0 : -stake;
      if (rules.payout === "ez") return dragon ? 0 : stake;
      if (rules.payout === "super-6") return banker.total === 6 ? Math.floor(stake / 2) : stake;
      return stake - commissionOn(stake, rules.rounding);
    case "tie":
      return at(lead === 0, rules.tiePays);
    case "player-pair":
      return at(player.pair, 11);
    case "banker-pair":
      return at(banker.pair, 11);
    case "dragon-7":
      return at(dragon, 40);
    case "panda-8":
      return at(lead < 0 && player.total === 8 && player.drew, 25);
    case "lucky-6":
      return at(lead > 0 && banker.total === 6, banker.drew ? 20 : 12);
    case "dragon-bonus-player":
      return stake * dragonBonus(player, -lead);
    case "dragon-bonus-banker":
      return stake * dragonBonus(banker, lead);
  }
}

/** Five per cent, but never more than the win. */
export function commissionOn(stake: Cents, rounding: PayRules["rounding"]): Cents {
  const step = ROUNDINGS[rounding];
  return Math.min(stake, Math.ceil(stake / (20 * step)) * step);
}

function dragonBonus({ total, drew }: HandFinish, margin: number): number {
  return total > 7 && !drew ? Math.sign(margin) + 0 : (DRAGON_BONUS[margin] ?? -1);
}
