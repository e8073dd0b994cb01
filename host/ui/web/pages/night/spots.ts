import type { Spot } from "../../../../core/wagers/schema.js";
import type { Parts } from "../../views.js";

/** In the order in which they lie on a table. */
const MAIN_SPOTS = ["player", "tie", "banker", "right", "cheval", "left"] as const;
export type MainSpot = (typeof MAIN_SPOTS)[number];

export function isSideBet(on: Spot): boolean {
  return !MAIN_SPOTS.some((main) => main === on);
}

/** The bets that this night offers, but for the side bets. */
export function mainSpotsOf({ spots }: Parts["night"]): MainSpot[] {
  return MAIN_SPOTS.filter((main) => spots.some(({ on }) => on === main));
}
