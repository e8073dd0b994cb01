import type { PublicEvent } from "../table/events.js";
import type { View } from "../table/view/view.js";

const MOST_COUPS = 10;
/** After this long without a coup, the table is taking a break. */
const BREAK_MS = 5 * 60_000;

export interface Pace {
  /** When the latest coups ended, by a clock that cannot jump. */
  readonly times: readonly number[];
  /** The coups of the lesson so far. Null outside a lesson. */
  readonly lessonCoups: number | null;
}

export const NO_PACE: Pace = { times: [], lessonCoups: null };

export function updatePace(pace: Pace, view: View, events: readonly PublicEvent[], now: number): Pace {
  const lessonCoups = view.activity === "lesson" ? view.lesson.coups : null;
  // A lesson has a pace of its own.
  if ((lessonCoups === null) !== (pace.lessonCoups === null)) return { times: [], lessonCoups };

  const count = (type: PublicEvent["type"]): number => events.filter((event) => event.type === type).length;
  const added = count("result") - count("retracted") + (lessonCoups ?? 0) - (pace.lessonCoups ?? 0);
  if (added === 0) return pace;
  if (added < 0) return { times: pace.times.slice(0, added), lessonCoups };
  const earlier = isOnBreak(pace, now) ? [] : pace.times;
  return { times: [...earlier, now].slice(-MOST_COUPS), lessonCoups };
}

/** Null until there are two coups to measure between. */
export function coupsAnHour(pace: Pace, now: number): number | null {
  const { times } = pace;
  const ms = (times.at(-1) ?? 0) - (times[0] ?? 0);
  return ms > 0 && !isOnBreak(pace, now) ? Math.round(((times.length - 1) * 3_600_000) / ms) : null;
}

function isOnBreak({ times }: Pace, now: number): boolean {
  return now - (times.at(-1) ?? now) > BREAK_MS;
}
