import { countdownOf } from "../../../core/wagers/rounds/countdown.js";
import type { Night } from "../../../core/wagers/schema.js";

export interface CountdownPart {
  readonly seconds: number;
  readonly msLeft: number;
}

/** The core reads no clock, so this notes when each countdown began. A page that opens late then shows the same time. */
export class CountdownClock {
  #running: { readonly subject: string; readonly seconds: number; readonly endsAt: number } | null = null;

  follow(night: Night): void {
    const countdown = countdownOf(night);
    if (countdown?.subject === this.#running?.subject) return;
    this.#running = countdown && { ...countdown, endsAt: performance.now() + countdown.seconds * 1000 };
  }

  part(): CountdownPart | null {
    if (!this.#running) return null;
    const { seconds, endsAt } = this.#running;
    return { seconds, msLeft: Math.max(0, Math.round(endsAt - performance.now())) };
  }
}
