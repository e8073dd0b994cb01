import type { GameName, HandName } from "../rules/game.js";
import { type Cents, CHIP, sumOf } from "./chips.js";
import { BET_KINDS, type PayRules, USUAL_PAY } from "./payouts/pay.js";

export const MOST_SEATS = 24;

/** The house's rules for bets. */
export interface HouseRules extends PayRules {
  /** Whether Player and Banker stakes stay on after a tie. */
  readonly ride: boolean;
  readonly minBet: Cents;
  readonly maxBet: Cents;
  readonly maxSideBet: Cents;
  readonly lossLimit: Cents | null;
  /** The house's share of a bank's win, in per cent. */
  readonly cagnotte: number;
  /** How often a broke banker may buy in again, in banque. */
  readonly rebuys: number;
  readonly liveOdds: boolean;
  readonly advice: boolean;
}

export const USUAL_HOUSE: HouseRules = {
  ...USUAL_PAY,
  ride: false,
  minBet: CHIP,
  maxBet: 1000 * CHIP,
  maxSideBet: 100 * CHIP,
  lossLimit: null,
  cagnotte: 0,
  rebuys: 0,
  liveOdds: false,
  advice: false,
};

/** All that a stake can be put on. The last three are for banque, where `cheval` is half on each side. */
export const SPOTS = [...BET_KINDS, "right", "left", "cheval"] as const;
export type Spot = (typeof SPOTS)[number];

/** Player and Banker have the higher maximum, and only they can stay on after a tie. */
export function isHandBet(on: Spot): boolean {
  return on === "player" || on === "banker";
}

/** A stake stays part of its guest's balance until it is settled. In the points game it is 0. */
export interface Bet {
  readonly seat: number;
  readonly on: Spot;
  readonly stake: Cents;
  readonly banco?: boolean | undefined;
  /** A tournament's minimum, placed for a guest who made no bet. */
  readonly forced?: boolean | undefined;
}

export interface Guest {
  readonly id: number;
  readonly name: string;
  /** A hash of the secret that the guest's phone holds, or null if the dealer bets for them. */
  readonly key: string | null;
  readonly left: boolean;
  readonly lossLimit: Cents | null;
}

export interface Seat extends Guest {
  /** Cents, or points in the points game. */
  readonly balance: number;
  readonly bought: Cents;
  readonly lastBets: readonly Bet[];
  /** The buy-ins after the starting chips, which the dealer can take back. */
  readonly buyIns: readonly Cents[];
  /** False for a guest who came too late to play, and so is not in the standings. */
  readonly plays: boolean;
  /** In a tournament, after how many coups the guest was knocked out. */
  readonly outAfter: number | null;
}

/** Like a stake, a bank is a part of its guest's balance that is set aside. */
export interface Bank {
  /** At `auction`, `seat` is the highest bidder. A `broke` bank has lost its chips, and `seat` may refill it. */
  readonly stage: "offered" | "auction" | "held" | "broke";
  readonly seat: number | null;
  readonly amount: Cents;
  /** Whether a coup has been dealt with this bank. */
  readonly played: boolean;
  readonly rebuys: number;
  /** The guest who held Player's cards and lost the last coup. Their call of banco goes first. */
  readonly suivi: number | null;
  /** In banque, who holds each side's cards. */
  readonly holders: { readonly right: number | null; readonly left: number | null };
}

/** The seat that holds each hand's cards. */
export type Holders = { readonly [hand in HandName]?: number };

/** The betting on one coup. */
export interface Round {
  /** A bet names its round, so that a late one cannot land on the next coup. */
  readonly number: number;
  readonly game: GameName;
  readonly bets: readonly Bet[];
  /** Set once a bank has cut `bets` down to what it covers: the stakes as the guests placed them. */
  readonly placed?: readonly Bet[] | undefined;
  /** The coup on the table began before these bets opened. It takes no stakes, and does not count. */
  readonly isEarlierCoup?: boolean | undefined;
  /** Why bets are closed. `seen` means that guests saw a card, overdrawn or put back, that may start this coup. */
  readonly closed: "dealer" | "card" | "seen" | null;
  /** How many cards are in the shoe because a repair put them back. */
  readonly known?: number | undefined;
  /** Fixed when bets close. Otherwise a guest who joins or leaves could move a face-down hand to another guest. */
  readonly holders: Holders | null;
  readonly bank: Bank | null;
}

export interface Payment {
  readonly seat: number;
  readonly on: Spot | "bank";
  readonly stake: Cents;
  readonly net: number;
}

export interface Settlement {
  readonly result: number;
  readonly shoe: number;
  readonly coup: number;
  /** The round and the rules that it was settled by, to settle it again after a correction. */
  readonly round: Round;
  readonly rules: PayRules & { readonly cagnotte: number; readonly smallestChip: Cents };
  readonly payments: readonly Payment[];
}

/** The chips that the dealer must now take and pay. A positive `net` goes to the guest. */
export interface Due {
  readonly kind: "paid" | "taken-back" | "corrected" | "void";
  readonly coup: number;
  /** The round in which it fell due. */
  readonly round: number;
  readonly payments: readonly (Omit<Payment, "on"> & { readonly on: Payment["on"] | "correction" })[];
}

export const RETURN_REASONS = [
  "void",
  "taken-back",
  "new-shoe",
  "rules",
  "correction",
  "limit",
  "left",
  "bank-changed",
  "night-ended",
  "not-covered",
  "not-repeated",
  "dealer",
] as const;
export type ReturnReason = (typeof RETURN_REASONS)[number];

