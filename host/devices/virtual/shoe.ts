import { cardsLeft, isSpent, type Shoe } from "../../core/dealing/shoe.js";
import { DECK } from "../../core/rules/card.js";
import { nextWord } from "../../core/table/autopilot.js";
import { lessonAtTable, type TableState } from "../../core/table/state.js";
import type { Lesson } from "../../core/training/lesson.js";
import { LineDecoder } from "../readers/line.js";
import type { Send, Source } from "../readers/source.js";
import { shuffledLabels } from "./shuffle.js";

/** Enough for the coup in hand and one more. A single deck is dealt to its end. */
const BEHIND_CUT_CARD = 16;

export interface VirtualShoeOptions {
  readonly seed: string;
  readonly paceSeconds: number;
  readonly send: Send;
  /** Another way to the table for each code, which takes time. */
  readonly pass?: ((code: string) => Promise<void>) | undefined;
  state(): TableState;
  /** Resolves when the table's outputs can take more. */
  caughtUp(): Promise<void>;
}

/** A shuffled shoe with a barcode engine at its lip, and a dealer who can work it alone. */
export class VirtualShoe implements Source {
  readonly #options: VirtualShoeOptions;
  readonly #decoder = new LineDecoder();
  readonly #firstShoe: number;
  #stack: { readonly shoe: number; readonly labels: readonly string[] } | undefined;
  #auto: NodeJS.Timeout | undefined;
  #practice: string[] = [];
  #practiceShoes = 0;
  #passing = Promise.resolve();

  constructor(options: VirtualShoeOptions) {
    this.#options = options;
    this.#firstShoe = this.#shoe.number;
  }

  drawCard(): void {
    this.#scan(this.#nextCodes());
  }

  toggleAuto(): void {
    if (this.#auto) this.close();
    else this.#dealAfter(0);
  }

  close(): void {
    clearTimeout(this.#auto);
    this.#auto = undefined;
  }

  get #shoe(): Shoe {
    return this.#options.state().dealing.shoe;
  }

  /** Each code is chosen only once the table has had the one before. */
  *#nextCodes(): Generator<string> {
    const lesson = lessonAtTable(this.#options.state());
    if (lesson) {
      yield this.#practiceLabel(lesson);
      return;
    }
    if (isSpent(this.#shoe) && this.#shoe.layout.stage !== "held") yield "NEW";
    const shoe = this.#shoe;
    if (shoe.settings.decks > 1 && !shoe.cut && cardsLeft(shoe) <= BEHIND_CUT_CARD) yield "CUT";

    // The top card is the first that the table does not have, so a card taken back comes again.
    const out = new Set(shoe.out.map((drawn) => drawn.tag));
    const label = this.#labels(shoe).find((each) => !out.has(each));
    if (label) yield label;
  }

  /** A lesson has cards of its own, so that the shoe is as it was afterwards. */
  #practiceLabel({ level, pack }: Lesson): string {
    if (this.#practice.length === 0)
      this.#practice = shuffledLabels(8, `${this.#options.seed}/lesson/${this.#practiceShoes++}`);
    return (level === "stack" ? pack?.[0] : this.#practice.pop()) ?? "";
  }

  #labels({ number, settings }: Shoe): readonly string[] {
    if (this.#stack?.shoe !== number || this.#stack.labels.length !== settings.decks * DECK.length) {
      const seed = `${this.#options.seed}/${number - this.#firstShoe}`;
      this.#stack = { shoe: number, labels: shuffledLabels(settings.decks, seed) };
    }
    return this.#stack.labels;
  }

  #scan(codes: Iterable<string>): void {
    const { pass, send } = this.#options;
    if (!pass) {
      for (const code of codes) this.#decoder.push(Buffer.from(`${code}\r\n`)).forEach(send);
      return;
    }
    this.#passing = this.#passing.then(async () => {
      for (const code of codes) await pass(code);
    });
  }

  #dealAfter(paces: number): void {
    const timer = setTimeout(
      async () => {
        await this.#options.caughtUp();
        if (this.#auto !== timer) return;
        const { layout, settings } = this.#shoe;
        const state = this.#options.state();
        const busy = state.activity.type !== "dealing" || state.activity.overlay !== null;
        const word = nextWord(state) ?? (layout.stage === "held" && settings.confirm ? "OK" : undefined);
        if (!busy && word) this.#scan([word]);
        else if (!busy && layout.stage !== "held") this.drawCard();
        if (this.#options.pass) await this.#passing;
        // A result stays up long enough to be read.
        if (this.#auto === timer) this.#dealAfter(this.#shoe.layout.stage === "open" ? 1 : 2);
      },
      paces * this.#options.paceSeconds * 1000,
    );
    this.#auto = timer;
  }
}
