import type { Card } from "../rules/card.js";
import type { Repair } from "./commands.js";
import type { ShownCoup } from "./layout.js";
import type { Entry, Result } from "./schema.js";

/** Raise this when the same moves could give other results, so that `verify` can say why they do. */
export const RULES_VERSION = 1;

export type Outcome = Result | { readonly type: "retracted"; readonly id: number };

/** What a repair took back. `face-down` is a card that must not be named. */
export type TakenBack = Card | "cut" | "choice" | "face-down" | null;

/** What dealing tells the rest of the table. */
export type Announcement =
  | Entry
  | { readonly type: "dealt"; readonly coup: ShownCoup }
  | { readonly type: "chosen" | "turned" }
  /** The order of the cards in this coup is not known, so the new shoe needs them passed again. */
  | { readonly type: "pass-again" }
  | { readonly type: "no-choice" | "counted-already" | "nothing-to-count" | "count-first" }
  | { readonly type: "place-removed" | "nothing-to-repair" }
  /** The input changed nothing, because the open question must be answered first. */
  | { readonly type: "asked-again" }
  | { readonly type: "burned"; readonly card: Card; readonly left: number }
  | { readonly type: "cut"; readonly lastCoup: number }
  | { readonly type: "repaired"; readonly repair: Repair; readonly card: TakenBack };

const ENTRY_TYPES: readonly Entry["type"][] = ["shoe", "move", "result", "retracted", "closed"];

export function isEntry(event: { readonly type: string }): event is Entry {
  return ENTRY_TYPES.some((type) => type === event.type);
}

export function isOutcome(event: { readonly type: string }): event is Outcome {
  return event.type === "result" || event.type === "retracted";
}
