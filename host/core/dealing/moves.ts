import { type Card, rankOf } from "../rules/card.js";
import type { LaidHands } from "../rules/check.js";
import type { Winner } from "../rules/coup.js";
import type { GameRules } from "../rules/game.js";

export const MOST_DECKS = 12;
export const RESHUFFLES = ["announced", "any-time"] as const;

/** The house's procedure. */
export interface Settings extends GameRules {
  readonly decks: number;
  readonly burn: "none" | "first-card" | number;
  readonly afterCut: "one-more" | "finish";
  /** With `any-time` the dealer may shuffle between any two coups, and says nothing. */
  readonly reshuffle: (typeof RESHUFFLES)[number];
  /** If false, every card is its rank alone. */
  readonly suits: boolean;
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

/** The card alone, without the other fields of a move or a reading. */
export function drawnOf({ card, tag }: Drawn): Drawn {
  return tag === undefined ? { card } : { card, tag };
}

/** A place in the deal for something that the sensor saw leave the shoe. */
export interface HeldPlace {
  /** Null until it has been read. */
  readonly filling: Drawn | "cut" | null;
  /** A whole hold went by before it, so it is no overdraw if the coup turns out to have ended. */
  readonly afterPause: boolean;
}

/** What the sensor's side of the table must remember through a restart. */
export interface Held {
  /** The first is unread, or waits behind an impossible card. The rest left the shoe after it. */
  readonly places: readonly HeldPlace[];
  /** Cards that a repair took back, which may be passed by hand. Null is one that was never read. */
  readonly takenBack: readonly (Drawn | null)[];
}

export const NOTHING_HELD: Held = { places: [], takenBack: [] };

/** A table that takes no suits drops any that it is given, so that its shoe never holds both kinds of card. */
export function cardAtTable({ suits }: Settings, card: Card): Card {
  return suits ? card : rankOf(card);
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
  /** A card that the reader missed. `at` is its place in the deal, counted from 1. */
  | ({ readonly type: "insert"; readonly at: number } & Drawn)
  | { readonly type: "set-aside"; readonly cards: readonly Drawn[] }
  | ({ readonly type: "held" } & Held)
  | { readonly type: "hold-over" }
  /** The last coup of the shoe has lain long enough to have been swept up. */
  | { readonly type: "swept" }
  | ({ readonly type: "dispute" } & Dispute)
  /** Voids any result of this shoe, or gives the hands that it should have had. */
  | { readonly type: "amend"; readonly id: number; readonly hands: LaidHands | null }
  | { readonly type: "restart"; readonly settings: Settings };
