import { type Language, PHRASES, type Phrases } from "../../present/i18n/languages.js";
import type { Dialogue } from "../../ui/dialogue.js";
import type { SetupQuestion, SetupRemark } from "../../ui/web/server/setup-guide.js";

/** The table reads no cards during set-up, so a question that nobody answers ends it. */
const PATIENCE_MS = 15 * 60_000;

export class Cancelled extends Error {}

interface OpenQuestion {
  readonly shown: SetupQuestion;
  /** Gives the cure if the answer will not do. */
  check(text: string): string | undefined;
  resolve(text: string): void;
}

let questionsAsked = 0;

/** Holds each question until a page answers it. Its methods are bound, since the steps take them apart. */
export class PageDialogue implements Dialogue {
  language: Language;
  remarks: SetupRemark[] = [];
  readonly warnings: SetupRemark[] = [];
  readonly #changed: () => void;
  #open: OpenQuestion | undefined;
  #isCancelled = false;

  constructor(language: Language, changed: () => void) {
    this.language = language;
    this.#changed = changed;
  }

  get words(): Phrases["setup"] {
    return PHRASES[this.language].setup;
  }

  get question(): SetupQuestion | null {
    return this.#open?.shown ?? null;
  }

  /** An answer to an earlier question is dropped. Gives the cure if this one will not do. */
  answer(number: number, text: string): string | undefined {
    if (number !== this.#open?.shown.number) return undefined;
    const cure = this.#open.check(text.trim());
    if (!cure) this.#closeQuestion(text.trim(), []);
    return cure;
  }

  /** The step that is under way stops at its next word. */
  cancel(): void {
    this.#isCancelled = true;
    this.#closeQuestion("", [{ text: this.words.page.stopping, isWarning: false }]);
  }

  readonly confirm = async (message: string): Promise<boolean> => {
    const { yes, no } = this.words.page;
    return (await this.select(message, { yes, no })) === "yes";
  };

  readonly select = <Value extends string>(
    text: string,
    labels: Readonly<Record<Value, string>>,
    usual?: Value,
  ): Promise<Value> => {
    const check = (value: string): string | undefined =>
      Object.hasOwn(labels, value) ? undefined : this.words.page.choose;
    return this.#ask({ text, choices: Object.entries<string>(labels), usual }, check) as Promise<Value>;
  };

  readonly askText = (text: string, usual: string, pattern: RegExp, cure: string): Promise<string> =>
    this.#ask({ text, choices: null, usual }, (typed) => (pattern.test(typed) ? undefined : cure));

  readonly say = (text: string): void => {
    if (this.#isCancelled) throw new Cancelled();
    // An instruction that has been followed must not stay on the page.
    this.remarks = [...this.remarks.filter(({ isWarning }) => isWarning), { text, isWarning: false }];
    this.#changed();
  };

  readonly warn = (text: string): void => {
    if (this.#isCancelled) return;
    for (const list of [this.remarks, this.warnings]) list.push({ text, isWarning: true });
    this.#changed();
  };

  async #ask(question: Omit<SetupQuestion, "number">, check: OpenQuestion["check"]): Promise<string> {
    if (this.#isCancelled) throw new Cancelled();
    const timer = setTimeout(() => this.cancel(), PATIENCE_MS);
    const text = await new Promise<string>((resolve) => {
      this.#open = { shown: { ...question, number: ++questionsAsked }, check, resolve };
      this.#changed();
    });
    clearTimeout(timer);
    if (this.#isCancelled) throw new Cancelled();
    return text;
  }

  #closeQuestion(answer: string, remarks: SetupRemark[]): void {
    this.#open?.resolve(answer);
    this.#open = undefined;
    this.remarks = remarks;
    this.#changed();
  }
}
