// Moves a taught face onto a card in the picture, by the method of Lucas and Kanade.

import { FLAT_HEIGHT, FLAT_WIDTH } from "../../../storage/camera-deck.js";
import { type Plane, POINTS } from "./flat.js";
import { type Point, pointIn, type Quad } from "./geometry.js";
import { cv, withMats } from "./opencv.js";

/** How far each point moves to the right and down: a constant, then a part for its place across, and for its place down. */
export type Shift = readonly [number, number, number, number, number, number];
export const NO_SHIFT: Shift = [0, 0, 0, 0, 0, 0];

/** One point in so many is enough to find a shift. */
const EVERY = 3;
const TERMS = NO_SHIFT.length;
/** Keeps a nearly blank card, such as an ace, from sliding far on little evidence. */
const STIFFNESS = 0.007;

const ALL_POINTS = Int32Array.from({ length: POINTS }, (_, at) => at);
const ACROSS = Float32Array.from(ALL_POINTS, (at) => (at % FLAT_WIDTH) / FLAT_WIDTH - 0.5);
const DOWN = Float32Array.from(ALL_POINTS, (at) => Math.floor(at / FLAT_WIDTH) / FLAT_HEIGHT - 0.5);

/** The shifted plane's value at each of these points. */
export function shifted(
  plane: Plane,
  [right, rightAcross, rightDown, down, downAcross, downDown]: Shift,
  points: Int32Array = ALL_POINTS,
): Plane {
  const result = new Float32Array(points.length);
  for (let index = 0; index < points.length; index++) {
    const at = points[index] as number;
    const across = ACROSS[at] as number;
    const along = DOWN[at] as number;
    const x = right + (across + 0.5) * FLAT_WIDTH + rightAcross * across + rightDown * along;
    const y = down + (along + 0.5) * FLAT_HEIGHT + downAcross * across + downDown * along;
    if (!(x >= 0 && y >= 0 && x < FLAT_WIDTH - 1 && y < FLAT_HEIGHT - 1)) continue;
    const from = (y | 0) * FLAT_WIDTH + (x | 0);
    const past = x - (x | 0);
    const upper = (plane[from] as number) * (1 - past) + (plane[from + 1] as number) * past;
    const lower =
      (plane[from + FLAT_WIDTH] as number) * (1 - past) + (plane[from + FLAT_WIDTH + 1] as number) * past;
    result[index] = upper + (lower - upper) * (y - (y | 0));
  }
  return result;
}

/** The card's true corners, if a face had to be shifted so to fit these. */
export function correctQuad(quad: Quad, shift: Shift): Quad {
  const [right, rightAcross, rightDown, down, downAcross, downDown] = shift;
  const cornerAt = (x: number, y: number): Point =>
    pointIn(
      quad,
      0.5 + x - (right + rightAcross * x + rightDown * y) / FLAT_WIDTH,
      0.5 + y - (down + downAcross * x + downDown * y) / FLAT_HEIGHT,
    );
  return [cornerAt(-0.5, -0.5), cornerAt(0.5, -0.5), cornerAt(0.5, 0.5), cornerAt(-0.5, 0.5)];
}

/** Gives a function that improves a shift. What depends only on the card is worked out once, for all faces. */
export function alignerFor(card: Plane, visible: Plane): (face: Plane, from: Shift, rounds: number) => Shift {
  const [edges, slopes]: [number[], number[]] = [[], []];
  for (let at = FLAT_WIDTH; at < POINTS - FLAT_WIDTH; at += EVERY) {
    const right = ((card[at + 1] as number) - (card[at - 1] as number)) / 2;
    const down = ((card[at + FLAT_WIDTH] as number) - (card[at - FLAT_WIDTH] as number)) / 2;
    if (!visible[at] || Math.abs(right) + Math.abs(down) < 0.008) continue;
    const [x, y] = [ACROSS[at] as number, DOWN[at] as number];
    edges.push(at);
    slopes.push(right, right * x, right * y, down, down * x, down * y);
  }
  const inverse = invertNormalMatrix(slopes);
  const points = Int32Array.from(edges);
  const inks = Float32Array.from(edges, (at) => card[at] as number);
  const strength = sumOfSquares(inks);

  return (face, from, rounds) => {
    let shift = from;
    for (let round = 0; round < rounds; round++) {
      const lying = shifted(face, shift, points);
      const gain = Math.sqrt(strength / (sumOfSquares(lying) || 1));
      const pulls = new Float64Array(TERMS);
      for (let index = 0; index < points.length; index++) {
        const error = (inks[index] as number) - gain * (lying[index] as number);
        for (let term = 0; term < TERMS; term++)
          pulls[term] = (pulls[term] as number) + error * (slopes[TERMS * index + term] as number);
      }
      const steps = NO_SHIFT.map((_, term) =>
        pulls.reduce((sum, pull, other) => sum + pull * (inverse[TERMS * term + other] as number), 0),
      );
      shift = shift.map((value, term) => value + (steps[term] as number)) as unknown as Shift;
      if (steps.every((step) => Math.abs(step) < 0.08)) break;
    }
    return shift;
  };
}

function sumOfSquares(values: Plane): number {
  let sum = 0;
  for (let at = 0; at < values.length; at++) sum += (values[at] as number) ** 2;
  return sum;
}

function invertNormalMatrix(slopes: readonly number[]): Float64Array {
  return withMats((own) => {
    const matrix = own(cv.Mat.eye(TERMS, TERMS, cv.CV_64F));
    const sums = matrix.data64F.map((one) => one * STIFFNESS);
    for (let at = 0; at < slopes.length; at += TERMS)
      for (let cell = 0; cell < TERMS * TERMS; cell++)
        sums[cell] =
          (sums[cell] as number) +
          (slopes[at + ((cell / TERMS) | 0)] as number) * (slopes[at + (cell % TERMS)] as number);
    matrix.data64F.set(sums);
    cv.invert(matrix, matrix, cv.DECOMP_CHOLESKY);
    return matrix.data64F.slice();
  });
}
