import type { Card } from "../core/rules/card.js";
import { CASES, COUPS_A_DECK, DRILLS } from "../core/training/build.js";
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
  const words = PHRASES[language].school;
  const [ask = "", kind = ""] = name.split("/");
  const [total = "", third = ""] = kind.split("v");
  if (ask === "banker") return words["case-banker"](total, third === "stand" ? words["a-stand"] : third);
  if (ask === "player") return words["case-player"](kind);
  const drill = DRILLS.find((each) => CASES[each].includes(name));
  if (drill) return `${words[drill]}: ${sayCaseKind(kind, language)}`;
  const question = words[`ask-${ask as Ask}`];
  return typeof question === "string" ? question.replace(/[?.]$/, "") : name;
}

/** The rows of an exam's report. */
export function reportRows(
  { plan, cards, coups, ms, tally: score, ending }: Exam,
  date: string,
  language: Language,
): [string, string][] {
  const words = PHRASES[language].school;
  const done = words["coups-done"](coups, plan.coups, formatDecimal(ms / 60_000, language), plan.minutes);
  return [
    [words.date, date],
    [words.cards, cards === "virtual" ? words.virtual(String(plan.seed ?? "")) : words.real(words[cards])],
    [words.coups, ending === "out-of-time" ? `${done}. ${words["out-of-time"]}` : done],
    [
      words.accuracy,
      words["accuracy-mark"](
        formatDecimal(100 * accuracyOf(score), language),
        score.right,
        score.asked,
        formatNumber(plan.accuracy, language),
      ),
    ],
    [
      words.speed,
      words["speed-mark"](formatDecimal(secondsOf(score), language), formatNumber(plan.seconds, language)),
    ],
    [words.pace, ms > 0 ? String(Math.round((coups * 3_600_000) / ms)) : "-"],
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
  const words = PHRASES[language].school;
  return [
    words["stack-how"],
    ...coups.flatMap((cards, index) => [
      ...(index % COUPS_A_DECK === 0 ? [`${words["deck-number"](index / COUPS_A_DECK + 1)}:`] : []),
      `  ${sayCards(cards)}`,
    ]),
  ];
}
