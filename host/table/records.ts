import { type Entry, isEntry } from "../dealing/announcements.js";
import type { Fact } from "../wagers/ledger.js";

/** A checkpoint has a type of its own, so that start-up can find the last one at once. */
export interface NightEntry {
  readonly type: "night" | "ledger";
  readonly fact: Fact;
}

/** All that the journal keeps. */
export type Stored = Entry | NightEntry;

export function isStored(event: { readonly type: string }): event is Stored {
  return isEntry(event) || event.type === "night" || event.type === "ledger";
}
