import { isEntry } from "../dealing/announcements.js";
import type { Entry } from "../dealing/schema.js";
import type { SchoolFact } from "../training/school/schema.js";
import type { Fact } from "../wagers/schema.js";

/** A checkpoint has a type of its own, so that start-up can find the last one at once. */
interface NightEntry {
  readonly type: "night" | "ledger" | "summary";
  readonly fact: Fact;
}

/** `class` is a checkpoint. */
export interface SchoolEntry {
  readonly type: "class" | "school";
  readonly learnt: SchoolFact;
}

/** All that the journal keeps. */
export type Stored = Entry | NightEntry | SchoolEntry;

export function entryOf(fact: Fact): NightEntry {
  if (fact.kind === "summary") return { type: "summary", fact };
  return { type: fact.kind === "checkpoint" ? "night" : "ledger", fact };
}

export function isStored(event: { readonly type: string }): event is Stored {
  return isEntry(event) || ["night", "ledger", "summary", "class", "school"].includes(event.type);
}
