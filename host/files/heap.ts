import { setFlagsFromString } from "node:v8";

/**
 * V8 would let its young heap grow to 48 MB, and its old one to four times what is alive, which a Pi Zero
 * cannot spare. Starting a thread undoes the first setting, so call this again once one is online.
 */
export function keepHeapSmall(): void {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--heap-growing-percent=50");
}
