import type { Lamps } from "../../present/lamps.js";
import type { Page } from "../../present/lcd/pages.js";
import type { Sound } from "../../present/sounds.js";

/** All that a panel shows at one moment. */
export interface Face {
  readonly lamps: Lamps;
  readonly page: Page;
}

export interface Panel {
  show(face: Face): void;
  play(sound: Sound): void;
  /** Shows a last face, and lets the device go. */
  close(face: Face): Promise<void>;
}
