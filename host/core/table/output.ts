import type { Outcome } from "../dealing/announcements.js";
import type { PublicEvent } from "./events.js";
import type { View } from "./view/view.js";

/** Anything that shows the table. It is given only what the room may see. */
export interface Output {
  /** Names it in the log, if it fails. */
  readonly name: string;
  /** Called once, when the table takes input. */
  start?(): void | Promise<void>;
  /** Called after every input, as soon as the journal has been handed that step. */
  show(view: View, events: readonly PublicEvent[]): void;
  /** Called when a result, or the taking back of one, is safely on disk. */
  logged?(outcome: Outcome): void;
  /** Called after every commit, for an output that reads the journal itself. */
  committed?(): void;
  /** `lastCommit` resolves when the journal has written all that it can. */
  close?(reason: "stopped" | "powering-off", lastCommit?: Promise<unknown>): void | Promise<void>;
}
