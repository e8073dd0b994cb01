import { type Card, formatCard, isRed } from "../../core/rules/card.js";
import { choicesFor, formOf } from "../../core/training/drills/questions.js";
import { firstSeatPaid, spotOf } from "../../core/training/drills/take-and-pay/moves.js";
import { pilesOf } from "../../core/training/house.js";
import type { ExerciseView } from "../../core/training/school/desk-view.js";
import type { Question } from "../../core/training/school/schema.js";
import { type Cents, CHIP } from "../../core/wagers/chips.js";
import { type Language, PHRASES } from "../../present/i18n/languages.js";
import type { Line } from "../../present/lines.js";
import { formatChips } from "../../present/numbers.js";
import {
  exampleLines,
  hintLines,
  sayAnswer,
  sayQuestion,
  sayQuestionInFull,
} from "../../present/school/teaching.js";
import { colours } from "../../ui/terminal/colours.js";

/** A question for a program to answer. Amounts are in chips. */
export function questionJson({ drill, part }: ExerciseView, question: Question, language: Language): Line {
  const { player, banker, stake, bets, boxes, ...rest } = question;
  if (drill === "third-card") return { type: "question", player, banker };
  return {
    type: "question",
    player,
    banker,
    ...rest,
    part: part ?? undefined,
    stake: stake && stake / CHIP,
    bets: bets?.map((bet) => ({ spot: spotOf(bet), ...bet, stake: bet.stake / CHIP })),
    boxes: boxes?.map((marks) => marks.map((mark) => mark / CHIP)),
    choices: formOf(question.ask) === "words" ? sayChoices(question, language) : undefined,
  };
}

/** The rule of a question's kind, and the question with its answer. */
export function exampleText(example: Question, language: Language): string {
  const heading = `${PHRASES[language].school.example}: ${sayQuestionInFull(example, language)}`;
  return [...hintLines(example, language), heading, ...exampleLines(example, language)].join("\n");
}

export function questionLines(desk: ExerciseView, question: Question, language: Language): string[] {
  const { hands, school } = PHRASES[language];
  const { player, spare, ask, boxes } = question;
  const handLines = (["player", "banker"] as const).map(
    (hand) => `  ${hands[hand].padEnd(8)}${question[hand].map(paintCard).join(" ")}`,
  );
  const howTo = boxes ? school["how-to-mark"] : school["how-to-settle"](firstSeatPaid(question));
  return [
    colours.dim(`${desk.done + 1}/${desk.total}`),
    ...(player.length > 0 ? handLines : []),
    ...(spare ? [`  ${"".padEnd(8)}${paintCard(spare)}`] : []),
    ...layoutLines(question, language),
    colours.bold(sayQuestion(question, language)) + listChoices(question, language),
    ...(ask === "settle" ? [colours.dim(howTo)] : []),
  ];
}

function paintCard(card: Card): string {
  const ink = isRed(card) ? colours.red : colours.black;
  return colours.bgWhiteBright(ink(` ${formatCard(card)} `));
}

/** Chip by chip and without its sum, since reading a stack is part of the job. */
function paintStack(amount: Cents, language: Language): string {
  const inks: Record<Cents, (text: string) => string> = {
    [5 * CHIP]: colours.red,
    [25 * CHIP]: colours.green,
    [100 * CHIP]: colours.bold,
    [500 * CHIP]: colours.magenta,
  };
  return pilesOf(amount)
    .map(({ chip, count }) => (inks[chip] ?? String)(`(${formatChips(chip, language)})`.repeat(count)))
    .join("");
}

function layoutLines({ ask, bets = [], boxes = [] }: Question, language: Language): string[] {
  const { pages, school } = PHRASES[language];
  const sayMarks = (marks: readonly Cents[]): string =>
    marks.map((mark) => `[${formatChips(mark, language)}]`).join("");
  if (ask === "collect")
    return boxes.map((marks, index) => `  ${school.box} ${index + 1}  ${sayMarks(marks)}`);
  return bets.map(
    (bet) => `  ${spotOf(bet).padEnd(4)}${pages[bet.on].padEnd(15)}${paintStack(bet.stake, language)}`,
  );
}

function sayChoices(question: Question, language: Language): string[] {
  return choicesFor(question).map((choice) => sayAnswer(question, choice, language));
}

function listChoices(question: Question, language: Language): string {
  const choices = sayChoices(question, language);
  if (formOf(question.ask) === "words")
    return choices.map((words, index) => `\n  ${index + 1}  ${words}`).join("");
  if (question.ask === "natural") return ` (${PHRASES[language].school["yes-or-no"]})`;
  return question.ask === "winner" ? ` (${choices.join(", ")})` : "";
}
