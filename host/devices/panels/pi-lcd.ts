import { setTimeout as delay } from "node:timers/promises";
import type { Translated } from "../../core/rules/translated.js";
import { codeOf } from "../../present/error-text.js";
import { translate } from "../../present/i18n/problem.js";
import type { Page } from "../../present/lcd/pages.js";
import type { PanelConfig } from "../../storage/config/devices.js";
import type { FiveLcd } from "./five-lcd.js";
import type { I2c, I2cBus } from "./pi-drivers.js";

const BACKLIGHT = 0x08;
const POWER_UP_MS = 50;
const RETRY_MS = 1000;
const REPAINT_MS = 5000;
/** About 3 ms of the bus, which is as long as a newer page waits. */
const INSTRUCTIONS_A_WRITE = 8;

/** The LCD on the Pi's I2C bus. Writes run off the event loop, and one that fails is tried again for ever. */
export class PiLcd {
  readonly #lcd: FiveLcd;
  readonly #config: PanelConfig;
  readonly #reportProblem: (why?: Translated) => void;
  readonly #running: Promise<void>;
  /** Bytes for the expander, or milliseconds to wait once all before has gone. */
  #queue: (number[] | number)[] = [];
  #wake = (): void => {};
  #closing = false;

  constructor(lcd: FiveLcd, i2c: I2c, config: PanelConfig, reportProblem: (why?: Translated) => void) {
    this.#lcd = lcd;
    this.#config = config;
    this.#reportProblem = reportProblem;
    this.#running = this.#run(i2c);
  }

  enqueue(byte: number): void {
    const last = this.#queue.at(-1);
    if (Array.isArray(last)) last.push(byte);
    else this.#queue.push([byte]);
  }

  setPage(page: Page): void {
    this.#lcd.setPage(page);
    this.#wake();
  }

  /** Resolves when the last page is shown, or cannot be. */
  close(): Promise<void> {
    this.#closing = true;
    this.#wake();
    return this.#running;
  }

  async #run(i2c: I2c): Promise<void> {
    while (!this.#closing) {
      let bus: I2cBus | undefined;
      try {
        bus = await i2c.openPromisified(this.#config.i2cBus);
        // Drop the library's own set-up: the queue has lost its pauses. The repaint does the same job.
        this.#queue = [[BACKLIGHT], POWER_UP_MS];
        await this.#serve(bus);
      } catch (error) {
        this.#reportProblem(this.#explain(error));
        if (!this.#closing) await this.#rest(RETRY_MS);
      }
      await bus?.close().catch(() => {});
    }
  }

  async #serve(bus: I2cBus): Promise<void> {
    for (let stale = true; ; ) {
      if (stale) this.#lcd.repaint((ms) => this.#queue.push(ms));
      stale = false;
      if (this.#queue.length === 0) this.#lcd.draw(INSTRUCTIONS_A_WRITE);
      const item = this.#queue.shift();
      if (typeof item === "number") {
        await delay(item);
      } else if (item) {
        const { bytesWritten } = await bus.i2cWrite(this.#config.lcdAddress, item.length, Buffer.from(item));
        if (bytesWritten < item.length) throw new Error("a write was cut short");
      } else if (this.#closing) {
        return;
      } else {
        this.#reportProblem();
        // A garbled LCD reports nothing, and a missing one is noticed only by writing.
        stale = await this.#rest(REPAINT_MS);
      }
    }
  }

  /** Resolves with true after this time, or with false as soon as there is a new page. */
  #rest(ms: number): Promise<boolean> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms, true);
      this.#wake = () => {
        clearTimeout(timer);
        resolve(false);
      };
    });
  }

  #explain(error: unknown): Translated {
    const { i2cBus, lcdAddress } = this.#config;
    const [code, device] = [codeOf(error), `/dev/i2c-${i2cBus}`];
    return translate((says) => {
      if (code === "ENOENT") return says.noI2c(device);
      if (code === "EACCES") return says.notAllowed(device, "i2c");
      return says.lcdIsSilent(`0x${lcdAddress.toString(16)}`, i2cBus, code || says.cause(error));
    });
  }
}
