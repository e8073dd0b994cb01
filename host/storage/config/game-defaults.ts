import type { GameName } from "../../core/rules/game.js";

/** The keys of `table` whose defaults go by the game. */
export const GAME_DEFAULTS = {
  "punto-banco": { decks: 8, after_cut: "one-more", face_down: false },
  "chemin-de-fer": { decks: 6, after_cut: "finish", face_down: true },
  banque: { decks: 3, after_cut: "finish", face_down: true },
} as const satisfies Record<GameName, object>;
