import type { Parts } from "../../views.js";

/** In the order in which they lie on a table. */
const MAIN_SPOTS = ["player", "tie", "banker", "right", "cheval", "left"] as const;
export type MainSpot = (typeof MAIN_SPOTS)[number];

/** The bets that this night offers, but for the side bets. */
export function mainSpotsOf({ spots }: Parts["night"]): MainSpot[] {
  return MAIN_SPOTS.filter((main) => spots.some(({ on }) => on === main));
}
