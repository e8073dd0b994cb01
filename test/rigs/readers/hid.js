import { execFileSync } from "node:child_process";
import { EventEmitter } from "node:events";
import { closeSync, openSync, rmSync, writeSync } from "node:fs";

export const [EV_SYN, EV_KEY, EV_MSC, EV_LED] = [0, 1, 4, 17];
const [ENTER, LEFT_CONTROL, LEFT_SHIFT, LEFT_ALT, KEYPAD_ENTER, RIGHT_ALT] = [28, 29, 42, 56, 96, 100];
// From the kernel's input-event-codes.h.
const LETTERS = [
  30, 48, 46, 32, 18, 33, 34, 35, 23, 36, 37, 38, 50, 49, 24, 25, 16, 19, 31, 20, 22, 47, 17, 45, 21, 44,
];
const DIGITS = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const KEYPAD = [82, 79, 80, 81, 75, 76, 77, 71, 72, 73];

/** The letters that sit on another letter's US key. */
const MOVED = { us: {}, de: { Y: "Z", Z: "Y" }, fr: { A: "Q", Q: "A", Z: "W", W: "Z" } };
/** Each is the keys that are held together, the last of which types it. */
const SIGNS = {
  us: { "-": [12], ":": [LEFT_SHIFT, 39], "]": [27], "/": [53], "@": [LEFT_SHIFT, 3] },
  de: { "-": [53], ":": [LEFT_SHIFT, 52], "]": [RIGHT_ALT, 10], "/": [LEFT_SHIFT, 8] },
  fr: { "-": [7], ":": [52], "]": [RIGHT_ALT, 12], "/": [LEFT_SHIFT, 52], M: [LEFT_SHIFT, 39], m: [39] },
};
const ALIKE = { " ": [57], "\t": [15], "\x02": [LEFT_CONTROL, 48], "\x03": [LEFT_CONTROL, 46] };

/** One `input_event`: 24 bytes on a 64-bit system, and 16 on a 32-bit one. */
export function inputEvent(type, code, value, size = 24) {
  const event = Buffer.alloc(size, 0x1e);
  event.writeUInt16LE(type, size - 8);
  event.writeUInt16LE(code, size - 6);
  event.writeInt32LE(value, size - 4);
  return event;
}

/** A scanner or RFID reader that types. `layout` is "us", "de", "fr", or "alt" for Alt-keypad mode. */
export class Typist {
  #typed = {};

  constructor(line, { size = 24, keypad = false, enter = true, layout = "us" } = {}) {
    Object.assign(this, { line, size, keypad, enter, layout });
  }

  eventsFor(text) {
    for (const character of text) this.#typed[character] ??= this.#type(character);
    return Buffer.concat([...text].map((character) => this.#typed[character]));
  }

  #type(character) {
    const key = (code, value) => [
      [EV_MSC, 4, 0x70000 + code],
      [EV_KEY, code, value],
      [EV_SYN, 0, 0],
    ];
    const stroke = ([code, ...rest]) => (code ? [...key(code, 1), ...stroke(rest), ...key(code, 0)] : []);
    const onKeypad = [...String(character.charCodeAt(0)).padStart(3, "0")].map((digit) =>
      stroke([KEYPAD[digit]]),
    );
    const events =
      this.layout === "alt"
        ? [...key(LEFT_ALT, 1), ...onKeypad.flat(), ...key(LEFT_ALT, 0)]
        : stroke(this.#keysFor(character));
    return Buffer.concat(events.map((event) => inputEvent(...event, this.size)));
  }

  #keysFor(character) {
    const { layout, keypad } = this;
    if (character === "\n") return [keypad ? KEYPAD_ENTER : ENTER];
    if (/\d/.test(character) && keypad) return [KEYPAD[character]];
    if (/\d/.test(character)) return layout === "fr" ? [LEFT_SHIFT, DIGITS[character]] : [DIGITS[character]];
    const upper = character.toUpperCase();
    const letter = LETTERS[Number.parseInt(MOVED[layout][upper] ?? upper, 36) - 10];
    return (
      SIGNS[layout][character] ?? ALIKE[character] ?? (character === upper ? [LEFT_SHIFT, letter] : [letter])
    );
  }

  pass(code) {
    return this.line.write(this.eventsFor(this.enter ? `${code}\n` : code));
  }
}

/** Stands in for an input event device, as a `Pty` does for a serial port. */
export class Pipe extends EventEmitter {
  #file;

  constructor(path) {
    super();
    this.path = path;
  }

  plug() {
    execFileSync("mkfifo", [this.path]);
    this.#file = openSync(this.path, "r+");
    return this;
  }

  unplug() {
    if (this.#file === undefined) return;
    rmSync(this.path, { force: true });
    closeSync(this.#file);
    this.#file = undefined;
  }

  write(bytes) {
    writeSync(this.#file, bytes);
  }
}
