// What the host can put right about people and nights.

import { type NightStep, recordFacts } from "../ledger.js";
import { canResume, isRunning, isSeated, nightToComeFor, seatOf, type Terms } from "../night.js";
import { type Attempt, refuse } from "../refusal.js";
import type { RenameAction } from "../requests.js";
import type { Fact, Guest, SeasonEdits, Seat } from "../schema.js";
import { checkGame } from "../start-night.js";
import { tidyName } from "./names.js";
import {
  changeGuest,
  giveStartingChips,
  guestNamed,
  guestOf,
  isIdle,
  knownGuests,
  newGuest,
  seatGuest,
} from "./seating.js";

/** A name that is someone's who is not at the table says that the two are one person. */
export function renameGuest(step: NightStep, guest: Guest, action: RenameAction): Attempt {
  const name = tidyName(action.name);
  if (!name) return refuse("bad-name");
  const namesake = guestNamed(step.night, name);
  if (namesake?.id === guest.id) return name === guest.name ? step : changeGuest(step, guest, { name });
  if (namesake && isSeated(step.night, namesake.id)) return refuse("name-taken");
  const seat = seatOf(step.night, guest.id);
  if (action.isSomeoneElse && seat) return giveSeatToAnother(step, seat, name, namesake);
  return namesake ? mergePeople(step, guest.person, namesake.person) : changeGuest(step, guest, { name });
}

/** The seat and its phone become another person's. A night that is over stays with the one who played it. */
function giveSeatToAnother(step: NightStep, seat: Seat, name: string, namesake?: Guest): Attempt {
  const { night } = step;
  if (!isRunning(night)) {
    const other = { ...(namesake ?? newGuest(night, name, null)), key: seat.key };
    return seatGuest(changeGuest(step, seat, { key: null, left: true }), other);
  }
  const id = night.lastSeat + 1;
  const remembered = recordFacts(step, { kind: "regular", guest: { ...guestOf(seat), id, key: null } });
  const renamed = changeGuest(remembered, seat, { person: id, name: namesake ? seat.name : name });
  return namesake ? mergePeople(renamed, id, namesake.person) : renamed;
}

/** `from` becomes `into`, with all of their nights. The seat that has played tonight is the one that stays. */
export function mergePeople(before: NightStep, from: number, into: number): Attempt {
  const { night } = before;
  const source = knownGuests(night).find(({ person }) => person === from);
  const target = knownGuests(night).find(({ person }) => person === into);
  if (!source || !target || from === into) return refuse("no-such-person");
  const hasPlayed = ({ id }: Guest): boolean =>
    night.seats.some((seat) => seat.id === id && !isIdle(night, seat));
  if (hasPlayed(source) && hasPlayed(target) && isRunning(night)) return refuse("both-playing");

  const [isSourceSeated, isTargetSeated] = [isSeated(night, source.id), isSeated(night, target.id)];
  const keepsSource = !hasPlayed(target) && (hasPlayed(source) || isSourceSeated);
  const [kept, dropped] = keepsSource ? [source, target] : [target, source];
  const step = hasPlayed(dropped)
    ? changeGuest(before, dropped, { name: target.name, key: null, left: true })
    : recordFacts(before, { kind: "forgotten", seat: dropped.id });
  // Tonight's seat becomes the other person's. If it was taken out of this night, it stays out.
  const takenOut = night.season.takenOut.map((each) =>
    keepsSource && each.night === night.number && each.person === from ? { ...each, person: into } : each,
  );
  const merged = editSeason(step, { merged: [...night.season.merged, { from, into }], takenOut });
  const key = isTargetSeated && !isSourceSeated ? (target.key ?? source.key) : (source.key ?? target.key);
  const left = !isSourceSeated && !isTargetSeated;
  const lossLimit = kept.lossLimit ?? dropped.lossLimit;
  return changeGuest(merged, kept, { person: into, name: target.name, key, left, lossLimit });
}

function editSeason(step: NightStep, edits: Partial<SeasonEdits>): NightStep {
  return recordFacts(step, { kind: "season", season: { ...step.night.season, ...edits } });
}

/** Takes a guest out of a night that is over, or puts them back. */
export function takeOut(step: NightStep, night: number, person: number, isOut: boolean): Attempt {
  if (night < 1 || night >= nightToComeFor(step.night))
    return refuse(night === step.night.number ? "night-running" : "no-such-night");
  const others = step.night.season.takenOut.filter((each) => each.night !== night || each.person !== person);
  return editSeason(step, { takenOut: isOut ? [...others, { night, person }] : others });
}

/** The night that is running, or else the next, is the new season's first. */
export function startSeason(step: NightStep): NightStep {
  const { starts } = step.night.season;
  const first = nightToComeFor(step.night);
  return first > (starts.at(-1) ?? 1) ? editSeason(step, { starts: [...starts, first] }) : step;
}

/** Takes up the last night again, as it was when it was ended. */
export function resumeNight(before: NightStep, terms: Terms, midCoup: boolean): Attempt {
  const { night } = before;
  if (isRunning(night)) return refuse("night-running");
  if (!canResume(night)) return refuse("played-out");
  const refusal = checkGame(night, terms.game) ?? (midCoup ? refuse("mid-coup") : undefined);
  if (refusal) return refusal;
  // Those who came after the end are seated afresh, and so get their chips: now, or when they come back.
  const seatAfresh = (seat: Seat): Fact[] => [
    { kind: "forgotten", seat: seat.id },
    { kind: seat.left ? "regular" : "guest", guest: guestOf(seat) },
    { kind: "arrived", seat: seat.id },
  ];
  const latecomers = night.seats.filter(({ plays }) => !plays);
  return giveStartingChips(recordFacts(before, { kind: "resumed" }, ...latecomers.flatMap(seatAfresh)));
}
