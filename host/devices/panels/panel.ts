import type { Lamps } from "../../present/lamps.js";
import type { Page } from "../../present/lcd/pages.js";
import type { Sound } from "../../present/sound/sounds.js";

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
