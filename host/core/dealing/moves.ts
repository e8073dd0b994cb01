import { type Card, rankOf } from "../rules/card.js";
import type { LaidHands } from "../rules/check.js";
import type { Winner } from "../rules/coup.js";
import type { GameName, GameRules } from "../rules/game.js";
import type { Deal, Drawn } from "./deal.js";
import type { Evidence } from "./evidence.js";

export const MOST_DECKS = 12;
export const RESHUFFLES = ["announced", "any-time"] as const;
export const CHECKS = ["auto", "count", "none"] as const;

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
  /** What makes a result final. */
  readonly check: (typeof CHECKS)[number];
  /** The cards stay secret until OK turns them. */
  readonly faceDown: boolean;
  /** A casino shoe runs the procedure, and says which cards are possible and when it is spent. */
  readonly followsShoe: boolean;
}

/** A table that takes no suits drops any that it is given, so that its shoe never holds both kinds of card. */
export function cardAtTable({ suits }: Settings, card: Card): Card {
  return suits ? card : rankOf(card);
}

const REPAIRS = ["undo", "burn", "redo", "void"] as const;
export const SHOE_COMMANDS = [...REPAIRS, "cut", "ok", "draw", "stand"] as const;
/** The commands that have a name of their own. */
export const NAMED_COMMANDS = ["cut", "new", "ok", "undo", "redo", "burn", "void", "draw", "stand"] as const;

export const COUNTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;
export const MOST_COUNT = 12;
export type Count = (typeof COUNTS)[number];
export type CountCommand = `count${Count}`;

export function countCommand(count: number): CountCommand {
  return `count${count as Count}`;
}

/** The number in a command such as `count5`. */
export function countIn(word: string): Count | undefined {
  return word.startsWith("count") ? COUNTS.find((count) => countCommand(count) === word) : undefined;
}

/** The numbers of cards that a coup of this game can have. */
export function usualCounts(game: GameName): Count[] {
  return game === "banque" ? [6, 7, 8, 9] : [4, 5, 6];
}

/** The count cards that are worth a tag each: the usual numbers, and one more for an extra card. */
export function countCardsOf(game: GameName): CountCommand[] {
  const usual = usualCounts(game);
  return [...usual, Math.max(...usual) + 1].map(countCommand);
}

export const COUNT_COMMANDS = COUNTS.map(countCommand);
export const COMMANDS = [...NAMED_COMMANDS, ...COUNT_COMMANDS] as const;

export function isCommand(word: string): word is Command {
  return COMMANDS.some((command) => command === word);
}

export type Repair = (typeof REPAIRS)[number];
export type ShoeCommand = (typeof SHOE_COMMANDS)[number] | CountCommand;
export type Command = ShoeCommand | "new";

/** A casino shoe's result that is not ours. `ours` is null where our coup could not be finished, and has no `id` until it is final. */
export interface Dispute {
  readonly ours: { readonly id: number | null; readonly winner: Winner } | null;
  readonly shoe: {
    readonly winner: Winner;
    readonly playerPair: boolean;
    readonly bankerPair: boolean;
    readonly hands: Readonly<Record<"player" | "banker", readonly (Card | null)[]>>;
  };
}

/** What can happen to one shoe. The journal stores these, so their shapes are fixed. */
export type Move =
  | Evidence
  | { readonly type: "command"; readonly command: ShoeCommand }
  /** A card that the reader missed. `at` is its place in the deal, counted from 1. */
  | ({ readonly type: "insert"; readonly at: number } & Drawn)
  /** Cards that were read before this shoe was opened, and that belong to it. */
  | { readonly type: "carried"; readonly cards: Deal; readonly possibleDiscards?: readonly string[] }
  | { readonly type: "sensor-off" }
  | { readonly type: "hold-over" }
  /** The last coup of the shoe has lain long enough to have been swept up. */
  | { readonly type: "swept" }
  /** A sensor or a casino shoe agrees with the finished coup. */
  | { readonly type: "agreed" }
  | ({ readonly type: "dispute" } & Dispute)
  /** Voids any result of this shoe, or gives the hands that it should have had. */
  | { readonly type: "amend"; readonly id: number; readonly hands: LaidHands | null }
  | { readonly type: "restart"; readonly settings: Settings };
