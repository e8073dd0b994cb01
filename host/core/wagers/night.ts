import type { GameName, HandName } from "../rules/game.js";
import { type Cents, CHIP, sumOf } from "./chips.js";
import { BET_KINDS, type PayRules, USUAL_PAY } from "./pay.js";

export const MOST_SEATS = 24;

/** The house's rules for bets. */
export interface HouseRules extends PayRules {
  /** Whether Player and Banker stakes stay on after a tie. */
  readonly ride: boolean;
  readonly minBet: Cents;
  readonly maxBet: Cents;
  readonly maxSideBet: Cents;
  readonly lossLimit: Cents | null;
  /** Per cent of a bank's win. */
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

export const SPOTS = [...BET_KINDS, "right", "left", "cheval"] as const;
export type Spot = (typeof SPOTS)[number];

/** A stake stays part of its guest's balance until it is settled. In the points game it is 0. */
export interface Bet {
  readonly seat: number;
  readonly on: Spot;
  readonly stake: Cents;
  readonly banco?: boolean;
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
  /** False for one who came after the night's end. */
  readonly plays: boolean;
}

/** Like a stake, a bank is a part of its guest's balance that is set aside. */
export interface Bank {
  /** `offered` to `seat`, at `auction` with `seat` the highest bidder, `held`, or `broke` with a re-buy left. */
  readonly stage: "offered" | "auction" | "held" | "broke";
  readonly seat: number | null;
  readonly amount: Cents;
  /** Whether it has been played against. */
  readonly played: boolean;
  readonly rebuys: number;
  /** Who has just lost with the cards, and so has first call on banco. */
  readonly suivi: number | null;
  /** In banque, who holds each side's cards. */
  readonly holders: { readonly right: number | null; readonly left: number | null };
}

/** The betting on one coup. */
export interface Round {
  /** A bet names its round, so that a late one cannot land on the next coup. */
  readonly number: number;
  readonly game: GameName;
  readonly bets: readonly Bet[];
  /** `seen` is for a known card that may yet open this coup: an overdrawn one, or one that was put back. */
  readonly closed: "dealer" | "card" | "seen" | null;
  /** How many cards a repair has put back in the shoe, that have not come out again. */
  readonly known?: number | undefined;
  /** Fixed as the bets close, so that nobody is handed a face-down hand by coming or going. */
  readonly holders: { readonly [hand in HandName]?: number } | null;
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
  readonly rules: PayRules & { readonly cagnotte: number };
  readonly payments: readonly Payment[];
}

export interface Night {
  /** 0 before the first, when guests can already take their seats. */
  readonly number: number;
  readonly ended: boolean;
  readonly scoring: "chips" | "points";
  readonly startingChips: Cents;
  readonly agreedCoups: number;
  readonly coups: number;
  /** In seating order: each is to the right of the one before. */
  readonly seats: readonly Seat[];
  /** What the house has won. With the balances it adds up to the buy-ins. */
  readonly house: Cents;
  readonly round: Round;
  /** This shoe's settlements that stand, and at least the last one. */
  readonly settled: readonly Settlement[];
  /** What a correction has just moved, until the next coup is settled. */
  readonly corrected: { readonly coup: number; readonly nets: Readonly<Record<string, number>> } | null;
  /** Each seat's balance after so many coups. */
  readonly chart: readonly { readonly coups: number; readonly balances: Readonly<Record<string, number>> }[];
  /** The latest requests' ids, so that one which is sent twice is carried out once. */
  readonly requests: readonly string[];
}

export const NO_NIGHT: Night = {
  number: 0,
  ended: false,
  scoring: "chips",
  startingChips: 1000 * CHIP,
  agreedCoups: 10,
  coups: 0,
  seats: [],
  house: 0,
  round: { number: 0, game: "punto-banco", bets: [], closed: null, holders: null, bank: null },
  settled: [],
  corrected: null,
  chart: [],
  requests: [],
};

/** What a night is played under. */
export interface Terms {
  readonly game: GameName;
  readonly house: HouseRules;
}

export function isRunning({ number, ended, scoring, coups, agreedCoups }: Night): boolean {
  return number > 0 && !ended && (scoring === "chips" || coups < agreedCoups);
}

export function present({ seats }: Night): Seat[] {
  return seats.filter((seat) => !seat.left);
}

export function seatOf({ seats }: Night, id: number | null): Seat | undefined {
  return seats.find((seat) => seat.id === id);
}

export function betsOf({ bets }: Round, seat: number): Bet[] {
  return bets.filter((bet) => bet.seat === seat);
}

/** What a guest has on the table, as stakes or as the bank. */
export function atRisk(round: Round, seat: number): Cents {
  return sumOf(betsOf(round, seat), (bet) => bet.stake) + (round.bank?.seat === seat ? round.bank.amount : 0);
}

/** The most that a guest may have on the table. */
export function mayRisk(seat: Seat, house: HouseRules): Cents {
  const limit = seat.lossLimit ?? house.lossLimit;
  return Math.min(seat.balance, limit === null ? seat.balance : limit + seat.balance - seat.bought);
}

/** Chips go by what was won, so that a buy-in buys no place. Equals share one. */
export function standings(night: Night): (Seat & { readonly net: number; readonly place: number })[] {
  const rows = night.seats
    .filter((seat) => seat.plays || night.number === 0)
    .map((seat) => ({ ...seat, net: seat.balance - seat.bought }))
    .sort((one, other) => other.net - one.net);
  return rows.map((row) => ({ ...row, place: rows.findIndex(({ net }) => net === row.net) + 1 }));
}
