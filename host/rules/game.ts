import { type Card, cardValue } from "./card.js";
import { bankerDraws, playerDraws } from "./tableau.js";

/** A hand that plays against the banker. */
export type Side = "player" | "right" | "left";
export type HandName = Side | "banker";
export type Ruling = "draw" | "stand" | "choose";

/** What sets one game apart from another: its hands, and which draws are forced or free. */
export interface Game {
  /** In deal order. The banker's hand follows them. */
  readonly sides: readonly Side[];
  sideRuling(total: number): Ruling;
  /** `thirds` has each side's third card, or undefined where the side stood. */
  bankerRuling(total: number, thirds: readonly (Card | undefined)[]): Ruling;
}

export const PUNTO_BANCO: Game = {
  sides: ["player"],
  sideRuling: (total) => (playerDraws(total) ? "draw" : "stand"),
  bankerRuling: (total, [third]) => (bankerDraws(total, third ? cardValue(third) : null) ? "draw" : "stand"),
};

export const GAMES = { "punto-banco": PUNTO_BANCO } as const satisfies Record<string, Game>;
export type GameName = keyof typeof GAMES;

/** The most cards that one coup can take. */
export function fullCoup(game: Game): number {
  return 3 * (game.sides.length + 1);
}
