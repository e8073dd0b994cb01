import type { Action } from "../core/rules/coup.js";
import { isFault } from "../core/table/notices.js";
import type { View } from "../core/table/view.js";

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

/** In banque, Player's lamps are those of the side whose turn it is. */
export function lampsOf({ coup, mistake, notice, troubles, lesson }: View): Lamps {
  if (lesson && lesson.level !== "guided")
    return { ...DARK, alert: lesson.mistake !== null || troubles.length > 0 || isFault(notice) };
  const sides = coup.hands.slice(0, -1);
  const side = sides.find((hand) => hand.name === coup.next) ?? sides.at(-1);
  const [[player_draw, player_stand], [banker_draw, banker_stand]] = [
    handLamps(side?.action),
    handLamps(coup.hands.at(-1)?.action),
  ];
  return {
    player_draw,
    player_stand,
    banker_draw,
    banker_stand,
    alert: mistake !== null || troubles.length > 0 || isFault(notice),
  };
}
