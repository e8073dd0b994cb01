import type { HouseRules } from "../config/rules.js";
import type { GameName } from "../rules/game.js";
import { type Cents, CHIP, sumOf } from "./chips.js";
import type { Bet, Night, Round, SeasonEdits, Seat, Settlement, Spot } from "./schema.js";

export const MOST_SEATS = 24;

/** Player and Banker have the higher maximum, and only they can stay on after a tie. */
export function isHandBet(on: Spot): boolean {
  return on === "player" || on === "banker";
}

export const NO_NIGHT: Night = {
  number: 0,
  began: 0,
  ended: false,
  afterwards: "nothing",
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
  regulars: [],
  season: { starts: [], merged: [], takenOut: [] },
  lastSeat: 0,
  house: 0,
  round: { number: 0, game: "punto-banco", bets: [], closed: null, holders: null, bank: null },
  settled: [],
  due: null,
  owed: [],
  countedAt: 0,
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

/** Whether the night was ended with coups still to play. */
export function canResume(night: Night): boolean {
  return night.ended && isRunning({ ...night, ended: false });
}

/** The night that is running, or else the next. */
export function nightToComeFor(night: Night): number {
  return night.number + Number(!isRunning(night));
}

/** Whether the table is told of each bet. */
export function takesBets(night: Night): boolean {
  return isRunning(night) && night.style !== "counted";
}

/** The guests who are not knocked out. One who leaves a tournament after its first coup stays in it, and bets the minimum. */
export function playersOf({ seats }: Night): Seat[] {
  return seats.filter((seat) => seat.plays && seat.outAfter === null);
}

export function present({ seats }: Night): Seat[] {
  return seats.filter((seat) => !seat.left);
}

/** Player and Banker are opposites: nobody backs both. */
export function oppositeOf(on: Spot): Spot | undefined {
  if (!isHandBet(on)) return undefined;
  return on === "player" ? "banker" : "player";
}

export function seatOf({ seats }: Night, id: number | null): Seat | undefined {
  return seats.find((seat) => seat.id === id);
}

export function isSeated(night: Night, id: number): boolean {
  return seatOf(night, id)?.left === false;
}

export function settlementOf({ settled }: Night, result: number | undefined): Settlement | undefined {
  return settled.find((each) => each.result === result);
}

export function betsOf({ bets }: Round, seat: number): Bet[] {
  return bets.filter((bet) => bet.seat === seat);
}

export function stakeOn(bets: readonly Bet[], seat: number, on: Spot): Cents {
  return bets.find((bet) => bet.seat === seat && bet.on === on)?.stake ?? 0;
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

type Placed<Row> = Row & { readonly place: number };

/** Sorts the rows, and numbers them from 1. Equal rows share a place. */
export function withPlaces<Row>(
  rows: readonly Row[],
  compare: (one: Row, other: Row) => number,
): Placed<Row>[] {
  const sorted = rows.toSorted(compare);
  return sorted.map((row) => ({ ...row, place: sorted.findIndex((other) => compare(row, other) === 0) + 1 }));
}

/** Ranks guests by what they won. In a tournament, a guest who lasted longer comes first. */
export function ranked<Row extends { net: number; outAfter: number | null }>(
  rows: readonly Row[],
): Placed<Row>[] {
  const lasted = (row: Row): number => row.outAfter ?? Number.MAX_SAFE_INTEGER;
  return withPlaces(rows, (one, other) => lasted(other) - lasted(one) || other.net - one.net);
}

export function isTakenOut({ takenOut }: SeasonEdits, night: number, person: number): boolean {
  return takenOut.some((each) => each.night === night && each.person === person);
}

/** Those who took part. While the night runs, so may anyone who is seated. Chips that a guest bought do not count. */
export function standings(night: Night): Placed<Seat & { readonly net: number }>[] {
  const mayYetPlay = (seat: Seat): boolean =>
    !seat.left && (night.number === 0 || (seat.plays && isRunning(night)));
  const seats = night.seats.filter(
    (seat) => mayYetPlay(seat) || (seat.turns > 0 && !isTakenOut(night.season, night.number, seat.person)),
  );
  return ranked(seats.map((seat) => ({ ...seat, net: seat.balance - seat.bought })));
}

/** The names of those who had a seat, but did nothing that the standings count. */
export function unranked(night: Night): string[] {
  const rankedNames = standings(night).map(({ name }) => name);
  return night.seats
    .filter(({ plays, turns, name }) => plays && turns === 0 && !rankedNames.includes(name))
    .map(({ name }) => name);
}
