import type { Reading } from "../../core/table/inputs.js";
import { looksLikeUid } from "../../core/tags/codes.js";
import { LAYOUTS, type Layout, type LayoutSetting } from "../../storage/config/kinds.js";
import { noCodeIn } from "./chatter.js";
import { CodeEnd } from "./code-end.js";
import type { Decoder } from "./decoder.js";
import { EVENT_BYTES, KeyEvents } from "./key-events.js";
import { characterOf, type Keystroke, layoutsShownBy } from "./keyboard-layouts.js";
import { TERMINATORS } from "./line.js";
import { GARBLED, LONGEST_LINE, readLine } from "./line-text.js";

type Keys = readonly (string | Keystroke)[];

/**
 * A scanner or RFID reader that types its codes, read from its input event device. Which letter a key
 * means depends on the layout that the scanner is set to. Unless the config names that, it is told from
 * the scan's digits, or else from the last scan that had some.
 */
export class HidDecoder implements Decoder {
  readonly #events: KeyEvents;
  readonly #setting: LayoutSetting;
  #layouts: readonly Layout[];
  #keys: (string | Keystroke)[] = [];
  #hasLostKeys = false;
  readonly #codeEnd = new CodeEnd();

  constructor(eventBytes: number = EVENT_BYTES, layout: LayoutSetting = "auto") {
    this.#events = new KeyEvents(eventBytes);
    this.#setting = layout;
    this.#layouts = layout === "auto" ? LAYOUTS : [layout];
  }

  get waiting(): boolean {
    return this.#codeEnd.waiting;
  }

  push(chunk: Uint8Array): Reading[] {
    this.#codeEnd.hear(this.#keys.length);
    const readings: Reading[] = [];
    for (const typed of this.#events.push(chunk)) {
      if (typed === null) this.#hasLostKeys = true;
      else if (typeof typed === "string" && TERMINATORS.includes(typed.charCodeAt(0)))
        readings.push(...this.#endScan(true));
      else if (this.#keys.length <= LONGEST_LINE) this.#keys.push(typed);
    }
    return readings;
  }

  tick(): Reading[] {
    return this.#codeEnd.tick(() => this.#text(this.#keys)) ? this.#endScan(false) : [];
  }

  #text(keys: Keys): string {
    return textOf(keys, (layoutsShownBy(keys) ?? this.#layouts)[0] ?? "us");
  }

  #endScan(hasTerminator: boolean): Reading[] {
    const scrap = this.#keys.splice(0, this.#codeEnd.scrapLength(this.#text(this.#keys)));
    return [
      ...(scrap.length > 0 ? this.#judge(scrap, false) : []),
      ...this.#judge(this.#keys.splice(0), hasTerminator),
    ];
  }

  #judge(keys: Keys, hasTerminator: boolean): Reading[] {
    const text = this.#text(keys);
    // A scanner types only when it has scanned something, so even words are worth an alert.
    const found = this.#hasLostKeys
      ? GARBLED
      : (this.#read(keys) ?? (/\w/.test(text) ? noCodeIn(text) : undefined));
    this.#hasLostKeys = false;
    const reading = this.#codeEnd.end(found, text, hasTerminator);
    return reading ? [reading] : [];
  }

  #read(keys: Keys): Reading | undefined {
    const shown = layoutsShownBy(keys);
    const reading = chooseReading(keys, shown ?? this.#layouts);
    // The signs in a stranger's barcode are on the digit keys too, so only a good code shows the layout.
    const isProof = shown !== undefined && isGoodCode(reading);
    if (this.#setting === "auto") {
      if (isProof) this.#layouts = shown;
      return reading;
    }
    if (!isProof || shown.includes(this.#setting)) return chooseReading(keys, this.#layouts);
    return { type: "misread", code: textOf(keys, this.#setting), cause: "layout" };
  }
}

function textOf(keys: Keys, layout: Layout): string {
  return keys.map((key) => (typeof key === "string" ? key : characterOf(key, layout))).join("");
}

function isGoodCode(reading: Reading | undefined): boolean {
  return reading?.type === "unknown" ? looksLikeUid(reading.code) : isKnownWord(reading);
}

function isKnownWord(reading: Reading | undefined): boolean {
  return reading?.type === "card" || reading?.type === "command";
}

/** The one reading that the keys can have under these layouts. If they could be two cards, they are neither. */
function chooseReading(keys: Keys, layouts: readonly Layout[]): Reading | undefined {
  const texts = new Set(layouts.map((layout) => textOf(keys, layout)));
  const guesses = [...texts].map((text) => ({ text, reading: readLine([...Buffer.from(text)]) }));
  const [known, ...otherKnown] = guesses.filter(({ reading }) => isKnownWord(reading));
  if (known) {
    const differs = otherKnown.some(
      ({ reading }) => JSON.stringify(reading) !== JSON.stringify(known.reading),
    );
    return differs ? { type: "misread", code: known.text, cause: "layout" } : known.reading;
  }

  // Only the table knows its tags, so it is given each code that this could be, the likeliest first.
  const codes = guesses.flatMap(({ reading }) => (reading?.type === "unknown" ? [reading.code] : []));
  const [code, ...others] = new Set([...codes.filter(looksLikeUid), ...codes]);
  if (code === undefined || texts.size === 1) return guesses[0]?.reading;
  return { type: "unknown", code, alternatives: { codes: others, cause: "layout" } };
}
