import { type NightStep, recordFacts } from "../ledger.js";
import { betsOf, isSeated, MOST_SEATS, nightToComeFor, present, seatOf } from "../night.js";
import { type Attempt, refuse } from "../refusal.js";
import type { Guest, Night, Seat } from "../schema.js";
import { isSameName, tidyName } from "./names.js";

/** Guests who have left stay in the standings, so there is a second limit that counts them too. */
const MOST_GUESTS = 2 * MOST_SEATS;

/** What lasts of a seat when the night is over. */
export function guestOf({ id, person, name, key, left, lossLimit }: Guest): Guest {
  return { id, person, name, key, left, lossLimit };
}

export function newGuest({ lastSeat }: Night, name: string, key: string | null): Guest {
  return { id: lastSeat + 1, person: lastSeat + 1, name, key, left: false, lossLimit: null };
}

export function changeGuest(step: NightStep, guest: Guest, changes: Partial<Guest>): NightStep {
  const kind = seatOf(step.night, guest.id) ? "guest" : "regular";
  return recordFacts(step, { kind, guest: { ...guestOf(guest), ...changes } });
}

export function guestNamed(night: Night, typed: string): Guest | undefined {
  const name = tidyName(typed) ?? "";
  return knownGuests(night).find((guest) => isSameName(guest.name, name));
}

/** Everyone, once. After a merge, an ended night can have a second seat of the same person. */
export function knownGuests({ seats, regulars, season }: Night): Guest[] {
  return [...seats, ...regulars].filter(({ person }) => !season.merged.some(({ from }) => from === person));
}

export function holderOf({ seats, regulars }: Night, key: string): Guest | undefined {
  return [...seats, ...regulars].find((guest) => guest.key === key);
}

/** A phone seats the person whom it holds, or a new one. Only the dealer, whose key is null, can seat anyone. */
export function joinTable(step: NightStep, typed: string, key: string | null): Attempt {
  const { night } = step;
  const [own, namesake] = [key === null ? undefined : holderOf(night, key), guestNamed(night, typed)];
  if (own && (isSeated(night, own.id) || own === namesake || typed === "")) return seatGuest(step, own);
  if (namesake && (key !== null || isSeated(night, namesake.id))) return refuse("name-taken");
  if (namesake) return seatGuest(step, namesake);
  const name = tidyName(typed);
  if (!name) return refuse("bad-name");
  return seatGuest(own ? changeGuest(step, own, { key: null }) : step, newGuest(night, name, key));
}

/** A guest who comes back the same night gets their own seat and balance, and no new starting chips. */
export function seatGuest(before: NightStep, guest: Guest): Attempt {
  const old = seatOf(before.night, guest.id);
  if (old?.left !== false && present(before.night).length >= MOST_SEATS) return refuse("table-full");
  let step = old ? before : makeSpaceForGuest(before);
  if ("refused" in step) return step;
  if (old?.left !== false || old.key !== guest.key)
    step = recordFacts(step, { kind: "guest", guest: { ...guestOf(guest), left: false } });
  if (old?.hereFor !== nightToComeFor(step.night))
    step = recordFacts(step, { kind: "arrived", seat: guest.id });
  return giveStartingChips(step);
}

/** To each guest who plays, and has had none. */
export function giveStartingChips(step: NightStep): NightStep {
  const { scoring, ended, seats, startingChips: amount } = step.night;
  if (scoring === "points" || ended) return step;
  const buyers = seats.filter(({ plays, bought }) => plays && bought === 0);
  return recordFacts(step, ...buyers.map(({ id }) => ({ kind: "bought", seat: id, amount }) as const));
}

/** When the list of guests is full, one who left without playing is dropped from it. */
function makeSpaceForGuest(step: NightStep): Attempt {
  const { night } = step;
  if (night.seats.length < MOST_GUESTS) return step;
  const idle = night.seats.find((seat) => seat.left && isIdle(night, seat));
  if (!idle) return refuse("too-many-guests");
  return recordFacts(step, { kind: "forgotten", seat: idle.id }, { kind: "regular", guest: guestOf(idle) });
}

/** Whether the night would be the same without this seat. */
export function isIdle({ round }: Night, seat: Seat): boolean {
  return seat.turns === 0 && betsOf(round, seat.id).length === 0 && round.bank?.seat !== seat.id;
}

/** Gives a person to the phone with this key. A phone holds one person, so it loses any other. */
export function handOverGuest(before: NightStep, guest: Guest, key: string): Attempt {
  const old = holderOf(before.night, key);
  const step = old && old.id !== guest.id ? changeGuest(before, old, { key: null }) : before;
  return seatGuest(step, { ...guest, key });
}
