import type { Reading } from "../../core/table/inputs.js";

/**
 * A decoder counts ticks and never reads a clock. With a clock, a process that was busy for a while
 * would think that the line had been silent.
 */
export const TICK_MS = 25;

export function ticks(ms: number): number {
  return Math.ceil(ms / TICK_MS);
}

export type Decoded =
  | Reading
  | { readonly type: "write"; readonly bytes: Uint8Array }
  /** From a decoder that `greets`: whether its device answers. */
  | { readonly type: "answering"; readonly answering: boolean };

/** Turns one connection's bytes into readings. It does no I/O. */
export interface Decoder {
  /** If present, it is called when the port opens, and the reader is online only once it is answering. */
  greet?(): Decoded[];
  push(bytes: Uint8Array): Decoded[];
  tick(): Decoded[];
  /** False when no tick could change anything. */
  readonly waiting: boolean;
}
