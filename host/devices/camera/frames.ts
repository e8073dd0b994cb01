import type { Point } from "./vision/geometry.js";

/** One picture. Its colour has half the width and half the height of its light. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  readonly light: Uint8Array;
  readonly blue: Uint8Array;
  readonly red: Uint8Array;
}

const FRAME_MARK = "FRAME\n".length;

/** Cuts ffmpeg's YUV4MPEG stream into frames. Each frame is written over by the next, so that none is ever allocated. */
export class FrameCutter {
  readonly #take: (frame: Frame, perSecond: number) => void;
  #header = "";
  #perSecond = 0;
  #frame: Frame | undefined;
  #bytes = new Uint8Array();
  #filled = 0;

  constructor(take: (frame: Frame, perSecond: number) => void) {
    this.#take = take;
  }

  write(chunk: Buffer): void {
    let at = this.#frame ? 0 : this.#readHeader(chunk);
    while (this.#frame && at < chunk.length) {
      const count = chunk.copy(this.#bytes, this.#filled, at);
      at += count;
      this.#filled = (this.#filled + count) % this.#bytes.length;
      if (this.#filled === 0) this.#take(this.#frame, this.#perSecond);
    }
  }

  /** Gives the number of bytes that it took. */
  #readHeader(chunk: Buffer): number {
    const end = chunk.indexOf("\n");
    this.#header += chunk.toString("latin1", 0, end < 0 ? chunk.length : end);
    if (end < 0) return chunk.length;
    const [, width = 2, height = 2, frames = 1, seconds = 1] = (
      / W(\d+) H(\d+) F(\d+):(\d+)/.exec(this.#header) ?? []
    ).map(Number);
    this.#perSecond = frames / seconds;
    this.#bytes = new Uint8Array(FRAME_MARK + 1.5 * width * height);
    this.#frame = frameIn(this.#bytes.subarray(FRAME_MARK), width, height);
    return end + 1;
  }
}

export function frameIn(bytes: Uint8Array, width: number, height: number): Frame {
  const size = width * height;
  return {
    width,
    height,
    light: bytes.subarray(0, size),
    blue: bytes.subarray(size, 1.25 * size),
    red: bytes.subarray(1.25 * size, 1.5 * size),
  };
}

export function lightAt({ light, width }: Frame, [x, y]: Point): number {
  return light[Math.round(y) * width + Math.round(x)] ?? 0;
}

/** Where a point is in `blue` and in `red`. */
export function tintIndex({ width }: Frame, [x, y]: Point): number {
  return (y >> 1) * (width >> 1) + (x >> 1);
}
