import type { PublicEvent } from "../../core/table/events.js";
import { isWarning } from "../../core/table/notices.js";
import type { View } from "../../core/table/view/view.js";

/** Milliseconds on, off, on and so on. */
export const SOUNDS = {
  click: [15],
  result: [60, 60, 60],
  alert: [250, 100, 250, 100, 250],
} as const satisfies Record<string, readonly number[]>;

export type Sound = keyof typeof SOUNDS;

/** The one sound for a step. Every accepted card clicks, so that the dealer hears when one is missed. */
export function soundOf(events: readonly PublicEvent[], view?: View): Sound | null {
  if (events.some(isAlarming)) return "alert";
  if (events.some((event) => event.type === "lesson" && event.read))
    return view?.activity === "lesson" && view.lesson.mistake ? "alert" : "click";
  if (events.some((event) => event.type === "result" || isJobDone(event))) return "result";
  return events.some(isAccepted) ? "click" : null;
}

function isAccepted(event: PublicEvent): boolean {
  if (event.type === "job") return event.read;
  return ["dealt", "placed", "burned", "cut", "repaired", "chosen", "turned"].includes(event.type);
}

function isAlarming(event: PublicEvent): boolean {
  if (event.type === "notice") return isWarning(event.notice);
  // The deal does not need the broker, so its loss must not sound like a mistake.
  if (event.type === "device") return event.changed && !event.online && event.device !== "broker";
  if (event.type === "journal") return !event.logging;
  return event.type === "mistake";
}

function isJobDone(event: PublicEvent): boolean {
  const endings = ["enrolled", "deck-checked", "lesson-over", "stacked"];
  return event.type === "notice" && endings.includes(event.notice.code);
}
