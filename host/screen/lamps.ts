import { isFault } from "../table/notices.js";
import type { View } from "../table/view.js";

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

export function lampsOf({ coup, mistake, notice, troubles }: View): Lamps {
  const [player, banker] = [coup.hands[0]?.action, coup.hands.at(-1)?.action];
  return {
    player_draw: player === "draw",
    player_stand: player === "stand" || player === "natural",
    banker_draw: banker === "draw",
    banker_stand: banker === "stand" || banker === "natural",
    alert: mistake !== null || troubles.length > 0 || isFault(notice),
  };
}
