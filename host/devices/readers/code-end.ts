import type { Reading } from "../../core/table/inputs.js";
import { ticks } from "./decoder.js";
import { GARBLED, readLine } from "./line-text.js";

/** A code with no terminator ends after 100 ms. The first tick can come at once, hence one more. */
const SILENCE = ticks(100) + 1;
/** Bluetooth and a busy USB hub can stall in the middle of a code. One that looks unfinished gets this long. */
const STALL = ticks(500) + 1;

const HALF_LABEL = /^d\d{0,2}$/i;

/** Decides when silence ends a text reader's code, and keeps the tail of a broken code from being dealt. */
export class CodeEnd {
  #silentFor = STALL;
  /** The silence that ends the text so far. */
  #limit = SILENCE;
  /** How much of the text came before its last stall. */
  #stalledAt = 0;
  /** Whether the last code had a terminator, so that the next should have one too. */
  #sendsTerminators = false;
  /** Whether it was a bare face. From any other reader, `7C` may be the first byte of a UID. */
  #sendsFaces = false;
  /** Whether the text before may be the head of a longer code. */
  #followsHead = false;

  get waiting(): boolean {
    return this.#silentFor < this.#limit;
  }

  /** Whether the reader has just fallen silent. */
  get isPause(): boolean {
    return this.#silentFor === SILENCE;
  }

  /** Called as more comes, with the length of the text so far. */
  hear(length: number): void {
    if (this.waiting && this.#silentFor >= SILENCE) this.#stalledAt = length;
    [this.#silentFor, this.#limit] = [0, SILENCE];
  }

  /** True when the text that has come is all that will. */
  tick(text: () => string): boolean {
    if (++this.#silentFor === SILENCE && this.#looksUnfinished(text())) this.#limit = STALL;
    return this.#silentFor === this.#limit;
  }

  /** How much of a text that has ended is a scrap of its own. That is so if a whole card came after a stall. */
  scrapLength(text: string): number {
    const isTwo = this.#stalledAt > 0 && !this.#isWhole(text) && this.#isWhole(text.slice(this.#stalledAt));
    return isTwo ? this.#stalledAt : 0;
  }

  /** Takes the reading of a text that has ended, and gives what can be trusted of it. */
  end(reading: Reading | undefined, text: string, hasTerminator: boolean): Reading | undefined {
    this.#stalledAt = 0;
    if (!reading) return undefined;
    const isFace = reading.type === "card" && !reading.tag;
    // The tail of a broken label would be dealt, and then dealt again when the card is passed anew.
    const isTail = this.#followsHead && isFace;
    const isCutShort =
      this.#sendsTerminators && !hasTerminator && reading.type === "unknown" && text.length > 2;
    this.#followsHead = isCutShort || HALF_LABEL.test(text);
    if (reading.type !== "garbled") [this.#sendsTerminators, this.#sendsFaces] = [hasTerminator, isFace];
    return isTail ? GARBLED : reading;
  }

  #isWhole(text: string): boolean {
    const reading = readLine([...Buffer.from(text, "latin1")]);
    return reading?.type === "card" && (reading.tag !== undefined || this.#sendsFaces);
  }

  #looksUnfinished(text: string): boolean {
    if (!/^[ -~]*\w[ -~]*$/.test(text) || this.#isWhole(text) || this.scrapLength(text) > 0) return false;
    return this.#sendsTerminators || this.#stalledAt > 0 || text.trim().length === 1;
  }
}
