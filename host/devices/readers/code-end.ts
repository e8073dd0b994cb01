import { parseLabel } from "../../core/rules/label.js";
import type { Reading } from "../../core/table/inputs.js";
import { parseCard } from "../../present/card-names.js";
import { ticks } from "./decoder.js";
import { GARBLED } from "./line-text.js";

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
  #hasStalled = false;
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

  /** Called as bytes come. */
  hear(): void {
    this.#hasStalled ||= this.waiting && this.#silentFor >= SILENCE;
    [this.#silentFor, this.#limit] = [0, SILENCE];
  }

  /** True when the text that has come is all that will. */
  tick(text: () => string): boolean {
    if (++this.#silentFor === SILENCE && this.#looksUnfinished(text().trim())) this.#limit = STALL;
    return this.#silentFor === this.#limit;
  }

  /** Takes the reading of a text that has ended, and gives what can be trusted of it. */
  end(reading: Reading | undefined, text: string, hasTerminator: boolean): Reading | undefined {
    this.#hasStalled = false;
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

  #looksUnfinished(text: string): boolean {
    if (!/^[ -~]*\w[ -~]*$/.test(text) || parseLabel(text) || (this.#sendsFaces && parseCard(text)))
      return false;
    return this.#sendsTerminators || this.#hasStalled || text.length === 1;
  }
}
