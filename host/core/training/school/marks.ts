import type { PassMark, Tally } from "./schema.js";

/** The marks that were not met. A hint costs one right answer. */
export function missedMarks({ asked, right, hints, ms }: Tally, mark: PassMark): (keyof PassMark)[] {
  const missed: (keyof PassMark)[] = [];
  if (100 * Math.max(0, right - hints) < mark.accuracy * asked) missed.push("accuracy");
  if (ms > Math.round(1000 * mark.seconds) * asked) missed.push("seconds");
  return missed;
}
