import type { Time } from "../core/training/time.js";

export function readClocks(): Time {
  return { steady: Math.round(performance.now()), date: localClock(Date.now()) };
}

/** The time plus this machine's offset from UTC, so that its UTC date is the local date. Training stores these. */
export function localClock(at: number): number {
  return at - new Date(at).getTimezoneOffset() * 60_000;
}

/** `2026-12-25`, in this machine's time zone. */
export function localDate(at: number): string {
  return formatClock(localClock(at)).slice(0, 10);
}

/** A time from `localClock` as `2026-12-25 21:04`, or with its seconds. */
export function formatClock(clock: number, seconds = false): string {
  return new Date(clock)
    .toISOString()
    .slice(0, seconds ? 19 : 16)
    .replace("T", " ");
}
