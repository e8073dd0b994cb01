import { readFileSync } from "node:fs";
import { PinState } from "avr8js";
import { GLYPHS } from "../../../present/lcd/glyphs.js";
import { LCD_SIZES } from "../../../present/lcd/sizes.js";
import type { PanelConfig } from "../../../storage/config/devices.js";
import { type Part, pinNumber, RC522_PINS } from "../../../storage/config/pins.js";
import { IMAGE_PATH } from "../image.js";
import { Atmega, type Peripherals, type RESET_CAUSES } from "./atmega.js";
import { Hd44780 } from "./hd44780.js";
import { parseIntelHex } from "./intel-hex.js";
import { Rc522 } from "./rc522.js";

const [SELECT, RESET] = [pinNumber(RC522_PINS.select), pinNumber(RC522_PINS.reset)];
/** The host's UART is exact, at 115200 baud. */
const BYTE_MS = 10_000 / 115_200;
/** What an LM393 gives on 5 V. */
const [LOW_VOLTS, HIGH_VOLTS] = [0.3, 4.8];

interface BoardOptions extends Pick<PanelConfig, "pins" | "lcd" | "lcdAddress" | "sensor"> {
  /** The firmware that ships, unless given. */
  readonly flash?: Uint8Array;
  /** Where a bootloader begins. */
  readonly start?: number;
}

/** An Arduino with the shoe's parts wired to it, running the real firmware image. Time passes only in `run`. */
export class EmulatedBoard {
  onSerial: (byte: number) => void = () => {};
  onPins: () => void = () => {};
  readonly flash: Uint8Array;
  chip: Atmega;
  /** Either can be taken away, or replaced. */
  rc522: Rc522 | undefined;
  lcd: Hd44780 | undefined;
  /** False for a sensor whose wire has come off, or that an Uno has no pin for. */
  sensorWired = true;
  readonly #options: BoardOptions;
  readonly #held = new Set<Part>();
  #resetAt = 0;
  #sensorCovered = false;
  #inbox: number[] = [];
  #receiving = false;
  #timers: { readonly at: number; work(): void }[] = [];

  constructor(options: BoardOptions) {
    this.#options = options;
    this.flash = options.flash ?? parseIntelHex(readFileSync(IMAGE_PATH, "latin1"));
    this.chip = this.#boot("power");
    this.rc522 = new Rc522(() => this.now);
    this.plugLcd();
  }

  /** In milliseconds. */
  get now(): number {
    return this.#resetAt + this.chip.ms;
  }

  get rows(): string[] {
    return this.lcd?.read(GLYPHS) ?? [];
  }

  plugLcd(): void {
    const size = this.#options.lcd === "none" ? undefined : LCD_SIZES[this.#options.lcd];
    this.lcd = size && new Hd44780(size.columns, size.rows, () => this.now);
  }

  isOn(part: Part): boolean {
    const pin = this.#options.pins[part];
    return pin !== false && this.chip.pinState(pinNumber(pin)) === PinState.High;
  }

  setButton(part: Part, down: boolean): void {
    if (down) this.#held.add(part);
    else this.#held.delete(part);
    this.#driveInputs(this.chip);
  }

  coverSensor(covered: boolean): void {
    this.#sensorCovered = covered;
    this.#driveInputs(this.chip);
  }

  /** Bytes from the host, which arrive at the line's pace. */
  receive(bytes: Iterable<number>): void {
    this.#inbox.push(...bytes);
    if (!this.#receiving) this.#nextByte();
  }

  reset(cause: keyof typeof RESET_CAUSES = "pin"): void {
    this.#resetAt = this.now;
    this.chip = this.#boot(cause);
    this.#receiving = false;
    this.#nextByte();
    this.onPins();
  }

  /** Does this after so much emulated time. */
  after(ms: number, work: () => void): void {
    this.#timers.push({ at: this.now + ms, work });
    this.#timers.sort((one, other) => one.at - other.at);
  }

  run(ms: number): void {
    for (const end = this.now + ms; this.now < end; ) {
      this.chip.run(Math.min(end, this.#timers[0]?.at ?? end) - this.now);
      if (this.chip.watchdogFired) this.reset("watchdog");
      while (this.#timers[0] && this.#timers[0].at <= this.now + 1e-6) this.#timers.shift()?.work();
    }
  }

  #nextByte(): void {
    const { usart } = this.chip;
    this.#receiving = this.#inbox.length > 0;
    if (!this.#receiving) return;
    // A bootloader may listen at half the rate.
    this.chip.after(usart.baudRate < 100_000 ? 2 * BYTE_MS : BYTE_MS, () => {
      usart.writeByte(this.#inbox.shift() ?? 0, true);
      this.#nextByte();
    });
  }

  #boot(cause: keyof typeof RESET_CAUSES): Atmega {
    const peripherals: Peripherals = {
      serial: (byte) => this.onSerial(byte),
      pinsChanged: () => {
        this.rc522?.pins(chip.pinState(SELECT) === PinState.Low, chip.pinState(RESET) === PinState.Low);
        this.onPins();
      },
      spi: (byte) =>
        (chip.pinState(SELECT) === PinState.Low ? this.rc522?.transfer(byte) : undefined) ?? 0xff,
      volts: (pin) => this.#sensorVolts(pin),
      i2cAddress: (address) => this.lcd !== undefined && address === this.#options.lcdAddress,
      i2cByte: (byte) => {
        this.lcd?.write(byte);
        return this.lcd !== undefined;
      },
    };
    const chip = new Atmega(this.flash, peripherals, this.#options.start ?? 0, cause);
    this.#driveInputs(chip);
    return chip;
  }

  #driveInputs(chip: Atmega): void {
    const low = [...this.#held].map((part) => pinNumber(this.#options.pins[part] || "D0"));
    for (let pin = 2; pin < 20; pin++)
      chip.setPin(pin, !low.includes(pin) && this.#sensorVolts(pin) !== LOW_VOLTS);
  }

  /** Undefined for a pin that the sensor does not drive. */
  #sensorVolts(pin: number): number | undefined {
    const { sensor } = this.#options;
    if (!sensor || !this.sensorWired || pinNumber(sensor.pin) !== pin) return undefined;
    return this.#sensorCovered === (sensor.active === "high") ? HIGH_VOLTS : LOW_VOLTS;
  }
}

/** Runs the board in real time, and does not catch up after a stall. Returns a function that stops it. */
export function runLive(board: EmulatedBoard, afterSlice: () => void, speed = 1): () => void {
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    board.run(Math.min(20, (now - last) * speed));
    last = now;
    afterSlice();
  }, 4 / speed);
  return () => clearInterval(timer);
}
