import { auditionVerdict } from "../training/school/audition.js";
import type { Sitting } from "../training/school/classroom.js";
import { sumOfHome } from "../training/school/home-practice.js";
import { accuracyOf, addTallies, NO_TALLY, secondsOf, weakest } from "../training/school/progress.js";
import type { Tally, Trainee } from "../training/school/schema.js";
import { standingAudition, standingExam, verdictOf } from "../training/school/school.js";
import { sumOf } from "../wagers/chips.js";
import type { ClassList, Summary } from "./schema.js";

/** Each field is picked by name, so that a browser's key, a seed or an instructor's note cannot slip in. */
export function summaryOf(
  { id, name, progress, units, exams, auditions, home }: Trainee,
  pagesUrl: string | null,
): Summary {
  const [exam, audition] = [standingExam({ exams }), standingAudition({ auditions })];
  const cases = Object.entries(progress.cases).map(([each, { asked, right, ms, last }]) => [
    each,
    [asked, right, ms, last === "slow"],
  ]);
  return {
    name,
    url: pagesUrl && `${pagesUrl}class?trainee=${id}`,
    total: progress.total,
    cases: Object.fromEntries(cases),
    units: Object.entries(units).flatMap(([drill, { passed }]) => (passed ? [drill] : [])),
    exam: exam ? { began: exam.began, verdict: verdictOf(exam), isPractice: exam.isPractice } : null,
    attempts: exams.length,
    home: sumOfHome(home),
    audition: audition ? { began: audition.began, verdict: auditionVerdict(audition) } : null,
  };
}

/** One trainee at one table. `summary` is undefined if the broker lacks it. */
export interface Attendance extends Omit<ClassList[number], "id"> {
  readonly table: string;
  readonly summary: Summary | undefined;
}

/** A person's line in a class overview, from their summaries at one table or at several. */
export function overviewOf(
  name: string,
  summaries: readonly Summary[],
  sitting: ClassList[number]["sitting"] = null,
) {
  const total = summaries.reduce((sum, summary) => addTallies(sum, summary.total), NO_TALLY);
  const cases: Record<string, Tally & { last: "slow" | "good" }> = {};
  for (const summary of summaries)
    for (const [each, [asked, right, ms, isSlow]] of Object.entries(summary.cases)) {
      const last = isSlow ? "slow" : (cases[each]?.last ?? "good");
      cases[each] = { ...addTallies(cases[each] ?? NO_TALLY, { asked, right, ms, hints: 0 }), last };
    }
  const latestOf = (kind: "exam" | "audition") =>
    summaries
      .flatMap((summary) => summary[kind] ?? [])
      .sort(
        (one, other) =>
          Number(one.isPractice ?? false) - Number(other.isPractice ?? false) || other.began - one.began,
      )
      .at(0);
  const standingIn = (kind: "exam" | "audition") =>
    sitting === kind ? ("sitting" as const) : (latestOf(kind)?.verdict ?? null);
  return {
    name,
    decisions: total.asked,
    accuracy: Math.round(1000 * accuracyOf(total)) / 10,
    seconds: Math.round(10 * secondsOf(total)) / 10,
    hints: total.hints,
    weakest: weakest({ cases }, 3).map(([each]) => each),
    exam: standingIn("exam"),
    units: [...new Set(summaries.flatMap(({ units }) => units))],
    audition: standingIn("audition"),
    isPracticeExam: latestOf("exam")?.isPractice ?? false,
    attempts: sumOf(summaries, ({ attempts }) => attempts),
    homeDecisions: sumOf(summaries, ({ home }) => home.total.asked),
    homeUnits: [...new Set(summaries.flatMap(({ home }) => home.units))],
  };
}
export type Overview = ReturnType<typeof overviewOf>;

export function sittingOf(id: number, sitting: Sitting): ClassList[number]["sitting"] {
  return (["exam", "audition"] as const).find((kind) => sitting[kind].includes(id)) ?? null;
}

/** The line of a trainee at this table. */
export function overviewAtTable(
  trainee: Trainee,
  sitting: Sitting = { exam: [], audition: [] },
): Overview & { id: number } {
  const { id, name } = trainee;
  return { id, ...overviewOf(name, [summaryOf(trainee, null)], sittingOf(id, sitting)) };
}
