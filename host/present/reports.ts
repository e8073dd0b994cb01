import type { Card } from "../core/rules/card.js";
import { CASES, COUPS_A_DECK, DRILLS } from "../core/training/cases.js";
import { accuracyOf, secondsOf, type Tally, weakest } from "../core/training/progress.js";
import type { Ask } from "../core/training/questions.js";
import { type Exam, type Trainee, verdictOf } from "../core/training/school.js";
import { sayCards } from "./card-lists.js";
import { type Language, PHRASES } from "./i18n/languages.js";
import { formatDecimal, formatNumber } from "./numbers.js";

export function sayScore(score: Tally, language: Language): string {
  return PHRASES[language].school.score(
    score.right,
    score.asked,
    formatDecimal(secondsOf(score), language),
    score.hints,
  );
}

/** The last part of a case's name, such as `player-by-1` or `super-6:0.5`, word for word. */
function sayCaseKind(kind: string, language: Language): string {
  const words: Readonly<Record<string, string>> = PHRASES[language].caseWords;
  return kind
    .replace(/\d+\.\d+/, (number) => formatNumber(Number(number), language))
    .replace(/[a-z]+/g, (word) => words[word] ?? word)
    .replace(":", ", ")
    .replaceAll("-", " ");
}

export function sayCase(name: string, language: Language): string {
  const { school } = PHRASES[language];
  const [ask = "", kind = ""] = name.split("/");
  const [total = "", third = ""] = kind.split("v");
  if (ask === "banker") return school["case-banker"](total, third === "stand" ? school["a-stand"] : third);
  if (ask === "player") return school["case-player"](kind);
  const drill = DRILLS.find((each) => CASES[each].includes(name));
  if (drill) return `${school[drill]}: ${sayCaseKind(kind, language)}`;
  const question = school[`ask-${ask as Ask}`];
  return typeof question === "string" ? question.replace(/[?.]$/, "") : name;
}

/** The rows of an exam's report. */
export function reportRows(
  { plan, cards, coups, ms, tally: score, ending }: Exam,
  date: string,
  language: Language,
): [string, string][] {
  const { school } = PHRASES[language];
  const done = school["coups-done"](coups, plan.coups, formatDecimal(ms / 60_000, language), plan.minutes);
  return [
    [school.date, date],
    [
      school.cards,
      cards === "virtual" ? school.virtual(String(plan.seed ?? "")) : school.real(school[cards]),
    ],
    [school.coups, ending === "out-of-time" ? `${done}. ${school["out-of-time"]}` : done],
    [
      school.accuracy,
      school["accuracy-mark"](
        formatDecimal(100 * accuracyOf(score), language),
        score.right,
        score.asked,
        formatNumber(plan.accuracy, language),
      ),
    ],
    [
      school.speed,
      school["speed-mark"](formatDecimal(secondsOf(score), language), formatNumber(plan.seconds, language)),
    ],
    [school.pace, ms > 0 ? String(Math.round((coups * 3_600_000) / ms)) : "-"],
  ];
}

/** A trainee's line in the class overview. */
export function overviewOf({ id, name, progress, exams }: Trainee) {
  const exam = exams.at(-1);
  return {
    id,
    name,
    decisions: progress.total.asked,
    accuracy: Math.round(1000 * accuracyOf(progress.total)) / 10,
    seconds: Math.round(10 * secondsOf(progress.total)) / 10,
    hints: progress.total.hints,
    weakest: weakest(progress, 3).map(([each]) => each),
    exam: exam ? verdictOf(exam) : null,
  };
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
