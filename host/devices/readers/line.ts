import type { Reading } from "../../core/table/inputs.js";
import { parseUid } from "../../core/tags/codes.js";
import { isBeeTekMessage } from "./bee-tek.js";
import { Chatter } from "./chatter.js";
import { CodeEnd } from "./code-end.js";
import type { Decoder } from "./decoder.js";
import { GARBLED, LONGEST_LINE, looksLikeWrongBaud, readLine } from "./line-text.js";

/** Past this many bad codes, or repeats of one code, with no pause between, the rest are dropped unreported. */
export const MOST_BAD_CODES = 50;
/** After this many in a row the line is noisy, and two or three bytes can spell a card by chance. */
const NOISY = 8;

const [STX, ETX, TAB] = [0x02, 0x03, 0x09];
export const TERMINATORS = [STX, ETX, TAB, 0x0a, 0x0d];
/** A GM65 or GM861 answers a command with STX or ETX, these, a value and a CRC, and no terminator. */
const [REPLY, REPLY_LENGTH] = [[0x00, 0x00, 0x01], 6];
const END_OF_FIELD = 0x3e;
const CLEAN_TEXT = /^[ -~]{5,}$/;
const ONE_BYTE = /^ ?[\dA-F]{1,2} ?$/i;

/** Cuts a text reader's bytes into lines, and keeps noise from becoming cards or a flood of faults. */
export class LineDecoder implements Decoder {
  #line: number[] = [];
  #lastTerminator: number | undefined;
  readonly #codeEnd = new CodeEnd();
  readonly #chatter = new Chatter();
  /** Once a line has been text, the baud rate is right. */
  #hasSeenText = false;
  /** The last code that may be a tag's, and how often it has come since the last pause. */
  #repeated = { code: "", times: 0 };

  // The rest is about this burst: the bytes since the last silence or line of clean text.
  #badCodes = 0;
  #hasReportedNoise = false;
  #previous = "";
  /** A short code that came among noise. It counts only if no more noise follows. */
  #suspect: Reading | undefined;

  get waiting(): boolean {
    return this.#codeEnd.waiting || this.#chatter.waiting;
  }

  push(bytes: Uint8Array): Reading[] {
    this.#codeEnd.hear(this.#line.length);
    const readings: Reading[] = [];
    for (const byte of bytes) {
      if (this.#isInReply()) {
        if (this.#line.push(byte) === REPLY_LENGTH) this.#line = [];
      } else if (TERMINATORS.includes(byte)) {
        readings.push(...this.#endLine(byte));
        this.#lastTerminator = byte;
      } else if (this.#line.length <= LONGEST_LINE) {
        this.#line.push(byte);
        if (byte === END_OF_FIELD && isBeeTekMessage(this.#text())) readings.push(...this.#endLine(byte));
      }
    }
    return readings;
  }

  tick(): Reading[] {
    const readings = this.#codeEnd.tick(() => this.#text()) ? this.#endLine() : [];
    if (this.#codeEnd.isPause) {
      readings.push(...this.#endBurst());
      this.#repeated.times = 0;
    }
    return [...readings, ...this.#chatter.tick()];
  }

  #text(): string {
    return String.fromCharCode(...this.#line);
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
    if (this.#line.length === 0) return [];
    const scrap = this.#line.splice(0, this.#codeEnd.scrapLength(this.#text()));
    return [...(scrap.length > 0 ? this.#read(scrap) : []), ...this.#read(this.#line.splice(0), terminator)];
  }

  #read(bytes: readonly number[], terminator?: number): Reading[] {
    const text = String.fromCharCode(...bytes);
    const isCheckByte = this.#lastTerminator === ETX && bytes.length === 1;
    const isReaderNumber = terminator === TAB && /^\d$/.test(text);
    if (isCheckByte || isReaderNumber) return [];
    const found = this.#codeEnd.end(readLine(bytes), text, terminator !== undefined);
    const reading = found && this.#judge(found, text, bytes);
    this.#previous = text;
    if (!reading) {
      this.#chatter.hearWords(text);
      // A sketch that prints words all the time never pauses, but noise does not spell words.
      return CLEAN_TEXT.test(text) ? this.#endBurst() : [];
    }
    this.#chatter.hearCode();
    // Only the table knows whether this is one of its tags.
    if (reading.type === "unknown" && parseUid(reading.code)) return this.#reportCode(reading, text);
    const isBad = ["garbled", "unknown", "misread", "no-read"].includes(reading.type);
    return isBad ? this.#reportBad(reading) : this.#reportGood(reading, text);
  }

  /** What the line before, or the connection so far, changes about a reading. */
  #judge(reading: Reading, text: string, bytes: readonly number[]): Reading {
    if (reading.type === "garbled")
      return !this.#hasSeenText && looksLikeWrongBaud(bytes) ? { ...GARBLED, wrongBaud: true } : reading;
    this.#hasSeenText ||= CLEAN_TEXT.test(text);
    // A UID that is printed one byte to a line has bytes such as 7C, which look like faces.
    if (ONE_BYTE.test(this.#previous) && ONE_BYTE.test(text) && this.#badCodes > 0 && this.#badCodes < NOISY)
      return { type: "misread", code: text.trim(), cause: "split" };
    return reading;
  }

  #reportCode(reading: Extract<Reading, { type: "unknown" }>, text: string): Reading[] {
    const { code } = reading;
    this.#repeated = { code, times: code === this.#repeated.code ? this.#repeated.times + 1 : 1 };
    const cleared = CLEAN_TEXT.test(text) ? this.#endBurst() : [];
    return this.#repeated.times > MOST_BAD_CODES ? cleared : [...cleared, reading];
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
