import type { Card } from "../rules/card.js";
import type { LaidHands } from "../rules/check.js";
import type { Winner } from "../rules/coup.js";
import type { GameRules } from "../rules/game.js";

export const MOST_DECKS = 12;

/** The house's procedure. */
export interface Settings extends GameRules {
  readonly decks: number;
  readonly burn: "none" | "first-card" | number;
  readonly afterCut: "one-more" | "finish";
  readonly holdSeconds: number;
  readonly confirm: boolean;
  /** The cards stay secret until OK turns them. */
  readonly faceDown: boolean;
  /** A casino shoe runs the procedure, and says which cards are possible and when it is spent. */
  readonly followsShoe: boolean;
}

/** A card out of the shoe. `tag` names the one physical card, where the reader can tell. */
export interface Drawn {
  readonly card: Card;
  readonly tag?: string;
}

const REPAIRS = ["undo", "burn", "redo", "void"] as const;
export const SHOE_COMMANDS = [...REPAIRS, "cut", "ok", "draw", "stand"] as const;

export const COMMANDS = [
  "cut",
  "new",
  "ok",
  "undo",
  "redo",
  "burn",
  "void",
  "draw",
  "stand",
] as const satisfies readonly Command[];

export function isCommand(word: string): word is Command {
  return COMMANDS.some((command) => command === word);
}

export type Repair = (typeof REPAIRS)[number];
export type ShoeCommand = (typeof SHOE_COMMANDS)[number];
export type Command = ShoeCommand | "new";

/** A casino shoe's result that is not ours. `ours` is null where our coup could not be finished. */
export interface Dispute {
  readonly ours: { readonly id: number; readonly winner: Winner } | null;
  readonly shoe: {
    readonly winner: Winner;
    readonly playerPair: boolean;
    readonly bankerPair: boolean;
    readonly hands: Readonly<Record<"player" | "banker", readonly (Card | null)[]>>;
  };
}

/** What can happen to one shoe. The journal stores these, so their shapes are fixed. */
export type Move =
  | ({ readonly type: "card" } & Drawn)
  | { readonly type: "command"; readonly command: ShoeCommand }
  | { readonly type: "hold-over" }
  /** The last coup of the shoe has lain long enough to have been swept up. */
  | { readonly type: "swept" }
  | ({ readonly type: "dispute" } & Dispute)
  /** Voids any result of this shoe, or gives the hands that it should have had. */
  | { readonly type: "amend"; readonly id: number; readonly hands: LaidHands | null }
  | { readonly type: "restart"; readonly settings: Settings };
