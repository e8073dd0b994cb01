import { EventEmitter, once } from "node:events";
import type { Translated } from "../core/rules/translated.js";
import type { Press } from "../core/table/dealer/controls.js";
import { start } from "../core/table/start.js";
import type { Send } from "../devices/readers/source.js";
import { PortMemory } from "../devices/serial/port-memory.js";
import { PHRASES } from "../present/i18n/languages.js";
import { translate } from "../present/i18n/problem.js";
import { DARK, type Lamp } from "../present/lamps.js";
import { stoppedPage } from "../present/lcd/pages.js";
import { LCD_SIZES } from "../present/lcd/sizes.js";
import type { Config } from "../storage/config/resolve.js";
import { loadDevices } from "./devices.js";

/** A panel with no table behind it, to try its parts or to darken it. */
export interface BarePanel {
  /** Why it is not online, if it is not. */
  readonly trouble: Translated | undefined;
  show(lit: Lamp | null, ...rows: string[]): void;
  beep(): void;
  /** The next press within this time. */
  press(ms: number): Promise<Press | undefined>;
  close(): Promise<void>;
}

export async function openBarePanel(config: Config, data: string, waitMs: number): Promise<BarePanel> {
  const heard = new EventEmitter();
  const next = <Value>(event: string, ms: number): Promise<Value | undefined> =>
    once(heard, event, { signal: AbortSignal.timeout(ms) }).then(
      ([value]) => value,
      () => undefined,
    );
  let trouble: Translated | undefined = translate((says) => says.deviceIsSilent);
  const send: Send = (input) => {
    if (input.type === "press") heard.emit("press", input.press);
    if (input.type !== "device" || input.device !== "panel") return;
    trouble = input.detail ?? (input.online ? undefined : trouble);
    if (input.online) heard.emit("online");
  };
  const { state } = start({ settings: config.settings });
  const wire = await loadDevices(config);
  const online = next("online", waitMs);
  const { panels } = wire({
    send,
    ports: new PortMemory(data),
    recorder: undefined,
    seed: undefined,
    state: () => state,
    caughtUp: async () => {},
  });
  // The signal's own timer does not keep the process alive.
  const alive = setInterval(() => {}, 60_000);
  await online;

  const size = LCD_SIZES[config.panel.lcd === "none" ? "20x4" : config.panel.lcd];
  return {
    get trouble() {
      return trouble;
    },
    show: (lit, ...rows) => {
      const page = Array.from({ length: size.rows }, (_, row) =>
        (rows[row] ?? "").padEnd(size.columns).slice(0, size.columns),
      );
      for (const panel of panels) panel.show({ lamps: lit ? { ...DARK, [lit]: true } : DARK, page });
    },
    beep: () => {
      for (const panel of panels) panel.play("result");
    },
    press: (ms) => next("press", ms),
    close: async () => {
      await Promise.all(
        panels.map((panel) =>
          panel.close({ lamps: DARK, page: stoppedPage(PHRASES[config.language], size) }),
        ),
      );
      clearInterval(alive);
    },
  };
}
