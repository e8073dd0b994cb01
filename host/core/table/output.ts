import type { Outcome } from "../dealing/announcements.js";
import type { TableEvent } from "./state.js";
import type { View } from "./view.js";

/** Anything that shows the table. */
export interface Output {
  /** Called at once after every input. */
  show(view: View, events: readonly TableEvent[]): void;
  /** Called when the journal has a result, or the taking back of one. */
  logged?(outcome: Outcome): void;
}
