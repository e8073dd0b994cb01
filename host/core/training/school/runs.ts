// A trainee's latest drills, lessons and tests. One that was taken under the wrong name can be moved.

import type { Drill } from "../drills/all.js";
import { caseOf } from "../drills/questions.js";
import { addTallies, addToTally, DAY_MS, NO_TALLY } from "./progress.js";
import type { CaseRecord, Progress, Run, Tally, Trainee, TraineeFact, UnitResult } from "./schema.js";

const MOST_RUNS = 6;

export function tallyOfRun({ cases }: Run): Tally {
  return Object.values(cases).reduce((sum, tally) => addTallies(sum, tally), NO_TALLY);
}

/** A run with no answers gives way, so that it pushes no other out. */
export function openRun(runs: readonly Run[], kind: Run["kind"], began: number): Run[] {
  return [...runs.filter((run) => tallyOfRun(run).asked > 0), { kind, began, cases: {} }].slice(-MOST_RUNS);
}

export function addToRun(
  run: Run,
  { decision, inExam, part }: Extract<TraineeFact, { kind: "graded" }>,
): Run {
  // An earlier release noted no drills, so its answers may follow an exam that they are no part of.
  if (inExam !== (run.kind === "exam") || Boolean(part) !== (run.kind === "audition")) return run;
  const name = caseOf(decision.question);
  return { ...run, cases: { ...run.cases, [name]: addToTally(run.cases[name] ?? NO_TALLY, decision) } };
}

/** A pass is never replaced by a failure. */
export function withUnit(units: Trainee["units"], drill: Drill, result: UnitResult): Trainee["units"] {
  return units[drill]?.passed && !result.passed ? units : { ...units, [drill]: result };
}

/** The two records after the run that began then has gone from one to the other. Undefined if there is no such run. */
export function moveRun(from: Trainee, to: Trainee, began: number): [Trainee, Trainee] | undefined {
  const isMoved = (each: { readonly began: number }): boolean => each.began === began;
  if (![...from.runs, ...from.exams, ...from.auditions].some(isMoved)) return undefined;
  const split = <Item extends { readonly began: number }>(
    source: readonly Item[],
    target: readonly Item[],
  ): [Item[], Item[]] => [
    source.filter((each) => !isMoved(each)),
    [...target, ...source.filter(isMoved)].sort((one, other) => one.began - other.began),
  ];
  const [exams, auditions, runs] = [
    split(from.exams, to.exams),
    split(from.auditions, to.auditions),
    split(from.runs, to.runs),
  ];
  const source = { ...from, exams: exams[0], auditions: auditions[0], runs: runs[0] };
  const target = { ...to, exams: exams[1], auditions: auditions[1], runs: runs[1] };
  const run = from.runs.find(isMoved);
  if (!run) return [source, target];

  const drill = run.kind as Drill;
  const { [drill]: held, ...otherUnits } = from.units;
  const isHeld = run.unit && held?.at === run.unit.made.at;
  return [
    {
      ...source,
      progress: shiftProgress(from.progress, run, -1),
      units: isHeld
        ? { ...otherUnits, ...(run.unit?.replaced && { [drill]: run.unit.replaced }) }
        : from.units,
    },
    {
      ...target,
      progress: shiftProgress(to.progress, run, 1),
      units: run.unit ? withUnit(to.units, drill, run.unit.made) : to.units,
      runs: target.runs.map((each) =>
        each.unit && isMoved(each)
          ? { ...each, unit: { made: each.unit.made, ...(to.units[drill] && { replaced: to.units[drill] }) } }
          : each,
      ),
    },
  ];
}

function shiftProgress({ total, cases, days }: Progress, run: Run, sign: 1 | -1): Progress {
  const shifted = Object.entries(run.cases).map(([name, tally]): [string, CaseRecord] => {
    const old = cases[name] ?? {
      ...NO_TALLY,
      last: tally.right < tally.asked ? "missed" : "good",
      run: 0,
      at: run.began,
      turn: total.asked,
    };
    const sum = addTallies(old, tally, sign);
    return [
      name,
      { ...old, ...sum, last: old.last === "missed" && sum.right === sum.asked ? "good" : old.last },
    ];
  });
  const day = Math.floor(run.began / DAY_MS);
  const ofDay = {
    day,
    ...addTallies(days.find((each) => each.day === day) ?? NO_TALLY, tallyOfRun(run), sign),
  };
  return {
    total: addTallies(total, tallyOfRun(run), sign),
    cases: Object.fromEntries(
      Object.entries({ ...cases, ...Object.fromEntries(shifted) }).filter(([, { asked }]) => asked > 0),
    ),
    days: [...days.filter((each) => each.day !== day), ofDay]
      .filter(({ asked }) => asked > 0)
      .sort((one, other) => one.day - other.day),
  };
}
