import type { Card } from "../rules/card.js";
import type { GameName } from "../rules/game.js";

/** The house's procedure. */
export interface Settings {
  readonly game: GameName;
  readonly decks: number;
  readonly burn: "none" | "first-card" | number;
  readonly afterCut: "one-more" | "finish";
  readonly holdSeconds: number;
  readonly confirm: boolean;
}

/** A card out of the shoe. `tag` names the one physical card, where the reader can tell. */
export interface Drawn {
  readonly card: Card;
  readonly tag?: string;
}

export const REPAIRS = ["undo", "burn", "redo", "void"] as const;
export const SHOE_COMMANDS = [...REPAIRS, "cut", "ok", "draw", "stand"] as const;

export type Repair = (typeof REPAIRS)[number];
export type ShoeCommand = (typeof SHOE_COMMANDS)[number];
export type Command = ShoeCommand | "new";

/** What can happen to one shoe. The journal stores these, so their shapes are fixed. */
export type Move =
  | ({ readonly type: "card" } & Drawn)
  | { readonly type: "command"; readonly command: ShoeCommand }
  | { readonly type: "hold-over" }
  /** The last coup of the shoe has lain long enough to have been swept up. */
  | { readonly type: "swept" }
  | { readonly type: "restart"; readonly settings: Settings };
