import type { Card } from "../core/rules/card.js";
import type { Language } from "../core/rules/card-names.js";
import { CASES, COUPS_A_DECK, DRILLS } from "../core/training/build.js";
import { accuracyOf, secondsOf, type Tally, weakest } from "../core/training/progress.js";
import type { Ask } from "../core/training/questions.js";
import { type Exam, type Trainee, verdictOf } from "../core/training/school.js";
import { sayCards } from "./card-lists.js";
import { schoolWords } from "./i18n/school.js";

export function decimal(value: number, language: Language): string {
  return value.toFixed(1).replace(".", language === "nb" ? "," : ".");
}

export function sayScore(score: Tally, language: Language): string {
  return schoolWords(language)(
    "score",
    score.right,
    score.asked,
    decimal(secondsOf(score), language),
    score.hints,
  );
}

export function sayCase(name: string, language: Language): string {
  const words = schoolWords(language);
  const [ask = "", kind = ""] = name.split("/");
  const [total = "", third = ""] = kind.split("v");
  if (ask === "banker") return words("case-banker", total, third === "stand" ? words("a-stand") : third);
  if (ask === "player") return words("case-player", kind);
  const drill = DRILLS.find((each) => CASES[each].includes(name));
  return drill
    ? `${words(drill)}: ${kind.replace(":", ", ").replaceAll("-", " ")}`
    : words(`ask-${ask as Ask}`).replace(/[?.]$/, "");
}

/** The rows of an exam's report. */
export function reportRows(
  { plan, cards, coups, ms, tally: score, ending }: Exam,
  date: string,
  language: Language,
): [string, string][] {
  const words = schoolWords(language);
  const done = words("coups-done", coups, plan.coups, decimal(ms / 60_000, language), plan.minutes);
  return [
    [words("date"), date],
    [words("cards"), cards === "virtual" ? words("virtual", plan.seed ?? "") : words("real", words(cards))],
    [words("coups"), ending === "out-of-time" ? `${done}. ${words("out-of-time")}` : done],
    [
      words("accuracy"),
      words(
        "accuracy-mark",
        decimal(100 * accuracyOf(score), language),
        score.right,
        score.asked,
        plan.accuracy,
      ),
    ],
    [words("speed"), words("speed-mark", decimal(secondsOf(score), language), plan.seconds)],
    [words("pace"), ms > 0 ? String(Math.round((coups * 3_600_000) / ms)) : "-"],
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
  const words = schoolWords(language);
  return [
    words("stack-how"),
    ...coups.flatMap((cards, index) => [
      ...(index % COUPS_A_DECK === 0 ? [`${words("deck-number", index / COUPS_A_DECK + 1)}:`] : []),
      `  ${sayCards(cards)}`,
    ]),
  ];
}
