import type { Card } from "../../core/rules/card.js";
import { SKILLS, TOP_GRADE } from "../../core/training/choices.js";
import { COUPS_A_DECK } from "../../core/training/lessons/exam-coups.js";
import { auditionVerdict, partVerdict, type Verdict } from "../../core/training/school/audition.js";
import { type Unit, unitTried } from "../../core/training/school/course.js";
import type { ExerciseView } from "../../core/training/school/desk-view.js";
import { accuracyOf, missedMarks, secondsOf } from "../../core/training/school/progress.js";
import type { Audition, Decision, Exam, PassMark, Tally } from "../../core/training/school/schema.js";
import { verdictOf } from "../../core/training/school/school.js";
import { sayCards } from "../cards/card-lists.js";
import { type Language, PHRASES, type Phrases } from "../i18n/languages.js";
import { formatDecimal, formatNumber } from "../numbers.js";
import { sayHands, sayQuestionInFull } from "./teaching.js";

export function sayScore(score: Tally, language: Language): string {
  const { right, asked, hints } = score;
  return PHRASES[language].school.score(right, asked, formatDecimal(secondsOf(score), language), hints);
}

/** With one decimal, or as many more as it takes to show which side of the mark the figure is on. */
function formatAgainstMark(figure: number, mark: number, language: Language): string {
  const showsSide = (digits: number): boolean =>
    Math.sign(Number(figure.toFixed(digits)) - mark) === Math.sign(Number(figure.toFixed(7)) - mark);
  return formatDecimal(figure, language, [1, 2, 3, 4, 5, 6].find(showsSide) ?? 7);
}

export type ReportRow = readonly [label: string, value: string];

/** How the tally stands against each of the two marks. */
function markRows(
  tally: Tally,
  mark: PassMark,
  { school, language }: Phrases,
): Record<keyof PassMark, ReportRow> {
  const percent = formatAgainstMark(100 * accuracyOf(tally), mark.accuracy, language);
  const mean = formatAgainstMark(secondsOf(tally), mark.seconds, language);
  const [accuracy, seconds] = [formatNumber(mark.accuracy, language), formatNumber(mark.seconds, language)];
  return {
    accuracy: [school.accuracy, school["accuracy-mark"](percent, tally.right, tally.asked, accuracy)],
    seconds: [school.speed, school["speed-mark"](mean, seconds)],
  };
}

function missedRows(tally: Tally, mark: PassMark, phrases: Phrases): ReportRow[] {
  return missedMarks(tally, mark).map((missed) => markRows(tally, mark, phrases)[missed]);
}

export interface ReportSection {
  readonly heading: string;
  readonly verdict: Verdict | null;
  readonly rows: readonly ReportRow[];
  readonly mistakes: readonly { readonly heading: string; readonly decision: Decision }[];
}

/** The report of an exam or an audition, for the terminal and the pages. Only an audition has parts. */
export interface Report extends ReportSection {
  readonly verdict: Verdict;
  readonly parts: readonly ReportSection[];
  readonly mistakesHeading: string;
  readonly footnote?: string | undefined;
}

/** A row that names what failed the sitting, if anything did. */
function failureRow(names: readonly string[], verdict: Verdict, { school }: Phrases): ReportRow[] {
  return verdict === "failed" ? [[school.missed, names.join(", ")]] : [];
}

export function reportOf(name: string, sitting: Exam | Audition, date: string, language: Language): Report {
  const phrases = PHRASES[language];
  return "parts" in sitting
    ? auditionReport(name, sitting, date, phrases)
    : examReport(name, sitting, date, phrases);
}

function examReport(name: string, exam: Exam, date: string, phrases: Phrases): Report {
  const { plan, cards, coups, ms, tally, ending, mistakes } = exam;
  const { school, language } = phrases;
  const [verdict, isLate] = [verdictOf(exam), ending === "out-of-time"];
  const done = school["coups-done"](coups, plan.coups, formatDecimal(ms / 60_000, language), plan.minutes);
  const missed = missedRows(tally, plan, phrases).map(([label]) => label);
  const dealt = cards === "virtual" ? school.virtual(String(plan.seed ?? "")) : school.real(school[cards]);
  return {
    heading: school.report(name),
    verdict,
    rows: [
      ...failureRow(isLate ? [school["time-limit"], ...missed] : missed, verdict, phrases),
      [school.date, date],
      ...(exam.isPractice ? [[school.exam, school["is-practice"]] as const] : []),
      [school.cards, dealt],
      [school.coups, isLate ? `${done}. ${school["out-of-time"]}` : done],
      ...Object.values(markRows(tally, plan, phrases)),
      [school.pace, ms > 0 ? String(Math.round((coups * 3_600_000) / ms)) : "-"],
    ],
    parts: [],
    mistakesHeading: mistakesHeading(exam, language),
    mistakes: mistakes.map((decision) => ({
      heading: school["in-coup"](decision.coup, sayHands(decision.question, language)),
      decision,
    })),
    footnote: cards === "virtual" || exam.isFilmed ? undefined : school["not-observed"],
  };
}

function auditionReport(name: string, audition: Audition, date: string, phrases: Phrases): Report {
  const { school, language } = phrases;
  const [verdict, { parts, seed, assessment }] = [auditionVerdict(audition), audition];
  const missed = parts.flatMap(({ part, tally, mark }) =>
    missedRows(tally, mark, phrases).map(([label]) => `${school[`part-${part}`]} (${label.toLowerCase()})`),
  );
  const sections = parts.map((result) => ({
    heading: school[`part-${result.part}`],
    verdict: partVerdict(audition, result),
    rows: result.tally.asked > 0 ? Object.values(markRows(result.tally, result.mark, phrases)) : [],
    mistakes: result.mistakes.map((decision) => ({
      heading: sayQuestionInFull(decision.question, language),
      decision,
    })),
  }));
  const grades = SKILLS.map(
    (skill): ReportRow => [school[`skill-${skill}`], sayGrade(assessment?.[skill], phrases)],
  );
  if (assessment?.note) grades.push([school.note, assessment.note]);
  return {
    heading: school["audition-report"](name),
    verdict,
    rows: [...failureRow(missed, verdict, phrases), [school.date, date], [school.seed, String(seed)]],
    parts: [...sections, { heading: school.assessment, verdict: null, rows: grades, mistakes: [] }],
    mistakesHeading: school[parts.some(({ mistakes }) => mistakes.length > 0) ? "mistakes" : "no-mistakes"],
    mistakes: [],
  };
}

export function sayGrade(grade: number | null | undefined, { school }: Phrases): string {
  return grade ? school.grade(grade, TOP_GRADE) : school["no-grade"];
}

export function sayUnitMark({ rounds, accuracy, seconds }: Unit, language: Language): string {
  const { school } = PHRASES[language];
  return school["unit-mark"](rounds, formatNumber(accuracy, language), formatNumber(seconds, language));
}

/** Whether a drill passed its unit, and if not, each mark that it missed. Empty if it was not a whole unit. */
export function unitLines({ drill, done, total, tally }: ExerciseView, language: Language): string[] {
  const { school } = PHRASES[language];
  const unit = done === total && unitTried(drill, total);
  if (!unit || !tally) return [];
  const missed = missedRows(tally, unit, PHRASES[language]);
  if (missed.length === 0) return [school["unit-passed"]];
  return [
    school["unit-missed"](missed.map(([label]) => label.toLowerCase()).join(", ")),
    ...missed.map(([, value]) => value),
    ...(tally.hints > 0 && missedMarks(tally, unit).includes("accuracy") ? [school["hints-cost"]] : []),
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
