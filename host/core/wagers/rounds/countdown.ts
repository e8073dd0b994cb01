import { isRunning } from "../night.js";
import type { Night } from "../schema.js";

export interface Countdown {
  readonly seconds: number;
  /** When this changes, the countdown begins again. */
  readonly subject: string;
}

/** It waits for the round's first stake, so that the bets do not close during a break. */
export function countdownOf(night: Night): Countdown | null {
  const { countdown, round } = night;
  if (countdown === 0 || !isRunning(night) || round.closed || round.bets.length === 0) return null;
  return { seconds: countdown, subject: `${round.number} ${countdown}` };
}
