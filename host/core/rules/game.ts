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

export const GAME_NAMES = ["punto-banco", "chemin-de-fer", "banque"] as const;
export type GameName = (typeof GAME_NAMES)[number];

/** A game, and which of its draws are free choices. */
export interface GameRules {
  readonly game: GameName;
  readonly playerFree: "five" | "any";
  /** In chemin de fer, a list names the only cases in which Banker may choose, such as `3v9` or `6vstand`. */
  readonly bankerFree: "any" | readonly string[];
}

export function gameOf({ game, playerFree, bankerFree }: GameRules): Game {
  if (game === "punto-banco") return PUNTO_BANCO;
  return {
    sides: game === "banque" ? ["right", "left"] : ["player"],
    sideRuling: (total) => (playerFree === "any" || total === 5 ? "choose" : PUNTO_BANCO.sideRuling(total)),
    bankerRuling: (total, [third]) => {
      if (game === "banque" || bankerFree === "any") return "choose";
      const isFree = bankerFree.includes(`${total}v${third ? cardValue(third) : "stand"}`);
      return isFree ? "choose" : PUNTO_BANCO.bankerRuling(total, [third]);
    },
  };
}

/** The game as it is dealt face down. Every hand is asked, because a forced draw would reveal its total. */
export function gameWithFreeDraws(game: GameName): Game {
  return gameOf({ game, playerFree: "any", bankerFree: "any" });
}

/** The most cards that one coup can take. */
export function mostCardsInCoup(game: Game): number {
  return 3 * (game.sides.length + 1);
}
