import type { UnitResults } from "../training/school/course.js";
import type { CaseRecord, Progress, Tally } from "../training/school/progress.js";
import type { School, Trainee } from "../training/school/school.js";
import { comparableName } from "../wagers/guests/seating.js";

/** One person's work at all the tables. */
export interface RoomTrainee extends Trainee {
  readonly tables: readonly string[];
}

/** Joins the tables' classes, given by table name. Trainees with the same name are one person. */
export function joinClasses(schools: Iterable<readonly [string, School]>): RoomTrainee[] {
  const people = new Map<string, RoomTrainee>();
  for (const [table, { trainees }] of schools) {
    for (const trainee of trainees) {
      const name = comparableName(trainee.name);
      const known = people.get(name);
      const own = { ...trainee, id: people.size + 1, tables: [table] };
      people.set(name, known ? joinTrainees(known, own) : own);
    }
  }
  return [...people.values()];
}

/** Each field is named, so that a new one does not compile until it is said how to join it. */
function joinTrainees(one: RoomTrainee, other: RoomTrainee): RoomTrainee {
  return {
    id: one.id,
    name: one.name,
    key: null,
    onRoster: false,
    tables: [...one.tables, ...other.tables],
    progress: joinProgress(one.progress, other.progress),
    units: joinUnits(one.units, other.units),
    exams: joinInOrder(one.exams, other.exams),
    auditions: joinInOrder(one.auditions, other.auditions),
  };
}

function joinInOrder<Item extends { began: number }>(one: readonly Item[], other: readonly Item[]): Item[] {
  return [...one, ...other].sort((first, second) => first.began - second.began);
}

/** As at one table, a pass is never replaced by a failure. Otherwise the later try stands. */
function joinUnits(one: UnitResults, other: UnitResults): UnitResults {
  const tries = [...Object.entries(one), ...Object.entries(other)];
  tries.sort(([, first], [, second]) => Number(first.passed) - Number(second.passed) || first.at - second.at);
  return Object.fromEntries(tries);
}

function joinProgress(one: Progress, other: Progress): Progress {
  const cases = { ...one.cases };
  for (const [name, record] of Object.entries(other.cases)) {
    const known = cases[name];
    cases[name] = known ? joinCases(known, record) : record;
  }
  const days = new Map(one.days.map((day) => [day.day, day]));
  for (const day of other.days) {
    const known = days.get(day.day);
    days.set(day.day, known ? { ...day, ...addTallies(known, day) } : day);
  }
  return {
    total: addTallies(one.total, other.total),
    cases,
    days: [...days.values()].sort((first, second) => first.day - second.day),
  };
}

/** How the last answer went is taken from the table where it was given. */
function joinCases(one: CaseRecord, other: CaseRecord): CaseRecord {
  return { ...(one.at > other.at ? one : other), ...addTallies(one, other) };
}

function addTallies(one: Tally, other: Tally): Tally {
  return {
    asked: one.asked + other.asked,
    right: one.right + other.right,
    hints: one.hints + other.hints,
    ms: one.ms + other.ms,
  };
}
