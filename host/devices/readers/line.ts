import type { Reading } from "../../core/table/inputs.js";
import { type Decoder, ticks } from "./decoder.js";
import { GARBLED, LONGEST_LINE, looksLikeWrongBaud, readLine } from "./line-text.js";

/** A code with no terminator ends after 100 ms. The first tick can come at once, hence one more. */
export const SILENCE = ticks(100) + 1;
/** Past this many bad codes with no pause and no good one between, the rest are dropped unreported. */
export const MOST_BAD_CODES = 50;
/** After this many in a row the line is noisy, and two or three bytes can spell a card by chance. */
const NOISY = 8;

const [STX, ETX, TAB] = [0x02, 0x03, 0x09];
export const TERMINATORS = [STX, ETX, TAB, 0x0a, 0x0d];
/** A GM65 or GM861 answers a command with STX or ETX, these, a value and a CRC, and no terminator. */
const [REPLY, REPLY_LENGTH] = [[0x00, 0x00, 0x01], 6];
const HALF_LABEL = /^d\d{0,2}$/i;
const ONE_BYTE = /^ ?[\dA-F]{1,2} ?$/i;

/** Cuts a text reader's bytes into lines, and keeps noise from becoming cards or a flood of faults. */
export class LineDecoder implements Decoder {
  #line: number[] = [];
  #lastTerminator: number | undefined;
  #silentFor = SILENCE;
  /** Once a line has been text, the baud rate is right. */
  #hasSeenText = false;
  // The rest is about this burst: the bytes since the last silence or good code.
  #badCodes = 0;
  #hasReportedNoise = false;
  #previous = "";
  /** A short code that came among noise. It counts only if no more noise follows. */
  #suspect: Reading | undefined;

  get waiting(): boolean {
    return this.#silentFor < SILENCE;
  }

  push(bytes: Uint8Array): Reading[] {
    this.#silentFor = 0;
    const readings: Reading[] = [];
    for (const byte of bytes) {
      if (this.#isInReply()) {
        if (this.#line.push(byte) === REPLY_LENGTH) this.#line = [];
      } else if (TERMINATORS.includes(byte)) {
        readings.push(...this.#endLine(byte));
        this.#lastTerminator = byte;
      } else if (this.#line.length <= LONGEST_LINE) {
        this.#line.push(byte);
      }
    }
    return readings;
  }

  tick(): Reading[] {
    return ++this.#silentFor === SILENCE ? [...this.#endLine(), ...this.#endBurst()] : [];
  }

  #isInReply(): boolean {
    const isFramed = this.#lastTerminator === STX || this.#lastTerminator === ETX;
    return isFramed && REPLY.every((byte, index) => this.#line[index] === byte);
  }

  #endBurst(): Reading[] {
    const cleared = this.#suspect ? [this.#suspect] : [];
    this.#suspect = undefined;
    this.#badCodes = 0;
    this.#hasReportedNoise = false;
    this.#previous = "";
    return cleared;
  }

  #endLine(terminator?: number): Reading[] {
    const bytes = this.#line.splice(0);
    const text = String.fromCharCode(...bytes);
    const isCheckByte = this.#lastTerminator === ETX && bytes.length === 1;
    const isReaderNumber = terminator === TAB && /^\d$/.test(text);
    const found = isCheckByte || isReaderNumber ? undefined : readLine(bytes);
    const reading = found && this.#judge(found, text, bytes);
    if (bytes.length > 0) this.#previous = text;
    if (!reading) return [];
    return reading.type === "garbled" ||
      reading.type === "unknown" ||
      reading.type === "misread" ||
      reading.type === "no-read"
      ? this.#reportBad(reading)
      : this.#reportGood(reading, text);
  }

  /** What the line before, or the connection so far, changes about a reading. */
  #judge(reading: Reading, text: string, bytes: readonly number[]): Reading {
    if (reading.type === "garbled")
      return !this.#hasSeenText && looksLikeWrongBaud(bytes) ? { ...GARBLED, wrongBaud: true } : reading;
    this.#hasSeenText ||= /^[ -~]{5,}$/.test(text);
    // The tail of a damaged label would be dealt, and then dealt again when the card is passed anew.
    if (reading.type === "card" && !reading.tag && HALF_LABEL.test(this.#previous)) return GARBLED;
    // A UID that is printed one byte to a line has bytes such as 7C, which look like faces.
    if (ONE_BYTE.test(this.#previous) && ONE_BYTE.test(text) && this.#badCodes > 0 && this.#badCodes < NOISY)
      return { type: "misread", code: text.trim(), cause: "split" };
    return reading;
  }

  #reportGood(reading: Reading, text: string): Reading[] {
    const isShort = text.replace(/[^!-~]/g, "").length < 4;
    if (!isShort || this.#badCodes < NOISY || this.#suspect) return [...this.#endBurst(), reading];
    this.#suspect = reading;
    return [];
  }

  #reportBad(reading: Reading): Reading[] {
    // A burst of noise is one alert, however many terminators it happens to hold.
    const isRepeat = reading.type === "garbled" && this.#hasReportedNoise;
    this.#hasReportedNoise ||= reading.type === "garbled";
    this.#suspect = undefined;
    return ++this.#badCodes > MOST_BAD_CODES || isRepeat ? [] : [reading];
  }
}
