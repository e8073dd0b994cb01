// A frame as a small grid of cells, which is all that is looked at while nothing happens.

import type { Frame } from "../frames.js";
import { boxOf, depthIn, median, type Point, type Quad } from "../vision/geometry.js";

const COLUMNS = 80;
/** Each cell is the mean of so many points each way. */
const SAMPLES = 3;
/** A cell has changed if its light differs by more than this, which noise does not reach. */
const CHANGE = 12;
/** Video's black. */
const BLACK = 16;

export interface Thumbnail {
  /** The side of a cell, in points of the frame. */
  readonly size: number;
  readonly columns: number;
  readonly light: Uint8Array;
  readonly blue: Uint8Array;
  readonly red: Uint8Array;
}

export function thumbnailOf({ width, height, light, blue, red }: Frame): Thumbnail {
  const size = Math.max(SAMPLES, Math.round(Math.max(width, height) / COLUMNS));
  const [columns, rows] = [Math.floor(width / size), Math.floor(height / size)];
  const step = Math.floor(size / SAMPLES);
  const cells = (): Uint8Array => new Uint8Array(columns * rows);
  const thumbnail = { size, columns, light: cells(), blue: cells(), red: cells() };
  for (let row = 0, cell = 0; row < rows; row++)
    for (let column = 0; column < columns; column++, cell++) {
      const corner = (row * size + (step >> 1)) * width + column * size + (step >> 1);
      let sum = 0;
      for (let down = 0; down < SAMPLES; down++)
        for (let right = 0; right < SAMPLES; right++)
          sum += light[corner + step * (down * width + right)] as number;
      const middle = ((row * size + step) >> 1) * (width >> 1) + ((column * size + step) >> 1);
      thumbnail.light[cell] = sum / SAMPLES ** 2;
      thumbnail.blue[cell] = blue[middle] as number;
      thumbnail.red[cell] = red[middle] as number;
    }
  return thumbnail;
}

export function middleOf({ size, columns }: Thumbnail, cell: number): Point {
  return [((cell % columns) + 0.5) * size, (Math.floor(cell / columns) + 0.5) * size];
}

export function cellAt({ size, columns }: Thumbnail, [x, y]: Point): number {
  return Math.floor(y / size) * columns + Math.floor(x / size);
}

export function withNeighbours({ columns }: Thumbnail, cell: number): number[] {
  return [cell - columns, cell, cell + columns].flatMap((middle) => [middle - 1, middle, middle + 1]);
}

/** The cells whose middle is in the card, or within `margin` cells of it. */
export function cellsUnder(thumbnail: Thumbnail, quad: Quad, margin = 0): number[] {
  const { size, columns, light } = thumbnail;
  const { left, top, right, bottom } = boxOf(quad);
  const cells: number[] = [];
  const first = (edge: number): number => Math.max(0, Math.floor(edge / size - margin));
  for (let row = first(top); row <= bottom / size + margin; row++)
    for (let column = first(left); column <= Math.min(columns - 1, right / size + margin); column++) {
      const cell = row * columns + column;
      if (cell < light.length && depthIn(quad, middleOf(thumbnail, cell)) > -margin * size) cells.push(cell);
    }
  return cells;
}

/** How much lighter the whole picture is now. A camera changes its exposure by itself. */
export function gainBetween(before: Thumbnail, now: Thumbnail): number {
  const gains = new Float32Array(Math.floor(now.light.length / 23));
  for (let at = 0; at < gains.length; at++)
    gains[at] =
      Math.max(1, (now.light[23 * at] as number) - BLACK) /
      Math.max(1, (before.light[23 * at] as number) - BLACK);
  return gains.sort()[gains.length >> 1] ?? 1;
}

/** Those of `cells` that differ by more than a change of exposure explains. */
export function changedCells(before: Thumbnail, now: Thumbnail, cells: readonly number[]): number[] {
  const gain = Math.min(2, Math.max(0.5, gainBetween(before, now)));
  return cells.filter((cell) => {
    const expected = Math.min(235, BLACK + gain * ((before.light[cell] as number) - BLACK));
    return Math.abs((now.light[cell] as number) - expected) > CHANGE + expected / 20;
  });
}

export type Colour = readonly [light: number, blue: number, red: number];

export function colourAt({ light, blue, red }: Thumbnail, cell: number): Colour {
  return [light[cell] ?? 0, blue[cell] ?? 0, red[cell] ?? 0];
}

export function medianColour(thumbnail: Thumbnail, cells: readonly number[]): Colour {
  const some = cells.filter((_, at) => at % 7 === 0);
  const of = (plane: Uint8Array): number => median(some.map((cell) => plane[cell] as number));
  return [of(thumbnail.light), of(thumbnail.blue), of(thumbnail.red)];
}

/** Whether both could be the same cloth, in a little more or less light. */
export function isSameCloth([light, blue, red]: Colour, other: Colour): boolean {
  return (
    Math.abs(light - other[0]) < 12 + 0.5 * other[0] &&
    Math.hypot(blue - other[1], red - other[2]) < 14 + other[0] / 20
  );
}
