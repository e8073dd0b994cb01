import { execFileSync } from "node:child_process";
import { EventEmitter } from "node:events";
import { closeSync, openSync, rmSync, writeSync } from "node:fs";

export const [EV_SYN, EV_KEY, EV_MSC, EV_LED] = [0, 1, 4, 17];
const [ENTER, LEFT_SHIFT, KEYPAD_ENTER] = [28, 42, 96];
// From the kernel's input-event-codes.h.
const LETTERS = [
  30, 48, 46, 32, 18, 33, 34, 35, 23, 36, 37, 38, 50, 49, 24, 25, 16, 19, 31, 20, 22, 47, 17, 45, 21, 44,
];
const DIGITS = [11, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const KEYPAD = [82, 79, 80, 81, 75, 76, 77, 71, 72, 73];

/** One `input_event`: 24 bytes on a 64-bit system, and 16 on a 32-bit one. */
export function inputEvent(type, code, value, size = 24) {
  const event = Buffer.alloc(size, 0x1e);
  event.writeUInt16LE(type, size - 8);
  event.writeUInt16LE(code, size - 6);
  event.writeInt32LE(value, size - 4);
  return event;
}

/** A scanner or RFID reader that types. */
export class Typist {
  #typed = {};

  constructor(line, { size = 24, keypad = false, enter = true } = {}) {
    Object.assign(this, { line, size, keypad, enter });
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
    const [enter, digits] = this.keypad ? [KEYPAD_ENTER, KEYPAD] : [ENTER, DIGITS];
    const code = character === "\n" ? enter : [...digits, ...LETTERS][Number.parseInt(character, 36)];
    const stroke = [...key(code, 1), ...key(code, 0)];
    const events = /[A-Z]/.test(character)
      ? [...key(LEFT_SHIFT, 1), ...stroke, ...key(LEFT_SHIFT, 0)]
      : stroke;
    return Buffer.concat(events.map((event) => inputEvent(...event, this.size)));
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
