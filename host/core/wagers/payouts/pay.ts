import type { Finish } from "../../rules/finish.js";
import { type Cents, CHIP } from "../chips.js";

export const PAYOUTS = ["commission", "super-6", "ez"] as const;
/** What the commission is rounded up to. */
export const ROUNDINGS = { exact: 1, quarter: CHIP / 4, chip: CHIP } as const;

export interface PayRules {
  readonly payout: (typeof PAYOUTS)[number];
  readonly tiePays: number;
  readonly rounding: keyof typeof ROUNDINGS;
}

export const USUAL_PAY: PayRules = { payout: "commission", tiePays: 8, rounding: "exact" };

/** One way for a bet not to lose. */
export interface PayLine {
  /** So many to 1. At 0 the stake is given back, which is called a push. */
  readonly pays: number;
  when(finish: Finish): boolean;
  /** The win, where `pays` times the stake must be rounded. */
  roundedWin?(stake: Cents): Cents;
}

interface BetRule {
  readonly kind: string;
  /** Bets that differ only in the hand share a family, and are taught as one. */
  readonly family?: string;
  /** The first line that fits the coup is paid. If none fits, the stake is lost. */
  lines(rules: PayRules): readonly PayLine[];
}

const PUSH_ON_TIE: PayLine = { pays: 0, when: isTie };

/** Every bet of punto banco. Settlement, the odds, the bet slip and the drills all read this table. */
const BETS = [
  { kind: "player", lines: () => [PUSH_ON_TIE, { pays: 1, when: playerWins }] },
  { kind: "banker", lines: (rules) => [PUSH_ON_TIE, ...bankerWinLines(rules)] },
  { kind: "tie", lines: ({ tiePays }) => [{ pays: tiePays, when: isTie }] },
  { kind: "player-pair", family: "pair", lines: () => [{ pays: 11, when: ({ player }) => player.pair }] },
  { kind: "banker-pair", family: "pair", lines: () => [{ pays: 11, when: ({ banker }) => banker.pair }] },
  { kind: "dragon-7", lines: () => [{ pays: 40, when: isDragon7 }] },
  { kind: "panda-8", lines: () => [{ pays: 25, when: isPanda8 }] },
  {
    kind: "lucky-6",
    lines: () => [
      { pays: 12, when: (finish) => bankerWinsWith6(finish) && !finish.banker.drew },
      { pays: 20, when: bankerWinsWith6 },
    ],
  },
  { kind: "dragon-bonus-player", family: "bonus", lines: () => dragonBonusLines("player", "banker") },
  { kind: "dragon-bonus-banker", family: "bonus", lines: () => dragonBonusLines("banker", "player") },
] as const satisfies readonly BetRule[];

export type BetKind = (typeof BETS)[number]["kind"];
export const BET_KINDS: readonly BetKind[] = BETS.map(({ kind }) => kind);
export const MAIN_BETS: readonly BetKind[] = ["player", "banker", "tie"];
export const SIDE_BETS = BET_KINDS.filter((kind) => !MAIN_BETS.includes(kind));

function isTie({ player, banker }: Finish): boolean {
  return player.total === banker.total;
}

function playerWins({ player, banker }: Finish): boolean {
  return player.total > banker.total;
}

function bankerWins({ player, banker }: Finish): boolean {
  return banker.total > player.total;
}

function bankerWinsWith6(finish: Finish): boolean {
  return bankerWins(finish) && finish.banker.total === 6;
}

function isDragon7(finish: Finish): boolean {
  return bankerWins(finish) && finish.banker.total === 7 && finish.banker.drew;
}

function isPanda8(finish: Finish): boolean {
  return playerWins(finish) && finish.player.total === 8 && finish.player.drew;
}

function bankerWinLines({ payout, rounding }: PayRules): PayLine[] {
  const evenMoney = { pays: 1, when: bankerWins };
  if (payout === "ez") return [{ pays: 0, when: isDragon7 }, evenMoney];
  if (payout === "super-6")
    return [{ pays: 0.5, when: bankerWinsWith6, roundedWin: (stake) => Math.floor(stake / 2) }, evenMoney];
  return [{ pays: 0.95, when: bankerWins, roundedWin: (stake) => stake - commissionOn(stake, rounding) }];
}

function dragonBonusLines(own: keyof Finish, other: keyof Finish): PayLine[] {
  const margin = (finish: Finish): number => finish[own].total - finish[other].total;
  const isNatural = (finish: Finish): boolean => finish[own].total >= 8 && !finish[own].drew;
  const winBy = (points: number, pays: number): PayLine => ({ pays, when: (end) => margin(end) === points });
  return [
    { pays: 0, when: (finish) => isNatural(finish) && isTie(finish) },
    { pays: 1, when: (finish) => isNatural(finish) && margin(finish) > 0 },
    ...[winBy(4, 1), winBy(5, 2), winBy(6, 4), winBy(7, 6), winBy(8, 10), winBy(9, 30)],
  ];
}

/** Five per cent, but never more than the win. */
export function commissionOn(stake: Cents, rounding: PayRules["rounding"]): Cents {
  const step = ROUNDINGS[rounding];
  return Math.min(stake, Math.ceil(stake / (20 * step)) * step);
}

function ruleOf(on: BetKind): BetRule {
  const rule = BETS.find(({ kind }) => kind === on);
  if (!rule) throw new RangeError(`There is no bet named ${on}. The bets are ${BET_KINDS.join(", ")}.`);
  return rule;
}

export function familyOf(on: BetKind): string {
  return ruleOf(on).family ?? on;
}

export function payLinesOf(on: BetKind, rules: PayRules): readonly PayLine[] {
  return ruleOf(on).lines(rules);
}

/** The different rates that a bet can pay, lowest first. */
export function ratesOf(on: BetKind, rules: PayRules = USUAL_PAY): number[] {
  return [...new Set(payLinesOf(on, rules).map(({ pays }) => pays))].sort((one, other) => one - other);
}

/** What a stake wins, or minus what it loses. A push is 0. */
export function netOf(on: BetKind, stake: Cents, finish: Finish, rules: PayRules = USUAL_PAY): Cents {
  return netByLines(payLinesOf(on, rules), stake, finish);
}

export function netByLines(lines: readonly PayLine[], stake: Cents, finish: Finish): Cents {
  const line = lines.find(({ when }) => when(finish));
  if (!line) return -stake;
  return line.roundedWin?.(stake) ?? line.pays * stake;
}
