import type { Card } from "../rules/card.js";
import type { Coup, Winner } from "../rules/coup.js";
import type { HandName } from "../rules/game.js";
import type { Move, Repair, Settings } from "./moves.js";

/** Raise this when the same moves could give other results, so that `verify` can say why they do. */
export const RULES_VERSION = 1;

/** All that is needed to replay a shoe from its moves. */
export interface Opening {
  readonly shoe: number;
  readonly rules: number;
  readonly firstResult: number;
  readonly settings: Settings;
}

export interface ShownHand {
  readonly cards: readonly Card[];
  readonly total: number;
}

export interface Result {
  readonly type: "result";
  readonly id: number;
  readonly shoe: number;
  readonly coup: number;
  readonly hands: { readonly player: ShownHand; readonly banker: ShownHand };
  readonly winner: Winner;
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
  /** Stands in for a later shoe that could not be kept while the disk failed. */
  | { readonly type: "lost"; readonly results: number };

export type Mistake =
  | { readonly code: "overdraw" | "impossible-card"; readonly cards: readonly Card[] }
  | { readonly code: "underdraw"; readonly hand: HandName };

/** What dealing tells the rest of the table. */
export type Announcement =
  | Entry
  | { readonly type: "dealt"; readonly card: Card; readonly to: HandName; readonly coup: Coup }
  | { readonly type: "burned"; readonly card: Card; readonly left: number }
  | { readonly type: "cut"; readonly lastCoup: number }
  | { readonly type: "mistake"; readonly mistake: Mistake }
  | { readonly type: "repaired"; readonly repair: Repair; readonly card: Card | "cut" | null }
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