/** What a guest is told about stakes that were given back. */
export interface Returned {
  readonly seat: number;
  readonly stake: Cents;
  readonly reason: ReturnReason;
  /** How many coups the night had then. */
  readonly coups: number;
}

/** Each seat's balance after so many coups, or in a counted night after so many counts. */
export interface ChartPoint {
  readonly coups: number;
  readonly balances: Readonly<Record<string, number>>;
}

/** In a `counted` night no bets are entered: the dealer types in each guest's stack. */
export const NIGHT_STYLES = ["bets", "counted", "tournament"] as const;

export interface Night {
  /** 0 until the first night starts. Guests can take their seats before that. */
  readonly number: number;
  readonly ended: boolean;
  readonly scoring: "chips" | "points";
  readonly style: (typeof NIGHT_STYLES)[number];
  readonly startingChips: Cents;
  /** Every stake and payment is a whole number of these. */
  readonly smallestChip: Cents;
  /** Seconds from a round's first stake until its bets close, or 0. */
  readonly countdown: number;
  /** A tournament's first minimum. It doubles every `riseEvery` coups, or never if that is 0. */
  readonly minimum: Cents;
  readonly riseEvery: number;
  readonly agreedCoups: number;
  readonly coups: number;
  /** In seating order: each is to the right of the one before. */
  readonly seats: readonly Seat[];
  /** The highest id of any night's seat. An id is never used again. */
  readonly lastSeat: number;
  /** What the house has won. With the balances it adds up to the buy-ins. */
  readonly house: Cents;
  readonly round: Round;
  /** This shoe's settlements, and the last one before it. Reversed ones are removed. */
  readonly settled: readonly Settlement[];
  readonly due: Due | null;
  /** The stakes of the last coup that had any, for "same again". */
  readonly again: readonly Bet[];
  /** Each stays until its guest bets again, or a further coup is paid. */
  readonly returned: readonly Returned[];
  readonly chart: readonly ChartPoint[];
  /** The latest requests' ids, so that one which is sent twice is carried out once. */
  readonly requests: readonly string[];
}

export const NO_NIGHT: Night = {
  number: 0,
  ended: false,
  scoring: "chips",
  style: "bets",
  startingChips: 1000 * CHIP,
  smallestChip: 1,
  countdown: 0,
  minimum: 0,
  riseEvery: 0,
  agreedCoups: 10,
  coups: 0,
  seats: [],
  lastSeat: 0,
  house: 0,
  round: { number: 0, game: "punto-banco", bets: [], closed: null, holders: null, bank: null },
  settled: [],
  due: null,
  again: [],
  returned: [],
  chart: [],
  requests: [],
};

/** The game and the house rules that now apply. */
export interface Terms {
  readonly game: GameName;
  readonly house: HouseRules;
}

export function isRunning(night: Night): boolean {
  if (night.number === 0 || night.ended) return false;
  if (night.style === "tournament") return playersOf(night).length > 1;
  return night.scoring === "chips" || night.coups < night.agreedCoups;
}

/** Whether the table is told of each bet. */
export function takesBets(night: Night): boolean {
  return isRunning(night) && night.style !== "counted";
}

/** The guests who are not knocked out. One who leaves a tournament stays in it, and bets the minimum. */
export function playersOf({ seats }: Night): Seat[] {
  return seats.filter((seat) => seat.plays && seat.outAfter === null);
}

export function present({ seats }: Night): Seat[] {
  return seats.filter((seat) => !seat.left);
}

export function seatOf({ seats }: Night, id: number | null): Seat | undefined {
  return seats.find((seat) => seat.id === id);
}

export function settlementOf({ settled }: Night, result: number | undefined): Settlement | undefined {
  return settled.find((each) => each.result === result);
}

export function betsOf({ bets }: Round, seat: number): Bet[] {
  return bets.filter((bet) => bet.seat === seat);
}

/** What a guest has on the table, as stakes or as the bank. */
export function atRisk(round: Round, seat: number): Cents {
  return sumOf(betsOf(round, seat), (bet) => bet.stake) + (round.bank?.seat === seat ? round.bank.amount : 0);
}

/** A tournament has none: all play with the same stack. */
export function lossLimitOf({ style }: Night, seat: Seat, house: HouseRules): Cents | null {
  return style === "tournament" ? null : (seat.lossLimit ?? house.lossLimit);
}

/** The most that a guest may have on the table. */
export function mayRisk(night: Night, seat: Seat, house: HouseRules): Cents {
  const limit = lossLimitOf(night, seat, house);
  return Math.min(seat.balance, limit === null ? seat.balance : limit + seat.balance - seat.bought);
}

export type Standing = Seat & { readonly net: number; readonly place: number };

/**
 * Ranks guests by what they won. Chips that they bought do not count. Equal guests share a place.
 * In a tournament, a guest who lasted longer comes first.
 */
export function standings(night: Night): Standing[] {
  const netOf = (seat: Seat): number => seat.balance - seat.bought;
  const lasted = (seat: Seat): number => seat.outAfter ?? Number.MAX_SAFE_INTEGER;
  const compare = (one: Seat, other: Seat): number =>
    lasted(other) - lasted(one) || netOf(other) - netOf(one);
  const ranked = night.seats.filter((seat) => seat.plays || night.number === 0).sort(compare);
  return ranked.map((seat) => ({
    ...seat,
    net: netOf(seat),
    place: ranked.findIndex((other) => compare(seat, other) === 0) + 1,
  }));
}
