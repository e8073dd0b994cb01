import { setFlagsFromString } from "node:v8";

// V8's own settings suit a server. Node compiles its modules more slowly once any is changed, so change them late.

let keepsUsualSettings = false;

/** A code cache fits only the settings that it was made under. */
export function keepUsualSettings(): void {
  keepsUsualSettings = true;
}

function change(flag: string): void {
  if (!keepsUsualSettings) setFlagsFromString(flag);
}

/** V8 would let the young heap grow to 48 MB, which a Pi Zero cannot spare. Starting a thread undoes this. */
export function limitYoungHeap(): void {
  change("--semi-space-growth-factor=1");
}

/** V8 would let the old heap reach four times what is alive. This slows batch work, so it is only for tables. */
export function limitBothHeaps(): void {
  limitYoungHeap();
  change("--optimize-for-size");
}

/** The optimising compiler takes 10 MB, and gains nothing at a dealer's pace. */
export function stopOptimising(): void {
  change("--no-turbofan");
}
