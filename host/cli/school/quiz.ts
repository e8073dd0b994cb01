import { createInterface } from "node:readline";
import type { Part } from "../../core/training/choices.js";
import { PARTS } from "../../core/training/choices.js";
import { answerOf } from "../../core/training/drills/questions.js";
import { UNITS } from "../../core/training/school/course.js";
import type { ExerciseView } from "../../core/training/school/desk-view.js";
import type { InstructorAction, TraineeAction } from "../../core/training/school/requests.js";
import type { Decision, Question, Trainee } from "../../core/training/school/schema.js";
import { EspeakVoice } from "../../devices/voice/espeak.js";
import { type Language, PHRASES, spellingsOf } from "../../present/i18n/languages.js";
import type { Line } from "../../present/lines.js";
import { sayScore, unitLines } from "../../present/school/reports.js";
import {
  exampleLines,
  hintLines,
  mistakeLines,
  sayAnswer,
  sayQuestionInFull,
} from "../../present/school/teaching.js";
import { translateAnswer } from "../../present/school/typed-answers.js";
import type { Config } from "../../storage/config/resolve.js";
import { Failure } from "../../storage/errors.js";
import { colours } from "../../ui/terminal/colours.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { questionJson, questionLines } from "./question-text.js";
import type { Tutor } from "./tutor.js";

/** Asks one trainee's questions in the terminal. */
export class Quiz {
  readonly #tutor: Tutor;
  readonly #trainee: number;
  readonly #language: Language;
  readonly #json: boolean;
  readonly #voice: EspeakVoice | undefined;
  readonly #input = createInterface({ input: process.stdin });
  readonly #lines = this.#input[Symbol.asyncIterator]();
  #desk: ExerciseView | null = null;

  constructor(tutor: Tutor, trainee: number, { language, voice }: Config, json: boolean) {
    this.#tutor = tutor;
    this.#trainee = trainee;
    this.#language = language;
    this.#json = json;
    this.#voice = voice.enabled ? new EspeakVoice(PHRASES[language], note) : undefined;
  }

