import type { HouseRules } from "../config/rules.js";
import type { GameName } from "../rules/game.js";
import { type Cents, CHIP, sumOf } from "./chips.js";
import type { Bet, Night, Round, Seat, Settlement, Spot } from "./schema.js";

export const MOST_SEATS = 24;

/** Player and Banker have the higher maximum, and only they can stay on after a tie. */
export function isHandBet(on: Spot): boolean {
  return on === "player" || on === "banker";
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
  return style === "tournament" ? null : (seat.lossLimit ?? (house.lossLimit || null));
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
