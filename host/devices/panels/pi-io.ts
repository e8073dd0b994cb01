import { EventEmitter } from "node:events";
import type { IoPlugin } from "johnny-five";
import type { Gpio } from "./pi-drivers.js";
import type { PiHeader } from "./pi-header.js";

const HEADER_PINS = 28;
const SETTLE_MS = 10;

interface PiIoOwner {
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
  readonly #header: PiHeader;
  readonly #owner: PiIoOwner;

  constructor(header: PiHeader, owner: PiIoOwner) {
    super();
    this.#header = header;
    this.#owner = owner;
  }

  pinMode(): void {}

  /** The library writes to an input to ask for a pull-up, which sysfs cannot give. */
  digitalWrite(pin: number, value: number): void {
    if (this.#header.pins.get(pin)?.isOutput) this.#use(pin, (gpio) => gpio.writeSync(value));
  }

  /** onoff's own debounce calls back after a glitch with the old value, and can outlive the pin. */
  digitalRead(pin: number, listener: (value: number) => void): void {
    this.on(`digital-read-${pin}`, listener);
    this.#use(pin, (gpio) => {
      let last = gpio.readSync();
      let settling: NodeJS.Timeout | undefined;
      const settled = (): void => {
        const value = gpio.readSync();
        if (value !== last) this.emit(`digital-read-${pin}`, value);
        last = value;
      };
      gpio.watch(() => {
        clearTimeout(settling);
        settling = setTimeout(() => this.#use(pin, settled), SETTLE_MS);
      });
    });
  }

  i2cConfig(): void {}

  i2cWrite(_address: number, byte: number): void {
    this.#owner.i2c(byte);
  }

  #use(pin: number, work: (gpio: Gpio) => void): void {
    try {
      const gpio = this.#header.pins.get(pin)?.gpio;
      if (gpio) work(gpio);
    } catch (error) {
      this.#owner.failed(pin, error);
    }
  }
}
