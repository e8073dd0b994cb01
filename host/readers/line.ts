import { parseEntry } from "../deck/entries.js";
import type { Reading } from "../table/state.js";

/** A code with no terminator ends after this much silence. */
export const SILENCE_MS = 100;
export const LONGEST_CODE = 64;
/** Past this many bad codes with no pause and no good one between, the rest are dropped unreported. */
export const MOST_BAD_CODES = 50;

const [STX, ETX, TAB, LF, CR] = [0x02, 0x03, 0x09, 0x0a, 0x0d];

/** Text codes, one at a time, from a barcode engine or anything that talks like one. */
export class LineDecoder {
  #code: number[] = [];
  #overlong = false;
  #badCodes = 0;
  #garbled = false;

  push(bytes: Uint8Array): Reading[] {
    const readings: Reading[] = [];
    for (const byte of bytes) {
      if (byte === CR || byte === LF || byte === TAB || byte === ETX) readings.push(...this.#endCode());
      else if (byte === STX) this.#clear();
      else if (this.#code.length < LONGEST_CODE) this.#code.push(byte);
      else this.#overlong = true;
    }
    return readings;
  }

  /** Call after `SILENCE_MS` without a byte. */
  silence(): Reading[] {
    const readings = this.#endCode();
    this.#badCodes = 0;
    this.#garbled = false;
    return readings;
  }

  #clear(): void {
    this.#code = [];
    this.#overlong = false;
  }

  #endCode(): Reading[] {
    const reading = this.#overlong ? ({ type: "garbled" } as const) : interpret(Buffer.from(this.#code));
    this.#clear();
    if (!reading) return [];

    const good = reading.type === "card" || reading.type === "command";
    // A burst of noise is one alert, however many terminators it happens to hold.
    const again = reading.type === "garbled" && this.#garbled;
    this.#garbled = !good && (this.#garbled || reading.type === "garbled");
    this.#badCodes = good ? 0 : this.#badCodes + 1;
    return again || this.#badCodes > MOST_BAD_CODES ? [] : [reading];
  }
}

function interpret(bytes: Buffer): Reading | undefined {
  // Stray bytes before a code are a power-up glitch or a reply to a command. Within it, they are damage.
  const text = bytes
    .toString("utf8")
    .replace(/^[\p{C}\ufffd]+/u, "")
    .trim();
  if (/[\p{C}\ufffd]/u.test(text)) return /[a-z\d]/i.test(text) ? { type: "garbled" } : undefined;
  return parseEntry(text) ?? (text.length < 2 ? undefined : { type: "unknown", code: text });
}
