// What the host can put right about people and nights.

import type { NightStep } from "../ledger.js";
import { nightToComeFor, recordFacts } from "../ledger.js";
import type { Terms } from "../night.js";
import { isRunning, present, seatOf } from "../night.js";
import type { Refusal } from "../refusal.js";
import { refuse } from "../refusal.js";
import type { Guest, Seat } from "../schema.js";
import { checkGame } from "../start-night.js";
import { tidyName } from "./names.js";
import {
  changeGuest,
  giveStartingChips,
  guestNamed,
  guestOf,
  isIdle,
  knownGuests,
  seatGuest,
} from "./seating.js";

/** A name that is someone's who is not at the table says that the two are one person. */
export function renameGuest(
  step: NightStep,
  guest: Guest,
  typed: string,
  isSomeoneElse: boolean,
): NightStep | Refusal {
  const name = tidyName(typed);
  if (!name) return refuse("bad-name");
  const namesake = guestNamed(step.night, name);
  if (namesake?.id === guest.id) return name === guest.name ? step : changeGuest(step, guest, { name });
  if (namesake && seatOf(step.night, namesake.id)?.left === false) return refuse("name-taken");
  const seat = seatOf(step.night, guest.id);
  if (isSomeoneElse && seat) return giveSeatToAnother(step, seat, name, namesake);
  return namesake ? mergePeople(step, guest.person, namesake.person) : changeGuest(step, guest, { name });
}

/** The seat and its phone become another person's. A night that is over stays with the one who played it. */
function giveSeatToAnother(
  step: NightStep,
  seat: Seat,
  name: string,
  namesake: Guest | undefined,
): NightStep | Refusal {
  const { night } = step;
  const id = night.lastSeat + 1;
  if (!isRunning(night)) {
    const other = namesake ?? { id, person: id, name, left: false, lossLimit: null };
    return seatGuest(changeGuest(step, seat, { key: null, left: true }), { ...other, key: seat.key });
  }
  const regular = { ...guestOf(seat), id, key: null };
  const renamed = changeGuest(recordFacts(step, { kind: "regular", guest: regular }), seat, {
    person: id,
    name: namesake ? seat.name : name,
  });
  return namesake ? mergePeople(renamed, id, namesake.person) : renamed;
}

/** `from` becomes `into`, with all of their nights. The seat that has played tonight is the one that stays. */
export function mergePeople(before: NightStep, from: number, into: number): NightStep | Refusal {
  const { night } = before;
  const [source, target] = [from, into].map((person) =>
    knownGuests(night).find((guest) => guest.person === person),
  );
  if (!source || !target || from === into) return refuse("no-such-person");
  const hasPlayed = ({ id }: Guest): boolean =>
    night.seats.some((seat) => seat.id === id && !isIdle(night, seat));
  const isSeated = ({ id }: Guest): boolean => seatOf(night, id)?.left === false;
  if (hasPlayed(source) && hasPlayed(target) && isRunning(night)) return refuse("both-playing");

  const keepsSource = !hasPlayed(target) && (hasPlayed(source) || isSeated(source));
  const [kept, dropped] = keepsSource ? [source, target] : [target, source];
  const season = { ...night.season, merged: [...night.season.merged, { from, into }] };
  const step = hasPlayed(dropped)
    ? changeGuest(before, dropped, { name: target.name, key: null, left: true })
    : recordFacts(before, { kind: "forgotten", seat: dropped.id });
  const key = (isSeated(target) && !isSeated(source) ? target.key : source.key) ?? target.key ?? source.key;
  const left = !isSeated(source) && !isSeated(target);
  return changeGuest(recordFacts(step, { kind: "season", season }), kept, {
    person: into,
    name: target.name,
    key,
    left,
  });
}

/** Takes a guest out of a night that is over, or puts them back. */
export function takeOut(step: NightStep, night: number, person: number, isOut: boolean): NightStep | Refusal {
  const { season } = step.night;
  if (night < 1 || night >= nightToComeFor(step.night))
    return refuse(night === step.night.number ? "night-running" : "no-such-night");
  const others = season.takenOut.filter((each) => each.night !== night || each.person !== person);
  return recordFacts(step, {
    kind: "season",
    season: { ...season, takenOut: isOut ? [...others, { night, person }] : others },
  });
}

/** The night that is running, or else the next, is the new season's first. */
export function startSeason(step: NightStep): NightStep {
  const { season } = step.night;
  const first = nightToComeFor(step.night);
  if (first <= (season.starts.at(-1) ?? 1)) return step;
  return recordFacts(step, { kind: "season", season: { ...season, starts: [...season.starts, first] } });
}

/** Takes up the last night again, as it was when it was ended. */
export function resumeNight(before: NightStep, terms: Terms, midCoup: boolean): NightStep | Refusal {
  const { night } = before;
  if (isRunning(night)) return refuse("night-running");
  if (!isRunning({ ...night, ended: false })) return refuse("played-out");
  const refusal = checkGame(night, terms.game) ?? (midCoup ? refuse("mid-coup") : undefined);
  if (refusal) return refusal;
  let step = recordFacts(before, { kind: "resumed" });
  // Those who came after the end are seated afresh, and so get their chips.
  for (const seat of present(night).filter(({ plays }) => !plays))
    step = recordFacts(
      step,
      { kind: "forgotten", seat: seat.id },
      { kind: "guest", guest: guestOf(seat) },
      { kind: "arrived", seat: seat.id },
    );
  return giveStartingChips(step);
}
