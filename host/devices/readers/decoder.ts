import type { Reading } from "../../core/table/inputs.js";

/**
 * A decoder's only clock. Time is counted in ticks, not read, so that a process which was busy for a
 * while does not take that for silence on the line.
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

/** One connection's bytes as readings, with no I/O of its own. */
export interface Decoder {
  /** If present, it is called when the port opens, and the reader is online only once it is answering. */
  greet?(): Decoded[];
  push(bytes: Uint8Array): Decoded[];
  tick(): Decoded[];
  /** False when no tick could change anything. */
  readonly waiting: boolean;
}
