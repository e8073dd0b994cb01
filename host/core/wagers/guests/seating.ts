import type { NightStep } from "../ledger.js";
import { nightToComeFor, recordFacts } from "../ledger.js";
import { betsOf, everyone, MOST_SEATS, present, seatOf } from "../night.js";
import type { Refusal } from "../refusal.js";
import { refuse } from "../refusal.js";
import type { Guest, Night, Seat } from "../schema.js";
import { isSameName, tidyName } from "./names.js";

/** Guests who have left stay in the standings, so there is a second limit that counts them too. */
const MOST_GUESTS = 2 * MOST_SEATS;

/** What lasts of a seat when the night is over. */
export function guestOf({ id, person, name, key, left, lossLimit }: Guest): Guest {
  return { id, person, name, key, left, lossLimit };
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
export function knownGuests(night: Night): Guest[] {
  return everyone(night).filter(({ person }) => !night.season.merged.some(({ from }) => from === person));
}

export function holderOf(night: Night, key: string): Guest | undefined {
  return everyone(night).find((guest) => guest.key === key);
}

/** A phone seats the person whom it holds, or a new one. Only the dealer, whose key is null, can seat anyone. */
export function joinTable(step: NightStep, typed: string, key: string | null): NightStep | Refusal {
  const { night } = step;
  const [own, namesake] = [key === null ? undefined : holderOf(night, key), guestNamed(night, typed)];
  const isSeated = (guest: Guest): boolean => seatOf(night, guest.id)?.left === false;
  if (own && (isSeated(own) || own === namesake || typed === "")) return seatGuest(step, own);
  if (namesake) return key === null && !isSeated(namesake) ? seatGuest(step, namesake) : refuse("name-taken");
  const name = tidyName(typed);
  if (!name) return refuse("bad-name");
  const id = night.lastSeat + 1;
  return seatGuest(own ? changeGuest(step, own, { key: null }) : step, {
    id,
    person: id,
    name,
    key,
    left: false,
    lossLimit: null,
  });
}

/** A guest who comes back the same night gets their own seat and balance, and no new starting chips. */
export function seatGuest(before: NightStep, guest: Guest): NightStep | Refusal {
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
  const { scoring, seats, startingChips: amount } = step.night;
  const buyers =
    scoring === "chips" && !step.night.ended
      ? seats.filter(({ plays, bought }) => plays && bought === 0)
      : [];
  return recordFacts(step, ...buyers.map(({ id }) => ({ kind: "bought", seat: id, amount }) as const));
}

/** When the list of guests is full, one who left without playing is dropped from it. */
function makeSpaceForGuest(step: NightStep): NightStep | Refusal {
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
export function handOverGuest(before: NightStep, guest: Guest, key: string): NightStep | Refusal {
  const old = holderOf(before.night, key);
  return seatGuest(old && old.id !== guest.id ? changeGuest(before, old, { key: null }) : before, {
    ...guest,
    key,
  });
}
