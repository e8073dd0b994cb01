import type { Mistake } from "../../dealing/announcements.js";
import { handsOfHeld } from "../../dealing/held.js";
import { visibleFaces } from "../../dealing/mistakes.js";
import type { TableSetup } from "../setup.js";
import type { Step, TableState } from "../state.js";
import { DEAD_AFTER, isUnread, type Sensing } from "./sensing.js";

export type SensorTrouble = "sensor-offline" | "sensor-stuck" | "sensor-dead";

/** Whether a card must have been sensed in order to count. */
export function isSensorInUse({ sensing, online, activity }: TableState, setup: TableSetup): boolean {
  // A virtual exam deals its own cards, and a deck is stacked by hand.
  const drawsFromShoe = activity.type === "dealing" || (activity.type === "lesson" && !activity.lesson.pack);
  return setup.sensorWindowMs !== null && drawsFromShoe && !sensing.switchedOff && online.sensor !== false;
}

export function withSensing(state: TableState, sensing: Sensing): TableState {
  return { ...state, sensing };
}

export function sensorMistakeOf({ sensing, dealing: { shoe }, activity }: TableState): Mistake | null {
  const isDealing = activity.type === "dealing";
  const { strays, places } = sensing;
  if (strays.length > 0) {
    return {
      code: "stray-card",
      cards: isDealing ? visibleFaces(shoe, strays) : strays.map(({ card }) => card),
    };
  }
  const count = places.filter(isUnread).length;
  if (count === 0) return null;
  return { code: "unread-card", count, hand: isDealing ? (handsOfHeld(shoe)[0] ?? null) : null };
}

export function sensorSituationOf(state: TableState): "stray" | "unread" | undefined {
  const mistake = sensorMistakeOf(state);
  if (!mistake) return undefined;
  return mistake.code === "stray-card" ? "stray" : "unread";
}

export function sensorTroubleOf({ sensing, online }: TableState): SensorTrouble | undefined {
  if (sensing.switchedOff) return undefined;
  if (online.sensor === false) return "sensor-offline";
  if (sensing.sensor === "stuck") return "sensor-stuck";
  return sensing.unsensed >= DEAD_AFTER ? "sensor-dead" : undefined;
}

/** The step, with the sensor's mistake announced if it has one. */
export function announceSensorMistake({ state, events }: Step): Step {
  const mistake = sensorMistakeOf(state);
  return { state, events: mistake ? [...events, { type: "mistake", mistake }] : events };
}
