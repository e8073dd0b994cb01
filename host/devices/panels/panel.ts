import { setTimeout as delay } from "node:timers/promises";
import type { Lamps } from "../../present/lamps.js";
import type { Page } from "../../present/lcd/pages.js";
import { LCD_SIZES, type LcdSize } from "../../present/lcd/sizes.js";
import type { Sound } from "../../present/sound/sounds.js";
import type { PanelConfig } from "../../storage/config/devices.js";

const FAREWELL_MS = 2000;

/** All that a panel shows at one moment. */
export interface PanelDisplay {
  readonly lamps: Lamps;
  readonly page: Page;
}

export interface Panel {
  show(display: PanelDisplay): void;
  play(sound: Sound): void;
  /** Shows a last display, and lets the device go. */
  close(display: PanelDisplay): Promise<void>;
}

/** A panel with no LCD gets pages all the same, of the larger size. */
export function pageSizeOf(lcd: PanelConfig["lcd"]): LcdSize {
  return LCD_SIZES[lcd === "none" ? "20x4" : lcd];
}

/** Waits for a last display, but not for a device that has hung. */
export function awaitFarewell(shown: Promise<void> | undefined): Promise<void> {
  return Promise.race([shown, delay(FAREWELL_MS, undefined, { ref: false })]);
}
