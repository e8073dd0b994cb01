import type { Outcome } from "../dealing/announcements.js";
import { winnersOf } from "../dealing/result.js";
import type { Winner } from "../rules/coup.js";
import {
  applySchoolFact,
  MOST_TRAINEES,
  NO_SCHOOL,
  type School,
  type Trainee,
} from "../training/school/school.js";
import { isSameName, tidyName } from "../wagers/guests/seating.js";
import type { RoomRecord, TrainingRecord } from "./records.js";

/** More than a shoe has, since any result of the open shoe can be taken back. */
const MOST_RECENT = 200;
/** No table makes as many cases for one trainee, or as many mistakes in one exam or audition. */
const [MOST_CASES, MOST_MISTAKES] = [1000, 2000];

export interface RecentResult {
  readonly id: number;
  readonly shoe: number;
  readonly coup: number;
  readonly winners: readonly Winner[];
}

export interface Played {
  /** The results that stand. */
  readonly coups: number;
  readonly recent: readonly RecentResult[];
}

/** All that one table has told the room, added up. */
export interface Totals {
  readonly real: Played;
  readonly virtual: Played;
  readonly school: School;
  /** Records that could not be read, or were past a limit. */
  readonly uncounted: number;
}

const NOTHING_PLAYED: Played = { coups: 0, recent: [] };

export const NO_TOTALS: Totals = {
  real: NOTHING_PLAYED,
  virtual: NOTHING_PLAYED,
  school: NO_SCHOOL,
  uncounted: 0,
};

/** `record` is undefined if it could not be read. `mayEnrol` is false when the room holds all the trainees it can. */
export function addRecord(totals: Totals, record: RoomRecord | undefined, mayEnrol: boolean): Totals {
  if (record && record.source !== "training")
    return { ...totals, [record.source]: addOutcome(totals[record.source], record.outcome) };
  const school = record && addTraining(totals.school, record, mayEnrol);
  return school ? { ...totals, school } : { ...totals, uncounted: totals.uncounted + 1 };
}

function addOutcome(played: Played, outcome: Outcome): Played {
  const { coups, recent } = played;
  if (outcome.type === "retracted") {
    const index = recent.findLastIndex(({ id }) => id === outcome.id);
    return index < 0 ? played : { coups: coups - 1, recent: recent.filter((_, at) => at !== index) };
  }
  const { id, shoe, coup } = outcome;
  const winners = winnersOf(outcome).map(([, winner]) => winner);
  return { coups: coups + 1, recent: [...recent.slice(1 - MOST_RECENT), { id, shoe, coup, winners }] };
}

/** Applies the fact as its own table did, but finds the trainee by name. Undefined if it cannot be counted. */
function addTraining(school: School, record: TrainingRecord, mayEnrol: boolean): School | undefined {
  const { fact, trainee: name } = record;
  if (!("id" in fact)) return undefined;
  const known = school.trainees.find((trainee) => isSameName(trainee.name, name));
  if (!known && (!mayEnrol || school.trainees.length >= MOST_TRAINEES)) return undefined;
  const id = known?.id ?? Math.max(0, ...school.trainees.map((trainee) => trainee.id)) + 1;
  const enrolled = known ? school : applySchoolFact(school, { kind: "trainee", id, name, key: null });
  const next = applySchoolFact(enrolled, { ...fact, id });
  return next.trainees.every((trainee) => trainee.id !== id || isWithinLimits(trainee)) ? next : undefined;
}

function isWithinLimits({ name, progress, exams, auditions }: Trainee): boolean {
  const underWay = [...exams.slice(-1), ...(auditions.at(-1)?.parts ?? [])];
  return (
    tidyName(name) === name &&
    Object.keys(progress.cases).length <= MOST_CASES &&
    underWay.every(({ mistakes }) => mistakes.length <= MOST_MISTAKES)
  );
}
