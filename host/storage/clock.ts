/** A time shifted to this machine's zone, so that its date is the local one. Training keeps such times. */
export function localClock(at = Date.now()): number {
  return at - new Date(at).getTimezoneOffset() * 60_000;
}

/** Such a time as `2026-12-25 21:04`, or with its seconds. */
export function formatClock(clock: number, seconds = false): string {
  return new Date(clock)
    .toISOString()
    .slice(0, seconds ? 19 : 16)
    .replace("T", " ");
}
