import { EventEmitter } from "node:events";
import type { IoPlugin } from "johnny-five";
import type { Gpio } from "./pi-drivers.js";

const HEADER_PINS = 28;
const SETTLE_MS = 10;

export interface PiIoOwner {
  /** One byte for the LCD's expander, to be queued. */
  i2c(byte: number): void;
  failed(pin: number, error: unknown): void;
}

/** A johnny-five IO plugin on pins that onoff has opened. */
export class PiIo extends EventEmitter implements IoPlugin {
  readonly name = "Raspberry Pi";
  readonly isReady = true;
  readonly HIGH = 1;
  readonly LOW = 0;
  readonly MODES = { INPUT: 0, OUTPUT: 1, ANALOG: 2, PWM: 3, SERVO: 4, I2C: 6, PULLUP: 11 };
  readonly pins = Array.from({ length: HEADER_PINS }, () => ({
    supportedModes: [this.MODES.INPUT, this.MODES.OUTPUT],
  }));
  readonly analogPins = [];
  readonly #gpios: ReadonlyMap<number, Gpio>;
  readonly #owner: PiIoOwner;
  readonly #outputs = new Set<number>();
  readonly #settling = new Map<number, NodeJS.Timeout>();

  constructor(gpios: ReadonlyMap<number, Gpio>, owner: PiIoOwner) {
    super();
    this.#gpios = gpios;
    this.#owner = owner;
  }

  pinMode(pin: number, mode: number): void {
    if (mode === this.MODES.OUTPUT) this.#outputs.add(pin);
  }

  /** The library writes to an input to ask for a pull-up, which sysfs cannot give. */
  digitalWrite(pin: number, value: number): void {
    if (this.#outputs.has(pin)) this.#use(pin, (gpio) => gpio.writeSync(value));
  }

  /** onoff's own debounce calls back after a glitch with the old value, and can outlive the pin. */
  digitalRead(pin: number, listener: (value: number) => void): void {
    this.on(`digital-read-${pin}`, listener);
    this.#use(pin, (gpio) => {
      let last = gpio.readSync();
      const settled = (): void => {
        const value = gpio.readSync();
        if (value !== last) this.emit(`digital-read-${pin}`, value);
        last = value;
      };
      gpio.watch(() => {
        clearTimeout(this.#settling.get(pin));
        this.#settling.set(
          pin,
          setTimeout(() => this.#use(pin, settled), SETTLE_MS),
        );
      });
    });
  }

  i2cConfig(): void {}

  i2cWrite(_address: number, byte: number): void {
    this.#owner.i2c(byte);
  }

  close(): void {
    for (const timer of this.#settling.values()) clearTimeout(timer);
    this.#outputs.clear();
  }

  #use(pin: number, work: (gpio: Gpio) => void): void {
    try {
      const gpio = this.#gpios.get(pin);
      if (gpio) work(gpio);
    } catch (error) {
      this.#owner.failed(pin, error);
    }
  }
}
