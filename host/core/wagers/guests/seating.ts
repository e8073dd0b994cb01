import { type NightStep, recordFacts } from "../ledger.js";
import { MOST_SEATS, present, seatOf } from "../night.js";
import { type Refusal, refuse } from "../refusal.js";
import type { Guest, Night, Seat } from "../schema.js";

export const LONGEST_NAME = 20;
/** Guests who have left stay in the standings, so there is a second limit that counts them too. */
const MOST_GUESTS = 2 * MOST_SEATS;

/** Invisible, but part of a name: joiners as in Persian and emoji, direction marks, and the letters of a flag. */
const SPELLING_MARKS = /[\u200c\u200e\u200f\u061c\u{e0020}-\u{e007f}]|\u200d/gu;
/** A phone puts these around a name that is copied. One that is not closed would turn the text after it. */
const DIRECTION_BRACKETS = /[\u202a-\u202c\u2066-\u2069]/g;

/** The name with its spacing tidied. Undefined if it is too long, is invisible, or has control characters. */
export function tidyName(typed: string): string | undefined {
  const name = typed.normalize("NFC").replace(DIRECTION_BRACKETS, "").replace(/\s+/g, " ").trim();
  const fits = [...name].length <= LONGEST_NAME && /[\p{L}\p{N}\p{S}]/u.test(comparableName(name));
  return fits && !/\p{C}/u.test(name.replace(SPELLING_MARKS, "")) ? name : undefined;
}

export function isSameName(one: string, other: string): boolean {
  return comparableName(one) === comparableName(other);
}

export function comparableName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, "");
}

export function changeGuest(
  step: NightStep,
  { id, name, key, left, lossLimit }: Guest,
  changes: Partial<Guest>,
): NightStep {
  return recordFacts(step, { kind: "guest", guest: { id, name, key, left, lossLimit, ...changes } });
}

/** A guest who comes back gets their own seat and balance, and no new starting chips. */
export function seatGuest(before: NightStep, typed: string, key: string | null): NightStep | Refusal {
  const { night } = before;
  const name = tidyName(typed);
  const own = night.seats.find((seat) =>
    key === null ? seat.left && isSameName(seat.name, name ?? "") : seat.key === key,
  );
  if (own && !own.left) return before;
  if (present(night).length >= MOST_SEATS) return refuse("table-full");
  if (own) return changeGuest(before, own, { left: false });
  if (!name) return refuse("bad-name");
  if (night.seats.some((seat) => isSameName(seat.name, name))) return refuse("name-taken");
  const step = makeSpaceForGuest(before);
  if ("refused" in step) return step;

  const id = night.lastSeat + 1;
  const seated = recordFacts(step, { kind: "guest", guest: { id, name, key, left: false, lossLimit: null } });
  const buys = seatOf(seated.night, id)?.plays && night.scoring === "chips";
  return buys ? recordFacts(seated, { kind: "bought", seat: id, amount: night.startingChips }) : seated;
}

/** When the list of guests is full, one who left without playing is dropped from it. */
function makeSpaceForGuest(step: NightStep): NightStep | Refusal {
  const { night } = step;
  if (night.seats.length < MOST_GUESTS) return step;
  const idle = night.seats.find((seat) => seat.left && !hasPlayed(night, seat));
  return idle ? recordFacts(step, { kind: "forgotten", seat: idle.id }) : refuse("too-many-guests");
}

function hasPlayed({ round, settled, style }: Night, seat: Seat): boolean {
  if (style === "tournament") return seat.plays;
  const rounds = [round, ...settled.map((each) => each.round)];
  const hasStaked = rounds.some(
    ({ bets, bank }) => bank?.seat === seat.id || bets.some((bet) => bet.seat === seat.id),
  );
  return hasStaked || seat.lastBets.length > 0 || seat.balance !== seat.bought;
}

/** `isSomeoneElse` tells the season that earlier nights under the old name were another guest's. */
export function renameGuest(
  step: NightStep,
  seat: Seat,
  typed: string,
  isSomeoneElse: boolean,
): NightStep | Refusal {
  const name = tidyName(typed);
  if (!name) return refuse("bad-name");
  if (step.night.seats.some((other) => other.id !== seat.id && isSameName(other.name, name)))
    return refuse("name-taken");
  return name === seat.name
    ? step
    : recordFacts(step, { kind: "renamed", seat: seat.id, name, isSomeoneElse });
}

/** Gives the seat to the phone with this key. A phone holds one seat, so it loses any other. */
export function handOverSeat(before: NightStep, seat: Seat, key: string): NightStep {
  const old = before.night.seats.find((other) => other.key === key);
  return changeGuest(old ? changeGuest(before, old, { key: null }) : before, seat, { key, left: false });
}
