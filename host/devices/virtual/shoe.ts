import { awaitsOk, doesCountDiffer, isHolding } from "../../core/dealing/check.js";
import { isSettled } from "../../core/dealing/deal.js";
import type { Drawn } from "../../core/dealing/schema.js";
import { cardsKnownOut, cardsLeft, comingCoup, isSpent, type Shoe } from "../../core/dealing/shoe.js";
import { DECK } from "../../core/rules/card.js";
import { nextWord } from "../../core/table/autopilot.js";
import { lessonAtTable, type TableState } from "../../core/table/state.js";
import type { Lesson } from "../../core/training/lessons/lesson.js";
import type { Source } from "../readers/source.js";
import type { Lip, Pass } from "./lip.js";
import { shuffledLabels } from "./shuffle.js";

/** Enough for the coup in hand and one more. A single deck is dealt to its end. */
const BEHIND_CUT_CARD = 16;

interface VirtualShoeOptions {
  readonly seed: string;
  readonly paceSeconds: number;
  readonly lip: Lip;
  state(): TableState;
  /** Resolves when the table's outputs can take more. */
  caughtUp(): Promise<void>;
}

/** A shuffled shoe with a reader at its lip, and a dealer who can work it alone. */
export class VirtualShoe implements Source {
  readonly #options: VirtualShoeOptions;
  readonly #firstShoe: number;
  #stack: { readonly seed: string; readonly labels: readonly string[] } | undefined;
  #auto: NodeJS.Timeout | undefined;
  #practice: string[] = [];
  #practiceShoes = 0;
  /** The cards that have left the shoe unread, oldest first. */
  #missed: { readonly label: string; readonly shoe: number; readonly coup: number }[] = [];
  /** On a lip whose passes take time, the last of them. The next waits for it. */
  #passing: Promise<void> | undefined;

  constructor(options: VirtualShoeOptions) {
    this.#options = options;
    this.#firstShoe = this.#shoe.number;
  }

  drawCard(): void {
    this.#queue(this.#draw(true));
  }

  /** Draws a card that the reader misses. A person then takes over, to see what the table does. */
  missCard(): void {
    this.close();
    this.#queue(this.#draw(false));
  }

  /** Passes a missed card by hand, so that it does not cross the sensor. */
  passMissedCard(): void {
    this.#queue(this.#takeMissed());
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

  /** Each pass is chosen only once the table has had the one before. */
  *#draw(isRead: boolean): Generator<Pass> {
    const lesson = lessonAtTable(this.#options.state());
    if (!lesson) yield* this.#beforeCard();
    const label = lesson ? this.#practiceLabel(lesson) : this.#topCard();
    if (!label) return;
    const shoe = this.#shoe;
    if (!isRead) this.#missed.push({ label, shoe: shoe.number, coup: comingCoup(shoe) });
    yield { code: isRead ? label : undefined, fromShoe: true };
  }

  *#beforeCard(): Generator<Pass> {
    if (isSpent(this.#shoe) && !isHolding(this.#shoe)) yield { code: "NEW", fromShoe: false };
    const shoe = this.#shoe;
    if (shoe.settings.decks > 1 && !shoe.cut && cardsLeft(shoe) <= BEHIND_CUT_CARD)
      yield { code: "CUT", fromShoe: true };
  }

  /** The first card that is neither the table's nor missed, so a card that is taken back comes again. */
  #topCard(): string | undefined {
    const shoe = this.#shoe;
    // After a count that differed, the coup is passed again from its first card.
    const startsAgain = doesCountDiffer(shoe);
    const lying: readonly Drawn[] = startsAgain ? shoe.layout.deal.filter(isSettled) : [];
    this.#missed = this.#missed.filter(
      (card) => card.shoe === shoe.number && !(startsAgain && card.coup === comingCoup(shoe)),
    );
    const gone = new Set([
      ...cardsKnownOut(shoe)
        .filter((drawn) => !lying.includes(drawn))
        .map(({ tag }) => tag),
      ...this.#missed.map(({ label }) => label),
    ]);
    return this.#labels(shoe).find((label) => !gone.has(label));
  }

  /** The oldest of the last coup that had any. Those of earlier coups have been swept away. */
  *#takeMissed(): Generator<Pass> {
    const card = this.#missed.find(({ coup }) => coup === this.#missed.at(-1)?.coup);
    this.#missed = this.#missed.filter((each) => each !== card);
    if (card) yield { code: card.label, fromShoe: false };
  }

  /** A lesson has cards of its own, so that the shoe is as it was afterwards. */
  #practiceLabel({ level, pack }: Lesson): string {
    if (this.#practice.length === 0)
      this.#practice = shuffledLabels(8, `${this.#options.seed}/lesson/${this.#practiceShoes++}`);
    return (level === "stack" ? pack?.[0] : this.#practice.pop()) ?? "";
  }

  /** A dealer who may shuffle at any time does so before every coup. */
  #labels(shoe: Shoe): readonly string[] {
    const { number, settings } = shoe;
    const coup = settings.reshuffle === "any-time" ? `/${comingCoup(shoe)}` : "";
    const seed = `${this.#options.seed}/${number - this.#firstShoe}${coup}`;
    if (this.#stack?.seed !== seed || this.#stack.labels.length !== settings.decks * DECK.length)
      this.#stack = { seed, labels: shuffledLabels(settings.decks, seed) };
    return this.#stack.labels;
  }

  #queue(passes: Iterator<Pass>): void {
    this.#passing = this.#passing ? this.#passing.then(() => this.#passAll(passes)) : this.#passAll(passes);
  }

  #passAll(passes: Iterator<Pass>): Promise<void> | undefined {
    for (let next = passes.next(); !next.done; next = passes.next()) {
      const passed = this.#options.lip(next.value);
      if (passed) return passed.then(() => this.#passAll(passes));
    }
    return undefined;
  }

  #dealAfter(paces: number): void {
    const timer = setTimeout(
      async () => {
        await this.#options.caughtUp();
        if (this.#auto !== timer) return;
        const { layout } = this.#shoe;
        const state = this.#options.state();
        const busy = state.activity.type !== "dealing" || state.activity.overlay !== null;
        const word = nextWord(state) ?? (awaitsOk(this.#shoe) ? "OK" : undefined);
        if (!busy && word) this.#queue([{ code: word, fromShoe: false }].values());
        else if (!busy && layout.stage !== "held") this.drawCard();
        await this.#passing;
        // A result stays up long enough to be read.
        if (this.#auto === timer) this.#dealAfter(this.#shoe.layout.stage === "open" ? 1 : 2);
      },
      paces * this.#options.paceSeconds * 1000,
    );
    this.#auto = timer;
  }
}
