import type { GameName } from "../rules/game.js";

export const MOST_DECKS = 12;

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
