import { createInterface } from "node:readline";
import { type Card, formatCard, suitOf } from "../core/rules/card.js";
import type { SchoolAction } from "../core/training/actions.js";
import type { ExerciseView } from "../core/training/classroom.js";
import { choicesFor, type Question } from "../core/training/questions.js";
import type { Trainee } from "../core/training/school.js";
import { CHIP } from "../core/wagers/chips.js";
import { type Language, PHRASES, spellingsOf } from "../present/i18n/languages.js";
import type { Line } from "../present/lines.js";
import { sayScore } from "../present/reports.js";
import { hintLines, mistakeLines, sayAnswer, sayQuestion } from "../present/teaching.js";
import { translateAnswer } from "../present/typed-answers.js";
import { Failure } from "../storage/errors.js";
import { colours } from "../ui/terminal/colours.js";
import { note, print, printJson } from "../ui/terminal/stdout.js";
import type { Tutor } from "./tutor.js";

/** Asks in the terminal until the drill or the exam is over, or the input is. Gives the trainee's record then. */
export async function quiz(
  tutor: Tutor,
  trainee: number,
  opening: SchoolAction,
  language: Language,
  json: boolean,
): Promise<Trainee | undefined> {
  const words = PHRASES[language].school;
  const input = createInterface({ input: process.stdin });
  const answers = input[Symbol.asyncIterator]();
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => input.close());

  let told = await tutor.ask(opening);
  if (told.refusal) throw new Failure(`${told.refusal}.`);
  const { minutes, total = 0 } = told.desk ?? {};
  if (!json) print(minutes ? words["exam-intro"](total, minutes) : words.typing);
  // A moment late, so that the tutor's clock agrees that the time is up.
  if (minutes) setTimeout(() => input.close(), minutes * 60_000 + 100).unref();
  for (let shown = -1; told.desk?.question; ) {
    const { question, turn } = told.desk;
    if (turn !== shown) ask(told.desk, question, language, json);
    shown = turn;
    const { value, done } = await answers.next();
    const text = String(value ?? "")
      .replace(/^\ufeff/, "")
      .trim();
    if (done || spellingsOf(({ typed }) => typed.quit).includes(text.toLowerCase())) break;
    if (text === "") continue;

    const wantsHint = spellingsOf(({ typed }) => typed.hint).includes(text.toLowerCase());
    told = await tutor.ask(
      wantsHint
        ? { do: "hint", trainee }
        : { do: "answer", trainee, turn, text: translateAnswer(question, text) },
    );
    const last = told.desk?.last;
    if (!told.desk) break;
    if (told.refusal) say(json, { type: "fault", code: "bad-answer", message: `${told.refusal}.` });
    else if (wantsHint) say(json, { type: "hint", message: hintLines(question, language).join("\n") });
    else if (last?.right)
      json ? printJson({ type: "graded", correct: true }) : print(colours.green(words.right));
    else if (last) {
      say(json, { type: "graded", correct: false, message: mistakeLines(last, language).join("\n") });
      if (json || !process.stdin.isTTY) continue;
      print(colours.dim(`[Enter] ${words["go-on"]}`));
      if ((await answers.next()).done) break;
      if (told.desk?.question) await tutor.ask({ do: "resume", trainee });
    }
  }
  input.close();
  const score = told.desk?.tally;
  if (score) (json ? note : print)(`${json ? "" : "\n"}${sayScore(score, language)}`);
  return (await tutor.ask({ do: "stop", trainee })).trainee;
}

function say(json: boolean, line: Line): void {
  if (json) printJson(line);
  else print(colours.yellow(line.message));
}

function ask(
  { drill, done, total }: ExerciseView,
  question: Question,
  language: Language,
  json: boolean,
): void {
  const { ask: kind, player, banker, on, stake, payout } = question;
  if (json) {
    const more = drill === "third-card" ? {} : { ask: kind, on, stake: stake && stake / CHIP, payout };
    printJson({ type: "question", player, banker, ...more });
    return;
  }
  const { hands, school } = PHRASES[language];
  const paint = (card: Card): string =>
    colours.bgWhiteBright(
      ("HD".includes(suitOf(card)) ? colours.red : colours.black)(` ${formatCard(card)} `),
    );
  const choices = choicesFor(kind).map(
    (choice, index) => (kind === "error" ? `\n  ${index + 1}  ` : "") + sayAnswer(question, choice, language),
  );
  const listed =
    kind === "error"
      ? choices.join("")
      : kind === "winner"
        ? ` (${choices.join(", ")})`
        : kind === "natural"
          ? ` (${school["yes-or-no"]})`
          : "";
  print(`\n${colours.dim(`${done + 1}/${total}`)}`);
  for (const hand of ["player", "banker"] as const)
    print(`  ${hands[hand].padEnd(8)}${question[hand].map(paint).join(" ")}`);
  print(colours.bold(sayQuestion(question, language)) + listed);
}
