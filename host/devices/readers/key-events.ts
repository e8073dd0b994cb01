import { characterOf, type Keystroke } from "./keyboard-layouts.js";

/** `struct input_event` is two words of time, then a 16-bit type and code and a 32-bit value. */
export const EVENT_BYTES: 16 | 24 = /64|s390x/.test(process.arch) ? 24 : 16;

const [EV_SYN, EV_KEY, SYN_DROPPED] = [0, 1, 3];
const [RELEASED, PRESSED] = [0, 1];
const MODIFIERS = { shift: [42, 54], control: [29, 97], alt: [56, 100] };
const MODIFIER_KEYS = Object.values(MODIFIERS).flat();
/** Keys up to this one type something. Later ones are the keypad, and keys such as Caps Lock, F1 and Down. */
const LAST_TYPING_KEY = 53;
const ESCAPE_KEY = 1;

/** The keys that type the same in every layout. Each run starts at its key code. */
const FIXED_KEYS = new Map(
  Object.entries({ 15: "\t", 28: "\r", 55: "*", 57: " ", 71: "789-456+1230.", 96: "\r", 98: "/" }).flatMap(
    ([first, run]) => [...run].map((character, index) => [Number(first) + index, character]),
  ),
);

/** A character, a key whose character depends on the layout, or null where the kernel has lost keys. */
type Typed = string | Keystroke | null;

/** Follows an input event device's records, and gives what they type. */
export class KeyEvents {
  readonly #eventBytes: number;
  readonly #held = new Set<number>();
  #rest: Buffer = Buffer.alloc(0);
  /** In Alt-keypad mode a character is its decimal code, typed on the keypad while Alt is held. */
  #altCode: number | undefined;

  constructor(eventBytes: number) {
    this.#eventBytes = eventBytes;
  }

  push(chunk: Uint8Array): Typed[] {
    const bytes = Buffer.concat([this.#rest, chunk]);
    const typed: Typed[] = [];
    let end = this.#eventBytes;
    for (; end <= bytes.length; end += this.#eventBytes) {
      const [type, code] = [bytes.readUInt16LE(end - 8), bytes.readUInt16LE(end - 6)];
      if (type === EV_KEY) typed.push(...this.#readKey(code, bytes.readInt32LE(end - 4)));
      if (type !== EV_SYN || code !== SYN_DROPPED) continue;
      this.#held.clear();
      this.#altCode = undefined;
      typed.push(null);
    }
    this.#rest = Buffer.from(bytes.subarray(end - this.#eventBytes));
    return typed;
  }

  #isHeld(modifier: keyof typeof MODIFIERS): boolean {
    return MODIFIERS[modifier].some((code) => this.#held.has(code));
  }

  #readKey(code: number, value: number): Typed[] {
    if (!MODIFIER_KEYS.includes(code)) return value === PRESSED ? this.#press(code) : [];
    if (value === RELEASED) this.#held.delete(code);
    else this.#held.add(code);
    const altCode = this.#altCode;
    if (altCode === undefined || this.#isHeld("alt")) return [];
    this.#altCode = undefined;
    return [String.fromCharCode(altCode)];
  }

  #press(code: number): Typed[] {
    const fixed = FIXED_KEYS.get(code);
    if (fixed && this.#isHeld("alt") && /\d/.test(fixed)) {
      this.#altCode = (10 * (this.#altCode ?? 0) + Number(fixed)) % 256;
      return [];
    }
    if (fixed) return [fixed];
    if (code > LAST_TYPING_KEY || code === ESCAPE_KEY) return [];
    const key = { code, shift: this.#isHeld("shift"), altGr: this.#isHeld("alt") };
    if (!this.#isHeld("control") || key.altGr) return [key];
    // Scanners type a control byte as Ctrl and a letter: STX is Ctrl+B.
    return [String.fromCharCode(characterOf(key, "us").charCodeAt(0) & 0x1f)];
  }
}
