import type { ShownCoup } from "../core/dealing/layout.js";
import type { Action } from "../core/rules/coup.js";
import { isFault } from "../core/table/notices.js";
import type { View } from "../core/table/view/view.js";

export const LAMPS = ["player_draw", "player_stand", "banker_draw", "banker_stand", "alert"] as const;
export type Lamp = (typeof LAMPS)[number];
export type Lamps = Readonly<Record<Lamp, boolean>>;

export const DARK: Lamps = {
  player_draw: false,
  player_stand: false,
  banker_draw: false,
  banker_stand: false,
  alert: false,
};

/** Draw and Stand together mean that the hand must choose. */
export function handLamps(action: Action | undefined): [draw: boolean, stand: boolean] {
  return [
    action === "draw" || action === "choose",
    action === "stand" || action === "natural" || action === "choose",
  ];
}

export function lampsOf(view: View): Lamps {
  const alert = view.mistake !== null || view.troubles.length > 0 || isFault(view.notice);
  switch (view.activity) {
    case "dealing":
      return { ...promptLamps(view.coup), alert };
    case "lesson":
      if (view.lesson.level === "guided") return { ...promptLamps(view.coup), alert };
      return { ...DARK, alert: alert || view.lesson.mistake !== null };
    default:
      return { ...DARK, alert };
  }
}

/** In banque, Player's lamps are those of the side whose turn it is. */
function promptLamps({ hands, next }: ShownCoup): Omit<Lamps, "alert"> {
  const sides = hands.slice(0, -1);
  const side = sides.find((hand) => hand.name === next) ?? sides.at(-1);
  const [player_draw, player_stand] = handLamps(side?.action);
  const [banker_draw, banker_stand] = handLamps(hands.at(-1)?.action);
  return { player_draw, player_stand, banker_draw, banker_stand };
}
