import { setFlagsFromString } from "node:v8";

/** V8 would let the young heap grow to 48 MB, which a Pi Zero cannot spare. Starting a thread undoes this. */
export function limitYoungHeap(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
}

/** V8 would let the old heap reach four times what is alive. This slows batch work by a fifth, so it is for tables. */
export function limitBothHeaps(): void {
  limitYoungHeap();
  setFlagsFromString("--heap-growing-percent=50");
}
