import type { Card } from "../rules/card.js";
import type { ShownCoup } from "./layout.js";
import type { Move, Repair, Settings } from "./moves.js";
import type { Result } from "./result.js";

/** Raise this when the same moves could give other results, so that `verify` can say why they do. */
export const RULES_VERSION = 1;

/** All that is needed to replay a shoe from its moves. */
export interface Opening {
  readonly shoe: number;
  readonly rules: number;
  readonly firstResult: number;
  readonly settings: Settings;
}

export type Outcome = Result | { readonly type: "retracted"; readonly id: number };

export const CLOSINGS = ["finished", "dealer", "settings-changed", "replays-differently"] as const;
export type Closing = (typeof CLOSINGS)[number];

/** What the journal keeps. */
export type Entry =
  | ({ readonly type: "shoe" } & Opening)
  | { readonly type: "move"; readonly move: Move }
  | Outcome
  | { readonly type: "closed"; readonly reason: Closing }
  /** Marks a whole shoe that was dropped from memory while the disk failed. */
  | { readonly type: "lost"; readonly results: number };

/** What a repair took back. `face-down` is a card that must not be named. */
export type TakenBack = Card | "cut" | "choice" | "face-down" | null;

/** What dealing tells the rest of the table. */
export type Announcement =
  | Entry
  | { readonly type: "dealt"; readonly coup: ShownCoup }
  | { readonly type: "chosen"; readonly coup: ShownCoup }
  | { readonly type: "turned" }
  /** The order of the cards in this coup is not known, so the new shoe needs them passed again. */
  | { readonly type: "pass-again" }
  | { readonly type: "no-choice" | "counted-already" | "nothing-to-count" | "count-first" }
  /** The input changed nothing, because the open question must be answered first. */
  | { readonly type: "asked-again" }
  | { readonly type: "burned"; readonly card: Card; readonly left: number }
  | { readonly type: "cut"; readonly lastCoup: number }
  | { readonly type: "repaired"; readonly repair: Repair; readonly card: TakenBack }
  | { readonly type: "place-removed" }
  | { readonly type: "nothing-to-repair" };

const ENTRY_TYPES: ReadonlySet<string> = new Set<Entry["type"]>([
  "shoe",
  "move",
  "result",
  "retracted",
  "closed",
]);

export function isEntry(event: { readonly type: string }): event is Entry {
  return ENTRY_TYPES.has(event.type);
}

export function isOutcome(event: { readonly type: string }): event is Outcome {
  return event.type === "result" || event.type === "retracted";
}
