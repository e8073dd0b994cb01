import { type NightStep, recordFacts } from "./ledger.js";
import { type Guest, isRunning, MOST_SEATS, present, type Seat } from "./night.js";
import { type Refusal, refuse } from "./refusal.js";

export const LONGEST_NAME = 20;

/** The name with its spacing tidied. Undefined if it is too long, is invisible, or has control characters. */
export function tidyName(typed: string): string | undefined {
  const name = typed.normalize("NFC").replace(/\s+/g, " ").trim();
  const fits = [...name].length <= LONGEST_NAME && /[\p{L}\p{N}\p{S}]/u.test(comparableName(name));
  // U+200D is a control character too, but emoji need it.
  return fits && !/\p{C}/u.test(name.replaceAll("\u200d", "")) ? name : undefined;
}

export function isSameName(one: string, other: string): boolean {
  return comparableName(one) === comparableName(other);
}

function comparableName(name: string): string {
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
export function seatGuest(step: NightStep, typed: string, key: string | null): NightStep | Refusal {
  const { night } = step;
  const name = tidyName(typed);
  const own = night.seats.find((seat) =>
    key === null ? seat.left && isSameName(seat.name, name ?? "") : seat.key === key,
  );
  if (own && !own.left) return step;
  // Guests who have left stay in the standings, so there is a second limit that counts them too.
  if (present(night).length >= MOST_SEATS || (!own && night.seats.length >= 2 * MOST_SEATS))
    return refuse("table-full");
  if (own) return changeGuest(step, own, { left: false });
  if (!name) return refuse("bad-name");
  if (night.seats.some((seat) => isSameName(seat.name, name))) return refuse("name-taken");

  const id = Math.max(0, ...night.seats.map((seat) => seat.id)) + 1;
  const seated = recordFacts(step, { kind: "guest", guest: { id, name, key, left: false, lossLimit: null } });
  const buys = isRunning(night) && night.scoring === "chips";
  return buys ? recordFacts(seated, { kind: "bought", seat: id, amount: night.startingChips }) : seated;
}

/** Gives the seat to the phone with this key. A phone holds one seat, so it loses any other. */
export function handOverSeat(before: NightStep, seat: Seat, key: string): NightStep {
  const old = before.night.seats.find((other) => other.key === key);
  return changeGuest(old ? changeGuest(before, old, { key: null }) : before, seat, { key, left: false });
}
