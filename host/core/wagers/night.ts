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
  /** False for a guest who came after the night ended, and so is not in the standings. */
  readonly plays: boolean;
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
  readonly rules: PayRules & { readonly cagnotte: number };
  readonly payments: readonly Payment[];
}

export interface Night {
  /** 0 until the first night starts. Guests can take their seats before that. */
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
  /** This shoe's settlements, and the last one before it. Reversed ones are removed. */
  readonly settled: readonly Settlement[];
  /** How the last correction changed each balance. Null again when the next coup is settled. */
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

/** The game and the house rules that now apply. */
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

/** The most that a guest may have on the table. */
export function mayRisk(seat: Seat, house: HouseRules): Cents {
  const limit = seat.lossLimit ?? house.lossLimit;
  return Math.min(seat.balance, limit === null ? seat.balance : limit + seat.balance - seat.bought);
}

/** Ranks guests by what they won. Chips that they bought do not count. Equal guests share a place. */
export function standings(night: Night): (Seat & { readonly net: number; readonly place: number })[] {
  const rows = night.seats
    .filter((seat) => seat.plays || night.number === 0)
    .map((seat) => ({ ...seat, net: seat.balance - seat.bought }))
    .sort((one, other) => other.net - one.net);
  return rows.map((row) => ({ ...row, place: rows.findIndex(({ net }) => net === row.net) + 1 }));
}
