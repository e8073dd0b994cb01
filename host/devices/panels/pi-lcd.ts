import { setTimeout as delay } from "node:timers/promises";
import type { Translated } from "../../core/rules/translated.js";
import { codeOf } from "../../present/error-text.js";
import { translate } from "../../present/i18n/problem.js";
import type { Page } from "../../present/lcd/pages.js";
import type { LcdSize } from "../../present/lcd/sizes.js";
import type { PanelConfig } from "../../storage/config/devices.js";
import type { Board } from "./five.js";
import { FiveLcd } from "./five-lcd.js";
import type { I2c, I2cBus } from "./pi-drivers.js";

const BACKLIGHT = 0x08;
const POWER_UP_MS = 50;
const RETRY_MS = 1000;
const REPAINT_MS = 5000;
/** About 3 ms of the bus, which is as long as a newer page waits. */
const INSTRUCTIONS_A_WRITE = 8;

/** The LCD on the Pi's I2C bus. Writes run off the event loop, and one that fails is tried again for ever. */
export class PiLcd {
  readonly #i2c: I2c;
  readonly #config: PanelConfig;
  readonly #reportProblem: (why: Translated | undefined) => void;
  /** Bytes for the expander, or milliseconds to wait once all before has gone. */
  #queue: (number[] | number)[] = [];
  #lcd: FiveLcd | undefined;
  #running = Promise.resolve();
  #wake = (): void => {};
  #closing = false;

  constructor(i2c: I2c, config: PanelConfig, reportProblem: (why: Translated | undefined) => void) {
    this.#i2c = i2c;
    this.#config = config;
    this.#reportProblem = reportProblem;
  }

  start(board: Board, size: LcdSize): void {
    this.#lcd = new FiveLcd(board, this.#config.lcdAddress, size);
    this.#running = this.#run(this.#lcd);
  }

  enqueue(byte: number): void {
    const last = this.#queue.at(-1);
    if (Array.isArray(last)) last.push(byte);
    else this.#queue.push([byte]);
  }

  setPage(page: Page): void {
    this.#lcd?.setPage(page);
    this.#wake();
  }

  /** Resolves when the last page is shown, or cannot be. */
  close(): Promise<void> {
    this.#closing = true;
    this.#wake();
    return this.#running;
  }

  async #run(lcd: FiveLcd): Promise<void> {
    while (!this.#closing) {
      let bus: I2cBus | undefined;
      try {
        bus = await this.#i2c.openPromisified(this.#config.i2cBus);
        // Drop the library's own set-up: the queue has lost its pauses. The repaint does the same job.
        this.#queue = [[BACKLIGHT], POWER_UP_MS];
        await this.#serve(lcd, bus);
      } catch (error) {
        this.#reportProblem(this.#explain(error));
        if (!this.#closing) await this.#rest(RETRY_MS);
      }
      await bus?.close().catch(() => {});
    }
  }

  async #serve(lcd: FiveLcd, bus: I2cBus): Promise<void> {
    for (let stale = true; ; ) {
      if (stale) lcd.repaint((ms) => this.#queue.push(ms));
      stale = false;
      if (this.#queue.length === 0) lcd.draw(INSTRUCTIONS_A_WRITE);
      const item = this.#queue.shift();
      if (typeof item === "number") {
        await delay(item);
      } else if (item) {
        const { bytesWritten } = await bus.i2cWrite(this.#config.lcdAddress, item.length, Buffer.from(item));
        if (bytesWritten < item.length) throw new Error("a write was cut short");
      } else if (this.#closing) {
        return;
      } else {
        this.#reportProblem(undefined);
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
