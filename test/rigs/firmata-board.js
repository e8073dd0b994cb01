import { EventEmitter } from "node:events";
import { Hd44780 } from "./hd44780.js";
import { until } from "./until.js";

const [INPUT, OUTPUT, ANALOG, PWM, I2C, PULLUP] = [0, 1, 2, 3, 6, 11];
const PWM_PINS = [3, 5, 6, 9, 10, 11];
const LAMP_PINS = { player_draw: 2, player_stand: 3, banker_draw: 4, banker_stand: 5, alert: 6 };
const BUTTON_PINS = { draw: 14, stand: 15, ok: 16, undo: 17, new: 8 };
const BUZZER_PIN = 7;
const VERSION = [0xf9, 2, 5];
const NAME = [
  0xf0,
  0x79,
  2,
  5,
  ...[...Buffer.from("StandardFirmata.ino")].flatMap((byte) => [byte, 0]),
  0xf7,
];

/** An Uno with StandardFirmata and the panel wired to it, known only by the bytes on its line. */
export class FirmataBoard extends EventEmitter {
  /** The most bytes that the host sent before waiting for an answer. The chip can hold 63. */
  longestBurst = 0;
  beeps = 0;
  deaf = false;
  #burst = 0;
  #message = [];
  #pressed = new Set();

  constructor(line, { font = [], columns = 20, rows = 4, address = 0x27, buttons = {} } = {}) {
    super();
    Object.assign(this, { line, font, address, buttons: { ...BUTTON_PINS, ...buttons } });
    this.lcd = new Hd44780(columns, rows);
    this.#powerUp();
    line.on("data", (bytes) => {
      if (this.deaf) return;
      for (const byte of bytes) this.#take(byte);
      this.emit("change");
    });
  }

  /** The chip restarts; the LCD keeps its own state. */
  reset() {
    this.#powerUp();
    this.line.write([...VERSION, ...NAME]);
  }

  get lamps() {
    return Object.keys(LAMP_PINS).filter((lamp) => this.#drives(LAMP_PINS[lamp]));
  }

  get rows() {
    return this.lcd.read(this.font);
  }

  until(check) {
    return until(this, check, () => `The panel shows ${this.lamps}\n${this.rows.join("\n")}`);
  }

  hold(button) {
    this.#pressed.add(this.buttons[button]);
    this.#report();
  }

  release(button) {
    this.#pressed.delete(this.buttons[button]);
    this.#report();
  }

  /** A part such as the card sensor holds this pin low, or lets its pull-up have it. */
  pullLow(pin, low) {
    this.#pressed[low ? "add" : "delete"](pin);
    this.#report();
  }

  /** Whether a released button would read high. */
  pulledUp(button) {
    return this.#pullUps.has(this.buttons[button]);
  }

  #modes;
  #levels;
  #pullUps;
  #reported;
  #i2c;

  #powerUp() {
    this.#modes = Array.from({ length: 20 }, (_, pin) => (pin < 14 ? OUTPUT : ANALOG));
    this.#levels = Array(20).fill(0);
    this.#pullUps = new Set();
    this.#reported = new Map();
    this.#i2c = false;
  }

  #drives(pin) {
    return [OUTPUT, PWM].includes(this.#modes[pin]) && this.#levels[pin] > 0;
  }

  #take(byte) {
    this.longestBurst = Math.max(this.longestBurst, ++this.#burst);
    if (byte & 0x80 && byte !== 0xf7) this.#message = [];
    this.#message.push(byte);
    const [command, first, second] = this.#message;
    const length = this.#message.length;
    const kind = command < 0xf0 ? command & 0xf0 : command;

    if (command === 0xf9) this.#answer(VERSION);
    else if (command === 0xf0 && byte === 0xf7) this.#sysex(first, this.#message.slice(2, -1));
    else if (kind === 0xd0 && length === 2) this.#reported.set(command & 0x0f, -1);
    else if (kind === 0xf4 && length === 3) this.#setMode(first, second);
    else if (kind === 0x90 && length === 3) this.#writePort(command & 0x0f, first | (second << 7));
    else if (kind === 0xe0 && length === 3) this.#levels[command & 0x0f] = first | (second << 7);
    else return;
    this.#message = [];
    this.#report();
  }

  #answer(bytes) {
    // Whatever came in the same chunk was sent without waiting for this answer.
    queueMicrotask(() => {
      this.#burst = 0;
      this.line.write(bytes);
    });
  }

  #sysex(command, data) {
    if (data.length > 30) throw new Error("The message is longer than Firmata 2.3 can hold.");
    const pins = this.#modes.map((_, pin) => pin);
    const modes = (pin) => [
      ...(pin < 2 ? [] : [INPUT, 1, PULLUP, 1, OUTPUT, 1]),
      ...(pin >= 14 ? [ANALOG, 10] : []),
      ...(pin >= 18 ? [I2C, 1] : []),
      ...(PWM_PINS.includes(pin) ? [PWM, 8] : []),
      0x7f,
    ];
    if (command === 0x79) this.#answer(NAME);
    if (command === 0x6b) this.#answer([0xf0, 0x6c, ...pins.flatMap(modes), 0xf7]);
    if (command === 0x69)
      this.#answer([0xf0, 0x6a, ...pins.map((pin) => (pin < 14 ? 0x7f : pin - 14)), 0xf7]);
    if (command === 0x78) this.#i2c = true;
    if (command === 0x76 && this.#i2c && data[0] === this.address) {
      for (let index = 2; index < data.length; index += 2)
        this.lcd.write(data[index] | (data[index + 1] << 7));
    }
  }

  #setMode(pin, mode) {
    this.#modes[pin] = mode;
    this.#levels[pin] = 0;
    this.#pullUps[mode === PULLUP ? "add" : "delete"](pin);
  }

  /** Writing to a pin in INPUT mode switches its pull-up. */
  #writePort(port, bits) {
    for (let pin = port * 8; pin < Math.min(20, port * 8 + 8); pin++) {
      const level = (bits >> (pin % 8)) & 1;
      if (this.#modes[pin] === INPUT) this.#pullUps[level ? "add" : "delete"](pin);
      if (this.#modes[pin] !== OUTPUT) continue;
      if (pin === BUZZER_PIN && level !== Number(this.#levels[pin] ?? 0)) {
        this.beeps += level;
        this.emit("buzzer", level === 1);
      }
      this.#levels[pin] = level;
    }
  }

  /** A pin with no pull-up floats, and reads low here. */
  #report() {
    for (const [port, last] of this.#reported) {
      const high = [...this.#pullUps].filter((pin) => pin >> 3 === port && !this.#pressed.has(pin));
      const bits = high.reduce((sum, pin) => sum | (1 << (pin % 8)), 0);
      if (bits !== last) this.line.write([0x90 | port, bits & 0x7f, bits >> 7]);
      this.#reported.set(port, bits);
    }
  }
}
