import { EventEmitter, once } from "node:events";
import { setTimeout as delay } from "node:timers/promises";
import type { Translated } from "../core/rules/translated.js";
import type { Press } from "../core/table/dealer/controls.js";
import { pageSizeOf } from "../devices/panels/panel.js";
import type { Send } from "../devices/readers/source.js";
import { PortMemory } from "../devices/serial/port-memory.js";
import { PHRASES } from "../present/i18n/languages.js";
import { translate } from "../present/i18n/problem.js";
import { DARK, type Lamp } from "../present/lamps.js";
import { cutPage, padPage, stoppedPage } from "../present/lcd/pages.js";
import type { Config } from "../storage/config/resolve.js";
import { connectAlone } from "./devices.js";

/** An Arduino takes a few seconds to start. */
const ANSWER_MS = 10_000;
/** A sensor that is covered says so just after it comes online. */
const FIRST_EDGE_MS = 100;

/** A panel or a sensor with no table behind it, to try its parts or to darken it. */
interface BareDevice {
  /** What is wrong with it, if anything is. */
  trouble(): Translated | undefined;
  isCovered(): boolean;
  show(lit: Lamp | null, ...rows: string[]): void;
  beep(): void;
  /** The next press within this time. */
  press(ms: number): Promise<Press | undefined>;
  /** True if the sensor's level changes within this time. */
  edge(ms: number): Promise<true | undefined>;
  close(): Promise<void>;
}

/** Resolves once the panel is online, or the time is up. */
export function openBarePanel(config: Config, data: string, waitMs = ANSWER_MS): Promise<BareDevice> {
  return open("panel", config, data, waitMs);
}

/** Resolves once the board has said whether it can sense, or the time is up. */
export async function openBareSensor(config: Config, data: string): Promise<BareDevice> {
  const sensor = await open("sensor", config, data, ANSWER_MS);
  await delay(FIRST_EDGE_MS);
  return sensor;
}

async function open(
  device: "panel" | "sensor",
  config: Config,
  data: string,
  waitMs: number,
): Promise<BareDevice> {
  const heard = new EventEmitter();
  const next = <Value>(event: string, ms: number): Promise<Value | undefined> =>
    once(heard, event, { signal: AbortSignal.timeout(ms) }).then(
      ([value]) => value,
      () => undefined,
    );
  let trouble: Translated | undefined = translate((says) => says.deviceIsSilent);
  let isCovered = false;
  const send: Send = (input) => {
    if (input.type === "press") heard.emit("press", input.press);
    if (input.type === "sensor") {
      isCovered = input.covered;
      heard.emit("edge", true);
    }
    if (input.type !== "device" || input.device !== device) return;
    [trouble, isCovered] = [input.detail, false];
    if (input.online || device === "sensor") heard.emit("answer");
  };
  const { panels, openReader } = await connectAlone(config, { send, ports: new PortMemory(data) });
  const reader = device === "sensor" && config.reader.sensor ? openReader().source : undefined;
  // The signal's own timer does not keep the process alive.
  const alive = setInterval(() => {}, 60_000);
  await next("answer", waitMs);

  const size = pageSizeOf(config.panel.lcd);
  return {
    trouble: () => trouble,
    isCovered: () => isCovered,
    show: (lit, ...rows) => {
      const page = cutPage(padPage(rows, size), size);
      for (const panel of panels) panel.show({ lamps: lit ? { ...DARK, [lit]: true } : DARK, page });
    },
    beep: () => {
      for (const panel of panels) panel.play("result");
    },
    press: (ms) => next("press", ms),
    edge: (ms) => next("edge", ms),
    close: async () => {
      const stopped = { lamps: DARK, page: stoppedPage(PHRASES[config.language], size) };
      await Promise.all([reader?.close(), ...panels.map((panel) => panel.close(stopped))]);
      clearInterval(alive);
    },
  };
}
