import { setTimeout as delay } from "node:timers/promises";
import type { Translated } from "../../core/rules/translated.js";
import { start } from "../../core/table/start.js";
import type { Send } from "../../devices/readers/source.js";
import { PortMemory } from "../../devices/serial/port-memory.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { translate } from "../../present/i18n/problem.js";
import { DARK } from "../../present/lamps.js";
import { stoppedPage } from "../../present/lcd/pages.js";
import { LCD_SIZES } from "../../present/lcd/sizes.js";
import type { Config } from "../../storage/config/resolve.js";
import { loadDevices } from "../devices.js";

/** An Arduino takes a few seconds to start. */
const ANSWER_MS = 10_000;
/** A sensor that is covered says so just after it comes online. */
const FIRST_EDGE_MS = 100;

/** The sensor on a board's pin, with no table behind it. */
export class SensorProbe {
  /** Why the board cannot sense, if it cannot. */
  problem: Translated | undefined = translate((says) => says.deviceIsSilent);
  covered = false;
  #onStatus = (): void => {};
  #onEdge = (): void => {};
  #closeDevices = async (): Promise<void> => {};

  /** Resolves once the board has said whether it can sense. */
  static async open(config: Config, data: string): Promise<SensorProbe> {
    const probe = new SensorProbe();
    await probe.#connect(config, data);
    return probe;
  }

  /** Whether the level changes within this time. */
  waitForEdge(ms: number): Promise<boolean> {
    return waitForCall(ms, (callback) => {
      this.#onEdge = callback;
    });
  }

  close(): Promise<void> {
    return this.#closeDevices();
  }

  async #connect(config: Config, data: string): Promise<void> {
    const connectDevices = await loadDevices(config);
    const answered = waitForCall(ANSWER_MS, (callback) => {
      this.#onStatus = callback;
    });
    const { state } = start({ settings: config.settings });
    const devices = connectDevices({
      send: this.#takeInput,
      ports: new PortMemory(data),
      recorder: undefined,
      seed: undefined,
      state: () => state,
      caughtUp: async () => {},
    });
    const reader = config.reader.sensor && devices.openReader().source;
    const size = LCD_SIZES[config.panel.lcd === "none" ? "20x4" : config.panel.lcd];
    const stopped = { lamps: DARK, page: stoppedPage(PHRASES[config.language], size) };
    this.#closeDevices = async () => {
      await Promise.all([reader?.close(), ...devices.panels.map((panel) => panel.close(stopped))]);
    };
    await answered;
    await delay(FIRST_EDGE_MS);
  }

  readonly #takeInput: Send = (input) => {
    if (input.type === "sensor") {
      this.covered = input.covered;
      this.#onEdge();
    } else if (input.type === "device" && input.device === "sensor") {
      this.problem = input.online ? undefined : input.detail;
      this.covered = false;
      this.#onStatus();
    }
  };
}

/** Resolves with true when the callback is called, or with false when the time is up. */
function waitForCall(ms: number, register: (callback: () => void) => void): Promise<boolean> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, false);
    register(() => {
      clearTimeout(timer);
      resolve(true);
    });
  });
}
