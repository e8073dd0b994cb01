import type { Reading } from "../../core/table/inputs.js";
import { parseEntry, parseReaderWord } from "../../storage/card-lists/entries.js";
import { type Decoder, ticks } from "./decoder.js";

/** A code with no terminator ends after 100 ms. The first tick can come at once, hence one more. */
const SILENCE = ticks(100) + 1;
const LONGEST_CODE = 64;
/** Past this many bad codes with no pause and no good one between, the rest are dropped unreported. */
export const MOST_BAD_CODES = 50;
/** After this many in a row the line is noisy, and two or three bytes can spell a card by chance. */
const NOISY = 8;

const [STX, ETX] = [0x02, 0x03];
const TERMINATORS = [STX, ETX, 0x09, 0x0a, 0x0d];
/** A GM65 or GM861 answers a command with STX or ETX, these, a value and a CRC, and no terminator. */
const [REPLY, REPLY_LENGTH] = [[0x00, 0x00, 0x01], 6];
/** What a line gives as it powers up, and a scanner's ACK and NAK. */
const [GLITCHES, ANSWERS] = [
  [0x00, 0xff],
  [0x06, 0x15],
];
const NOT_TEXT = /[\p{C}\ufffd]/u;
const PART_OF_LABEL = /D\d\d|\d[2-9ATJQK][SHDC]/;
const GARBLED = { type: "garbled" } as const;

/** Text codes, one at a time, from a barcode engine or anything that talks like one. */
export class LineDecoder implements Decoder {
  #code: number[] = [];
  #framed = false;
  #silentFor = SILENCE;
  /** The rest is about this burst: the bytes since the last silence or good code. */
  #badCodes = 0;
  #garbled = false;
  #halfLabel = false;
  /** A short code out of noise. It counts only if the noise ends with it. */
  #suspect: Reading | undefined;

  get waiting(): boolean {
    return this.#silentFor < SILENCE;
  }

  push(bytes: Uint8Array): Reading[] {
    this.#silentFor = 0;
    const readings: Reading[] = [];
    for (const byte of bytes) {
      if (this.#framed && REPLY.every((each, index) => this.#code[index] === each)) {
        if (this.#code.push(byte) === REPLY_LENGTH) this.#code = [];
      } else if (TERMINATORS.includes(byte)) {
        readings.push(...this.#endCode());
        this.#framed = byte === STX || byte === ETX;
      } else if (this.#code.length <= LONGEST_CODE) {
        this.#code.push(byte);
      }
    }
    return readings;
  }

  tick(): Reading[] {
    return ++this.#silentFor === SILENCE ? [...this.#endCode(), ...this.#endBurst()] : [];
  }

  #endBurst(): Reading[] {
    const cleared = this.#suspect ? [this.#suspect] : [];
    this.#suspect = undefined;
    this.#badCodes = 0;
    this.#garbled = false;
    this.#halfLabel = false;
    return cleared;
  }

  #endCode(): Reading[] {
    const bytes = this.#code.splice(0);
    let reading = interpret(bytes);
    if (!reading) return [];
    // The tail of a damaged label would be dealt, and then dealt again when the card is passed anew.
    if (this.#halfLabel && reading.type === "card" && !reading.tag) reading = GARBLED;
    this.#halfLabel = /^d\d{0,2}$/i.test(String.fromCharCode(...bytes));

    if (reading.type === "card" || reading.type === "command" || reading.type === "sensed") {
      const short = bytes.filter((byte) => byte > 0x20 && byte < 0x7f).length < 4;
      if (!short || this.#badCodes < NOISY || this.#suspect) return [...this.#endBurst(), reading];
      this.#suspect = reading;
      return [];
    }
    // A burst of noise is one alert, however many terminators it happens to hold.
    const again = reading.type === "garbled" && this.#garbled;
    this.#garbled ||= reading.type === "garbled";
    this.#suspect = undefined;
    return ++this.#badCodes > MOST_BAD_CODES || again ? [] : [reading];
  }
}

function interpret(bytes: readonly number[]): Reading | undefined {
  if (bytes.length > LONGEST_CODE) return GARBLED;
  const first = bytes.findIndex((byte) => !GLITCHES.includes(byte) && !ANSWERS.includes(byte));
  if (first < 0) return undefined;
  const last = bytes.findLastIndex((byte) => !ANSWERS.includes(byte));
  const text = Buffer.from(bytes.slice(first, last + 1))
    .toString("utf8")
    .trim();

  // Noise can hold letters too. A label after it is no chance, but one inside it would be lost unseen.
  const [, before = "", label = ""] = /^(.*)(D\d\d[2-9ATJQK][SHDC])$/su.exec(text) ?? [];
  const noisy = first > 0 || /[^ -~]/.test(before);
  if (noisy && !PART_OF_LABEL.test(before) && parseEntry(label)) return parseEntry(label);
  // Before any other code it is shed only if what is left is too long to be chance.
  const [, noise, rest = ""] = /^([\p{C}\ufffd]*)(?:\][A-Za-z][\dA-Za-z])?(.*)$/su.exec(text) ?? [];
  if (NOT_TEXT.test(rest) || (noise && rest.length < 4))
    return text.length < 3 && !/\w/.test(text) ? undefined : GARBLED;
  if (rest === "NR") return { type: "no-read" };
  return rest === "" ? undefined : (parseReaderWord(rest) ?? { type: "unknown", code: rest });
}
