// A trainee's latest drills, lessons and tests. One that was taken under the wrong name can be moved.

import type { Drill } from "../drills/all.js";
import { caseOf } from "../drills/questions.js";
import { addTallies, addToTally, DAY_MS, NO_TALLY } from "./progress.js";
import type { FactOf, Run, Tally, Trainee, UnitResult } from "./schema.js";

const MOST_RUNS = 6;

type Begun = Pick<Run, "began">;

export function tallyOfRun({ cases }: Run): Tally {
  return Object.values(cases).reduce((sum, tally) => addTallies(sum, tally), NO_TALLY);
}

/** A run with no answers gives way, so that it pushes no other out. */
export function openRun(runs: readonly Run[], kind: Run["kind"], began: number): Run[] {
  return [...runs.filter((run) => tallyOfRun(run).asked > 0), { kind, began, cases: {} }].slice(-MOST_RUNS);
}

export function addToRun(run: Run, { decision, inExam, part }: FactOf<"graded">): Run {
  // An earlier release noted no drills, so its answers may follow an exam that they are no part of.
  if (inExam !== (run.kind === "exam") || Boolean(part) !== (run.kind === "audition")) return run;
  const name = caseOf(decision.question);
  return { ...run, cases: { ...run.cases, [name]: addToTally(run.cases[name] ?? NO_TALLY, decision) } };
}

/** The record with a new try at a unit, which this run made. A pass is never replaced by a failure. */
export function withUnit(trainee: Trainee, drill: Drill, made: UnitResult, run: Run | undefined): Trainee {
  const replaced = trainee.units[drill];
  const unit = { made, ...(replaced && { replaced }) };
  return {
    ...trainee,
    units: replaced?.passed && !made.passed ? trainee.units : { ...trainee.units, [drill]: made },
    runs: trainee.runs.map((each) => (each === run && each.kind === drill ? { ...each, unit } : each)),
  };
}

/** The two records after the run that began then has gone from one to the other. Undefined if there is no such run. */
export function moveRun(from: Trainee, to: Trainee, began: number): [Trainee, Trainee] | undefined {
  const isMoved = (each: Begun): boolean => each.began === began;
  if (![...from.runs, ...from.exams, ...from.auditions].some(isMoved)) return undefined;
  const split = <Item extends Begun>(source: readonly Item[], target: readonly Item[]): [Item[], Item[]] => [
    source.filter((each) => !isMoved(each)),
    [...target, ...source.filter(isMoved)].sort((one, other) => one.began - other.began),
  ];
  const exams = split(from.exams, to.exams);
  const auditions = split(from.auditions, to.auditions);
  const runs = split(from.runs, to.runs);
  const run = from.runs.find(isMoved);
  const source = shiftRun({ ...from, exams: exams[0], auditions: auditions[0], runs: runs[0] }, run, -1);
  const target = shiftRun({ ...to, exams: exams[1], auditions: auditions[1], runs: runs[1] }, run, 1);
  if (!run?.unit) return [source, target];

  const drill = run.kind as Drill;
  return [withoutUnit(source, drill, run.unit), withUnit(target, drill, run.unit.made, run)];
}

/** Takes a try at a unit out of a record. What it replaced takes its place, also behind a later try. */
function withoutUnit(trainee: Trainee, drill: Drill, { made, replaced }: NonNullable<Run["unit"]>): Trainee {
  const { [drill]: held, ...others } = trainee.units;
  const units = held?.at === made.at ? { ...others, ...(replaced && { [drill]: replaced }) } : trainee.units;
  const runs = trainee.runs.map((run) =>
    run.unit?.replaced?.at === made.at ? { ...run, unit: { ...run.unit, replaced } } : run,
  );
  return { ...trainee, units, runs };
}

/** Adds a run's answers to a trainee's progress, or takes them out. */
function shiftRun(trainee: Trainee, run: Run | undefined, sign: 1 | -1): Trainee {
  if (!run) return trainee;
  const { total, days } = trainee.progress;
  const cases = { ...trainee.progress.cases };
  for (const [name, tally] of Object.entries(run.cases)) {
    const last = tally.right < tally.asked ? "missed" : "good";
    const old = cases[name] ?? { ...NO_TALLY, last, run: 0, at: run.began, turn: total.asked };
    const sum = addTallies(old, tally, sign);
    cases[name] = {
      ...old,
      ...sum,
      last: old.last === "missed" && sum.right === sum.asked ? "good" : old.last,
    };
    if (sum.asked <= 0) delete cases[name];
  }
  const [day, moved] = [Math.floor(run.began / DAY_MS), tallyOfRun(run)];
  const ofDay = { day, ...addTallies(days.find((each) => each.day === day) ?? NO_TALLY, moved, sign) };
  const newDays = [...days.filter((each) => each.day !== day), ofDay]
    .filter(({ asked }) => asked > 0)
    .sort((one, other) => one.day - other.day);
  return { ...trainee, progress: { total: addTallies(total, moved, sign), cases, days: newDays } };
}
