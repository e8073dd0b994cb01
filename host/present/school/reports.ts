import type { Card } from "../../core/rules/card.js";
import { SKILLS, TOP_GRADE } from "../../core/training/choices.js";
import { COUPS_A_DECK } from "../../core/training/lessons/exam-coups.js";
import { isPartPassed } from "../../core/training/school/audition.js";
import type { Unit } from "../../core/training/school/course.js";
import { missedMarks } from "../../core/training/school/marks.js";
import { accuracyOf, secondsOf } from "../../core/training/school/progress.js";
import type {
  Assessment,
  Audition,
  Exam,
  PartResult,
  PassMark,
  Tally,
} from "../../core/training/school/schema.js";
import { sayCards } from "../cards/card-lists.js";
import { type Language, PHRASES } from "../i18n/languages.js";
import { formatDecimal, formatNumber } from "../numbers.js";

export type ReportRow = [label: string, value: string];

export function sayScore(score: Tally, language: Language): string {
  return PHRASES[language].school.score(
    score.right,
    score.asked,
    formatDecimal(secondsOf(score), language),
    score.hints,
  );
}

/** With one decimal, or as many more as it takes to show which side of the mark the figure is on. */
function formatAgainstMark(figure: number, mark: number, language: Language): string {
  const showsSide = (digits: number): boolean =>
    Math.sign(Number(figure.toFixed(digits)) - mark) === Math.sign(Number(figure.toFixed(7)) - mark);
  return formatDecimal(figure, language, [1, 2, 3, 4, 5, 6].find(showsSide) ?? 7);
}

function sayAccuracy(tally: Tally, { accuracy }: PassMark, language: Language): string {
  const percent = formatAgainstMark(100 * accuracyOf(tally), accuracy, language);
  return PHRASES[language].school["accuracy-mark"](
    percent,
    tally.right,
    tally.asked,
    formatNumber(accuracy, language),
  );
}

function saySpeed(tally: Tally, { seconds }: PassMark, language: Language): string {
  const figure = formatAgainstMark(secondsOf(tally), seconds, language);
  return PHRASES[language].school["speed-mark"](figure, formatNumber(seconds, language));
}

function namesOfMissed(tally: Tally, mark: PassMark, language: Language): string[] {
  const { school } = PHRASES[language];
  return missedMarks(tally, mark).map((missed) => school[missed === "seconds" ? "speed" : missed]);
}

/** A row that names what failed the sitting, if anything did. */
function missedRow(names: readonly string[], language: Language): ReportRow[] {
  return names.length > 0 ? [[PHRASES[language].school.missed, names.join(", ")]] : [];
}

/** The rows of an exam's report. */
export function reportRows(exam: Exam, date: string, language: Language): ReportRow[] {
  const { plan, cards, coups, ms, tally, ending } = exam;
  const { school } = PHRASES[language];
  const done = school["coups-done"](coups, plan.coups, formatDecimal(ms / 60_000, language), plan.minutes);
  const isLate = ending === "out-of-time";
  const missed = [...(isLate ? [school["time-limit"]] : []), ...namesOfMissed(tally, plan, language)];
  return [
    ...missedRow(ending ? missed : [], language),
    [school.date, date],
    ...(exam.isPractice ? [[school.exam, school["is-practice"]] as ReportRow] : []),
    [
      school.cards,
      cards === "virtual" ? school.virtual(String(plan.seed ?? "")) : school.real(school[cards]),
    ],
    [school.coups, isLate ? `${done}. ${school["out-of-time"]}` : done],
    [school.accuracy, sayAccuracy(tally, plan, language)],
    [school.speed, saySpeed(tally, plan, language)],
    [school.pace, ms > 0 ? String(Math.round((coups * 3_600_000) / ms)) : "-"],
  ];
}

/** The rows at the head of an audition's report. */
export function auditionRows(
  { parts, seed, isComplete }: Audition,
  date: string,
  language: Language,
): ReportRow[] {
  const { school } = PHRASES[language];
  const missed = parts.flatMap(({ part, tally, mark }) =>
    namesOfMissed(tally, mark, language).map((name) => `${school[`part-${part}`]} (${name.toLowerCase()})`),
  );
  return [...missedRow(isComplete ? missed : [], language), [school.date, date], [school.seed, String(seed)]];
}

/** In an audition that was interrupted, only the parts before the last one begun have a verdict. */
export function partVerdict(
  { parts, isComplete }: Audition,
  result: PartResult,
): "passed" | "failed" | "unfinished" {
  const isOver = isComplete || parts.slice(parts.indexOf(result) + 1).some(({ tally }) => tally.asked > 0);
  if (!isOver) return "unfinished";
  return isPartPassed(result) ? "passed" : "failed";
}

export function partRows({ tally, mark }: PartResult, language: Language): ReportRow[] {
  const { school } = PHRASES[language];
  if (tally.asked === 0) return [];
  return [
    [school.accuracy, sayAccuracy(tally, mark, language)],
    [school.speed, saySpeed(tally, mark, language)],
  ];
}

export function assessmentRows(assessment: Assessment | null, language: Language): ReportRow[] {
  const { school } = PHRASES[language];
  const grades = SKILLS.map((skill): ReportRow => {
    const grade = assessment?.[skill];
    return [school[`skill-${skill}`], grade ? school.grade(grade, TOP_GRADE) : school["no-grade"]];
  });
  return assessment?.note ? [...grades, [school.note, assessment.note]] : grades;
}

export function sayUnitMark({ rounds, accuracy, seconds }: Unit, language: Language): string {
  return PHRASES[language].school["unit-mark"](
    rounds,
    formatNumber(accuracy, language),
    formatNumber(seconds, language),
  );
}

/** Whether a drill passed its unit, and if not, each mark that it missed. */
export function unitLines(tally: Tally, unit: Unit, language: Language): string[] {
  const { school } = PHRASES[language];
  const missed = missedMarks(tally, unit);
  if (missed.length === 0) return [school["unit-passed"]];
  return [
    school["unit-missed"](namesOfMissed(tally, unit, language).join(", ").toLowerCase()),
    ...missed.map((mark) => (mark === "seconds" ? saySpeed : sayAccuracy)(tally, unit, language)),
    ...(tally.hints > 0 && missed.includes("accuracy") ? [school["hints-cost"]] : []),
  ];
}

/** An exam's cards, a deck at a time. */
export function stackLines(coups: readonly (readonly Card[])[], language: Language): string[] {
  const { school } = PHRASES[language];
  return [
    school["stack-how"],
    ...coups.flatMap((cards, index) => [
      ...(index % COUPS_A_DECK === 0 ? [`${school["deck-number"](index / COUPS_A_DECK + 1)}:`] : []),
      `  ${sayCards(cards)}`,
    ]),
  ];
}

/** The heading over an exam's mistakes. It says so if a damaged journal has lost some of them. */
export function mistakesHeading({ tally, mistakes }: Exam, language: Language): string {
  const words = PHRASES[language].school;
  const lost = tally.asked - tally.right - mistakes.length;
  if (lost > 0) return words["lost-mistakes"](lost);
  return words[mistakes.length > 0 ? "mistakes" : "no-mistakes"];
}
