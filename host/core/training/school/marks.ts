import type { Tally } from "./progress.js";

/** What it takes to pass: per cent right, and mean seconds for an answer. */
export interface PassMark {
  readonly accuracy: number;
  readonly seconds: number;
}

/** The marks that were not met. A hint costs one right answer. */
export function missedMarks({ asked, right, hints, ms }: Tally, mark: PassMark): (keyof PassMark)[] {
  const missed: (keyof PassMark)[] = [];
  if (100 * Math.max(0, right - hints) < mark.accuracy * asked) missed.push("accuracy");
  if (ms > Math.round(1000 * mark.seconds) * asked) missed.push("seconds");
  return missed;
}
