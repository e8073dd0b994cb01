import { createInterface } from "node:readline";
import { PARTS, type Part } from "../../core/training/choices.js";
import { answerOf } from "../../core/training/drills/questions.js";
import type { ExerciseView } from "../../core/training/school/desk-view.js";
import type { InstructorAction, TraineeAction } from "../../core/training/school/requests.js";
import type { Decision, Question, Trainee } from "../../core/training/school/schema.js";
import { EspeakVoice } from "../../devices/voice/espeak.js";
import { type Language, PHRASES, type Phrases, spellingsOf } from "../../present/i18n/languages.js";
import type { Line } from "../../present/lines.js";
import { sayPatter } from "../../present/school/calls.js";
import { sayScore, unitLines } from "../../present/school/reports.js";
import { hintLines, mistakeLines } from "../../present/school/teaching.js";
import { translateAnswer } from "../../present/school/typed-answers.js";
import type { Config } from "../../storage/config/resolve.js";
import { Failure } from "../../storage/errors.js";
import { colours } from "../../ui/terminal/colours.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { exampleText, questionJson, questionLines } from "./question-text.js";
import type { Tutor } from "./tutor.js";

/** Asks one trainee's questions in the terminal. */
export class Quiz {
  readonly #tutor: Tutor;
  readonly #trainee: number;
  readonly #language: Language;
  readonly #words: Phrases["school"];
  readonly #json: boolean;
  readonly #voice: EspeakVoice | undefined;
  readonly #input = createInterface({ input: process.stdin });
  readonly #lines = this.#input[Symbol.asyncIterator]();
  #desk: ExerciseView | null = null;

  constructor(tutor: Tutor, trainee: number, { language, voice }: Config, json: boolean) {
    this.#tutor = tutor;
    this.#trainee = trainee;
    this.#language = language;
    this.#words = PHRASES[language].school;
    this.#json = json;
    this.#voice = voice.enabled ? new EspeakVoice(PHRASES[language], note) : undefined;
  }

  /** Goes on until the exercise is over, or the input is. Gives the trainee's record then. */
  async run(opening: InstructorAction, example?: Question): Promise<Trainee | undefined> {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => this.#input.close());
    try {
      // The rule and a worked example come before the clock starts.
      if (example) this.#tell(`${exampleText(example, this.#language)}\n`);
      if (example && !(await this.#waitForEnter("begin"))) return undefined;
      await this.#open(opening);
      while (await this.#takeTurn());
    } finally {
      this.#input.close();
    }
    this.#printScore();
    await this.#voice?.close();
    return (await this.#tutor.ask({ do: "stop", trainee: this.#trainee })).trainee;
  }

  async #open(opening: InstructorAction): Promise<void> {
    const { refusal, desk } = await this.#tutor.ask(opening);
    if (refusal) throw new Failure(`${refusal}.`);
    this.#desk = desk;
    const { minutes, total = 0, drill = "exam" } = desk ?? {};
    // A moment late, so that the tutor's clock agrees that the time is up.
    if (minutes) setTimeout(() => this.#input.close(), minutes * 60_000 + 100).unref();
    const words = this.#words;
    const help = words[drill === "audition" ? "audition-hint" : "typing"];
    this.#tell(minutes ? words["exam-intro"](total, minutes) : `${colours.bold(words[drill])}. ${help}`);
  }

  /** False when there is nothing more to ask. */
  async #takeTurn(): Promise<boolean> {
    const [desk, language] = [this.#desk, this.#language];
    if (!desk?.question) return desk?.part ? this.#beginPart(desk.part) : false;
    const { question, turn } = desk;
    this.#tell(
      `\n${questionLines(desk, question, language).join("\n")}`,
      questionJson(desk, question, language),
    );
    for (let text = await this.#readLine(); text !== undefined; text = await this.#readLine()) {
      if (text === "") continue;
      const wantsHint = spellingsOf(({ typed }) => typed.hint).includes(text.toLowerCase());
      const refusal = await this.#act(
        wantsHint ? { do: "hint" } : { do: "answer", turn, text: translateAnswer(question, text) },
      );
      if (!this.#desk) return false;
      if (refusal) this.#warn({ type: "fault", code: "bad-answer", message: `${refusal}.` });
      else if (wantsHint) this.#warn({ type: "hint", message: hintLines(question, language).join("\n") });
      else return this.#desk.last ? this.#showGrade(this.#desk.last) : true;
    }
    return false;
  }

  async #showGrade(last: Decision): Promise<boolean> {
    const call = last.question.ask === "call" ? sayPatter(answerOf(last.question), this.#language) : "";
    if (call) this.#voice?.say(call);
    if (last.right) {
      this.#tell(`${colours.green(this.#words.right)} ${call}`.trim(), { type: "graded", correct: true });
      return true;
    }
    this.#warn({ type: "graded", correct: false, message: mistakeLines(last, this.#language).join("\n") });
    return this.#resumeAfter("go-on");
  }

  #beginPart(part: Part): Promise<boolean> {
    const heading = this.#words["part-intro"](
      PARTS.indexOf(part) + 1,
      PARTS.length,
      this.#words[`part-${part}`],
    );
    this.#tell(`\n${colours.bold(heading)}. ${this.#words["part-hint"]}`);
    return this.#resumeAfter("begin");
  }

  async #resumeAfter(word: "go-on" | "begin"): Promise<boolean> {
    if (!(await this.#waitForEnter(word))) return false;
    await this.#act({ do: "resume" });
    return true;
  }

  /** Only a person is waited for. False if they stopped. */
  async #waitForEnter(word: "go-on" | "begin"): Promise<boolean> {
    if (this.#json || !process.stdin.isTTY) return true;
    print(colours.dim(`[Enter] ${this.#words[word]}`));
    return (await this.#readLine()) !== undefined;
  }

  #printScore(): void {
    if (!this.#desk?.tally) return;
    const lines = [sayScore(this.#desk.tally, this.#language), ...unitLines(this.#desk, this.#language)];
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

  /** A person gets the text, and a program the line, if there is one. */
  #tell(text: string, line?: Line): void {
    if (!this.#json) print(text);
    else if (line) printJson(line);
  }

  #warn(line: Line): void {
    this.#tell(colours.yellow(line.message), line);
  }
}
