import { isatty } from "node:tty";
import { setFlagsFromString } from "node:v8";
import type { Config } from "../storage/config/resolve.js";

// V8's own settings suit a server. Node compiles its modules more slowly once any is changed, so they change late.

/** V8 would let the young heap grow to 48 MB, which a Pi Zero cannot spare. */
const SMALL_YOUNG_HEAP = "--semi-space-growth-factor=1";

let isLaunched = false;

/** Only the `sabot` command changes the settings. A code cache fits only those that it was made under. */
export function allowV8Flags(): void {
  isLaunched = true;
}

function change(...flags: string[]): void {
  if (!isLaunched) return;
  const apply = (): void => flags.forEach(setFlagsFromString);
  apply();
  // Starting a thread undoes the heap's limits.
  process.on("worker", (worker) => worker.on("online", apply));
}

export function tuneV8ForBatchWork(): void {
  change(SMALL_YOUNG_HEAP);
}

export function tuneV8ForTable({ reader }: Config): void {
  // V8 would let the old heap reach four times what is alive.
  change(SMALL_YOUNG_HEAP, "--optimize-for-size");
  // The optimising compiler takes 10 MB, and gains nothing at a dealer's pace.
  const runsFlatOut = reader.driver === "virtual" || (reader.driver === "terminal" && !isatty(0));
  if (!runsFlatOut) change("--no-turbofan");
}