  /** Goes on until the exercise is over, or the input is. Gives the trainee's record then. */
  async run(opening: InstructorAction, example?: Question): Promise<Trainee | undefined> {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => this.#input.close());
    try {
      if (example && !this.#json && !(await this.#teach(example))) return undefined;
      await this.#open(opening);
      while (await this.#takeTurn());
    } finally {
      this.#input.close();
    }
    this.#printScore();
    await this.#voice?.close();
    return (await this.#tutor.ask({ do: "stop", trainee: this.#trainee })).trainee;
  }

  /** The rule and a worked example, before the clock starts. False if the trainee stopped there. */
  async #teach(example: Question): Promise<boolean> {
    const { school } = PHRASES[this.#language];
    const worked = [
      `${school.example}: ${sayQuestionInFull(example, this.#language)}`,
      ...exampleLines(example, this.#language),
    ];
    print(`${[...hintLines(example, this.#language), ...worked].join("\n")}\n`);
    if (!this.#isPerson()) return true;
    print(colours.dim(`[Enter] ${school.begin}`));
    return (await this.#readLine()) !== undefined;
  }

  async #open(opening: InstructorAction): Promise<void> {
    const { refusal, desk } = await this.#tutor.ask(opening);
    if (refusal) throw new Failure(`${refusal}.`);
    this.#desk = desk;
    const { school } = PHRASES[this.#language];
    const { minutes, total = 0, drill = "exam" } = desk ?? {};
    // A moment late, so that the tutor's clock agrees that the time is up.
    if (minutes) setTimeout(() => this.#input.close(), minutes * 60_000 + 100).unref();
    if (this.#json) return;
    if (minutes) print(school["exam-intro"](total, minutes));
    else
      print(`${colours.bold(school[drill])}. ${school[drill === "audition" ? "audition-hint" : "typing"]}`);
  }

  /** False when there is nothing more to ask. */
  async #takeTurn(): Promise<boolean> {
    const desk = this.#desk;
    if (!desk?.question) return desk?.part ? this.#beginPart(desk.part) : false;
    if (this.#json) printJson(questionJson(desk, desk.question, this.#language));
    else print(`\n${questionLines(desk, desk.question, this.#language).join("\n")}`);
    if (!(await this.#takeAnswer(desk.question, desk.turn))) return false;
    const last = this.#desk?.last;
    return last ? this.#showGrade(last) : true;
  }

  /** False if the trainee stopped without an answer. */
  async #takeAnswer(question: Question, turn: number): Promise<boolean> {
    for (let text = await this.#readLine(); text !== undefined; text = await this.#readLine()) {
      if (text === "") continue;
      const wantsHint = spellingsOf(({ typed }) => typed.hint).includes(text.toLowerCase());
      const refusal = await this.#act(
        wantsHint ? { do: "hint" } : { do: "answer", turn, text: translateAnswer(question, text) },
      );
      if (!this.#desk) return false;
      if (refusal) this.#warn({ type: "fault", code: "bad-answer", message: `${refusal}.` });
      else if (wantsHint)
        this.#warn({ type: "hint", message: hintLines(question, this.#language).join("\n") });
      else return true;
    }
    return false;
  }

  async #showGrade(last: Decision): Promise<boolean> {
    const { question } = last;
    const call = question.ask === "call" ? sayAnswer(question, answerOf(question), this.#language) : "";
    if (call) this.#voice?.say(call);
    if (!last.right) {
      this.#warn({ type: "graded", correct: false, message: mistakeLines(last, this.#language).join("\n") });
      return this.#isPerson() ? this.#waitToGoOn("go-on") : true;
    }
    if (this.#json) printJson({ type: "graded", correct: true });
    else print(`${colours.green(PHRASES[this.#language].school.right)} ${call}`.trim());
    return true;
  }

  async #beginPart(part: Part): Promise<boolean> {
    const { school } = PHRASES[this.#language];
    const heading = school["part-intro"](PARTS.indexOf(part) + 1, PARTS.length, school[`part-${part}`]);
    if (!this.#json) print(`\n${colours.bold(heading)}. ${school["part-hint"]}`);
    if (this.#isPerson()) return this.#waitToGoOn("begin");
    await this.#act({ do: "resume" });
    return true;
  }

  async #waitToGoOn(word: "go-on" | "begin"): Promise<boolean> {
    print(colours.dim(`[Enter] ${PHRASES[this.#language].school[word]}`));
    if ((await this.#readLine()) === undefined) return false;
    await this.#act({ do: "resume" });
    return true;
  }

  #printScore(): void {
    if (!this.#desk?.tally) return;
    const { tally, drill, done, total } = this.#desk;
    const unit = UNITS.find((each) => each.drill === drill && done === total && total >= each.rounds);
    const lines = [sayScore(tally, this.#language), ...(unit ? unitLines(tally, unit, this.#language) : [])];
    if (this.#json) note(lines.join("\n"));
    else print(`\n${lines.join("\n")}`);
  }

  /** Undefined if the trainee quit, or the input ended. */
  async #readLine(): Promise<string | undefined> {
    const { value, done } = await this.#lines.next();
    const text = String(value ?? "").trim();
    return done || spellingsOf(({ typed }) => typed.quit).includes(text.toLowerCase()) ? undefined : text;
  }

  /** Gives the refusal, if there was one. */
  async #act(action: TraineeAction): Promise<string | undefined> {
    const { desk, refusal } = await this.#tutor.ask({ ...action, trainee: this.#trainee });
    this.#desk = desk;
    return refusal;
  }

  #isPerson(): boolean {
    return !this.#json && process.stdin.isTTY;
  }

  #warn(line: Line): void {
    if (this.#json) printJson(line);
    else print(colours.yellow(line.message));
  }
}
