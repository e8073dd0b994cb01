import { once } from "node:events";
import type { Translated } from "../../core/rules/translated.js";
import { BUTTONS } from "../../core/table/dealer/controls.js";
import { inLanguage, Problem, textOf, translate } from "../../present/i18n/problem.js";
import { LCD_SIZES } from "../../present/lcd/sizes.js";
import type { Sound } from "../../present/sound/sounds.js";
import type { PanelConfig } from "../../storage/config/devices.js";
import { PARTS, type Part, pinNumber } from "../../storage/config/pins.js";
import { deviceStatus, type Send } from "../readers/source.js";
import { Board } from "./five.js";
import { FiveLcd } from "./five-lcd.js";
import { FivePanel, type PinNumbers } from "./five-panel.js";
import { awaitFarewell, type Panel, type PanelDisplay } from "./panel.js";
import type { Onoff, PiDrivers } from "./pi-drivers.js";
import { PiHeader } from "./pi-header.js";
import { PiIo } from "./pi-io.js";
import { PiLcd } from "./pi-lcd.js";
import { PiSensor } from "./pi-sensor.js";

const RETRY_MS = 2000;
/** GPIO 0 to 8 pull up at boot, and the rest down. */
const LAST_PULLED_UP = 8;

/** The panel on the Pi's own header. A part that fails is named with its cure, and the rest work on. */
export class PiPanel implements Panel {
  readonly #config: PanelConfig;
  readonly #drivers: PiDrivers;
  readonly #send: Send;
  readonly #status: ReturnType<typeof deviceStatus>;
  readonly #problems = new Map<string | number, Translated>();
  readonly #pins: PinNumbers = {};
  readonly #sensor: PiSensor | undefined;
  #starting: Promise<void>;
  #retry: NodeJS.Timeout | undefined;
  #header: PiHeader | undefined;
  #panel: FivePanel | undefined;
  #lcd: PiLcd | undefined;
  #display: PanelDisplay | undefined;

  constructor(config: PanelConfig, drivers: PiDrivers, send: Send) {
    this.#config = config;
    this.#drivers = drivers;
    this.#send = send;
    this.#status = deviceStatus("panel", send);
    this.#sensor = config.sensor && new PiSensor(config.sensor, send);
    this.#starting = this.#start();
  }

  show(display: PanelDisplay): void {
    this.#display = display;
    this.#panel?.light(display.lamps);
    this.#lcd?.setPage(display.page);
  }

  play(sound: Sound): void {
    this.#panel?.play(sound);
  }

  async close(display: PanelDisplay): Promise<void> {
    await this.#starting;
    clearTimeout(this.#retry);
    this.show(display);
    this.#panel?.close();
    this.#sensor?.close();
    this.#header?.release();
    await awaitFarewell(this.#lcd?.close());
  }

  async #start(): Promise<void> {
    const { onoff } = this.#drivers;
    try {
      this.#header = await PiHeader.take();
    } catch (error) {
      this.#status(false, textOf(error));
      this.#sensor?.fail(textOf(error));
      this.#retry = setTimeout(() => {
        this.#starting = this.#start();
      }, RETRY_MS);
      return;
    }
    if (onoff instanceof Problem) this.#problems.set("pins", onoff.text);
    else await this.#openPins(this.#header, onoff);
    this.#header.guard();

    const io = new PiIo(this.#header, {
      i2c: (byte) => this.#lcd?.enqueue(byte),
      failed: (pin, error) =>
        this.#setProblem(
          pin,
          translate((says) => says.pinHasFailed(`GPIO${pin}`, says.cause(error))),
        ),
    });
    const board = new Board({ io, repl: false, sigint: false, debug: false });
    await once(board, "ready");
    this.#startLcd(board);
    this.#panel = new FivePanel(board, this.#pins);
    this.#panel.listen((press) => this.#send({ type: "press", press }));
    if (this.#display) this.show(this.#display);
    this.#report();
    if (onoff instanceof Problem) this.#sensor?.fail(onoff.text);
    else await this.#sensor?.open(this.#header, onoff);
  }

  async #openPins(header: PiHeader, onoff: Onoff): Promise<void> {
    const open = async (part: Part, pin: number): Promise<void> => {
      const isButton = BUTTONS.some((button) => button === part);
      const gpio = await header.open(onoff, pin, !isButton);
      this.#pins[part] = pin;
      if (!isButton || gpio.readSync() === 1) return;
      throw new Problem((says) =>
        says.stuckButton(part.toUpperCase(), pin, pin > LAST_PULLED_UP ? `gpio=${pin}=ip,pu` : ""),
      );
    };
    await Promise.all(
      PARTS.map((part) => {
        const name = this.#config.pins[part];
        return name && open(part, pinNumber(name)).catch((error) => this.#problems.set(part, textOf(error)));
      }),
    );
  }

  #startLcd(board: Board): void {
    const [{ i2c }, { lcd, lcdAddress }] = [this.#drivers, this.#config];
    if (lcd === "none") return;
    if (i2c instanceof Problem) {
      this.#problems.set("lcd", i2c.text);
      return;
    }
    const screen = new FiveLcd(board, lcdAddress, LCD_SIZES[lcd]);
    this.#lcd = new PiLcd(screen, i2c, this.#config, (why) => this.#setProblem("lcd", why));
  }

  #setProblem(about: string | number, why: Translated | undefined): void {
    if (why) this.#problems.set(about, why);
    else this.#problems.delete(about);
    // A lamp can fail in the middle of the table's step, so the input is sent after it.
    queueMicrotask(() => this.#report());
  }

  /** Offline means that no lamp or button works. */
  #report(): void {
    const online = Object.keys(this.#pins).length > 0 || PARTS.every((part) => !this.#config.pins[part]);
    const problems = [...this.#problems.values()];
    const all = translate((_, { language }) =>
      [...new Set(problems.map((each) => inLanguage(each, language)))].join(" "),
    );
    this.#status(online, problems.length > 0 ? all : undefined);
  }
}
