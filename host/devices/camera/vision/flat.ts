// A card as if seen from straight above, in even light.

import { FLAT_HEIGHT, FLAT_WIDTH } from "../../../storage/camera-deck.js";
import { lightAt, tintIndex } from "../frames.js";
import {
  centreOf,
  distance,
  mapQuad,
  minus,
  moved,
  type Point,
  pointIn,
  type Quad,
  widthOf,
} from "./geometry.js";
import { cv, type Mat, type Own, withMats } from "./opencv.js";
import type { Scene } from "./paper.js";

export const POINTS = FLAT_WIDTH * FLAT_HEIGHT;
/** The rim shows some felt, or the shadow of the card's edge, so it is never compared. */
const RIM = 3;
/** Wider than any pip, so that the paper's own light can be told from the ink. */
const PAPER_SPAN = 21;
/** The coarse picture has one point for each square of this size. */
const BLOCK = 5;

/** One number for each point of the flat card. */
export type Plane = Float32Array;

/** 1 for the points that are compared. */
export const INSIDE_RIM: Plane = Float32Array.from({ length: POINTS }, (_, at) => {
  const [x, y] = [at % FLAT_WIDTH, Math.floor(at / FLAT_WIDTH)];
  const [across, down] = [Math.min(x, FLAT_WIDTH - 1 - x), Math.min(y, FLAT_HEIGHT - 1 - y)];
  return Number(across >= RIM && down >= RIM && across + down > 2 * RIM + 1);
});

/** 1 in the top left corner, and then in the bottom right, as far as these shares of the card's width and length. */
function cornerPlanes(across: number, down: number): [Plane, Plane] {
  const upper = INSIDE_RIM.map(
    (inside, at) => inside * Number(at % FLAT_WIDTH < across * FLAT_WIDTH && at < down * POINTS),
  );
  return [upper, upper.toReversed()];
}

export function bothCorners(across: number, down: number): Plane {
  const [upper, lower] = cornerPlanes(across, down);
  return upper.map((weight, at) => weight + (lower[at] as number));
}

/** Where a card has its index, which is its rank and suit. */
export const INDEX_CORNERS = cornerPlanes(0.26, 0.36);
/** A strip of the index that no court card's picture reaches. */
export const INDEX_STRIPS = cornerPlanes(0.155, 0.32);

function cornersMat(own: Own, corners: number[]): Mat {
  return own(cv.matFromArray(4, 1, cv.CV_32FC2, corners));
}

/** The warp that takes a card to the rectangle from `[start, start]` to `[right, bottom]`. */
function warpOf(own: Own, quad: Quad, start: number, [right, bottom]: Point): Mat {
  const corners = [start, start, right, start, right, bottom, start, bottom];
  return own(cv.getPerspectiveTransform(cornersMat(own, quad.flat()), cornersMat(own, corners)));
}

/** A copy of the plane, as OpenCV leaves it. */
function changed(plane: Plane, change: (mat: Mat, own: Own) => void): Plane {
  return withMats((own) => {
    const mat = own(new cv.Mat(FLAT_HEIGHT, FLAT_WIDTH, cv.CV_32F));
    mat.data32F.set(plane);
    change(mat, own);
    return mat.data32F.slice();
  });
}

/** 1 for the points of a card that are compared, when these others lie on it or beside it. */
export function visiblePart(quad: Quad, others: readonly Quad[]): Plane {
  const above = others.filter((other) => distance(centreOf(other), centreOf(quad)) < 2 * widthOf(quad));
  if (above.length === 0) return INSIDE_RIM;
  return changed(INSIDE_RIM, (visible, own) => {
    const warp = warpOf(own, quad, 0, [FLAT_WIDTH, FLAT_HEIGHT]);
    for (const upper of above) {
      // The upper card's edge throws a thin shadow, so a little more than the card is hidden.
      const hidden = mapQuad(upper, (corner) => moved(corner, minus(corner, centreOf(upper)), 0.06));
      const corners = cornersMat(own, hidden.flat());
      cv.perspectiveTransform(corners, corners, warp);
      corners.convertTo(corners, cv.CV_32S);
      cv.fillConvexPoly(visible, corners, new cv.Scalar(0));
    }
  });
}

/** How dark each point is against the paper around it, from 0 to 1. */
export function flatten({ light }: Scene, quad: Quad): Plane {
  return withMats((own) => {
    // A large card is first warped at a multiple of the size, so that no thin line falls between two points.
    const factor = Math.min(4, Math.max(1, Math.round(widthOf(quad) / FLAT_WIDTH)));
    const warp = warpOf(own, quad, -0.5, [factor * FLAT_WIDTH - 0.5, factor * FLAT_HEIGHT - 0.5]);
    const [flat, paper] = [own(new cv.Mat()), own(new cv.Mat())];
    cv.warpPerspective(light, flat, warp, new cv.Size(factor * FLAT_WIDTH, factor * FLAT_HEIGHT));
    if (factor > 1) cv.resize(flat, flat, new cv.Size(FLAT_WIDTH, FLAT_HEIGHT), 0, 0, cv.INTER_AREA);
    cv.morphologyEx(flat, paper, cv.MORPH_CLOSE, own(cv.Mat.ones(PAPER_SPAN, PAPER_SPAN, cv.CV_8U)));

    const [lit, bare, ink] = [flat.data, paper.data, new Float32Array(POINTS)];
    for (let at = 0; at < POINTS; at++)
      ink[at] = (INSIDE_RIM[at] as number) * (1 - (lit[at] as number) / (bare[at] || 1));
    return ink;
  });
}

export function blurred(plane: Plane, spread: number): Plane {
  const size = 2 * Math.ceil(2 * spread) + 1;
  return changed(plane, (mat) => cv.GaussianBlur(mat, mat, new cv.Size(size, size), spread));
}

export function coarse(plane: Plane): Plane {
  const [blocks, columns] = [new Float32Array(POINTS / BLOCK ** 2), FLAT_WIDTH / BLOCK];
  for (let y = 0; y < FLAT_HEIGHT; y++)
    for (let x = 0; x < FLAT_WIDTH; x++) {
      const block = Math.floor(y / BLOCK) * columns + Math.floor(x / BLOCK);
      blocks[block] = (blocks[block] as number) + (plane[y * FLAT_WIDTH + x] as number) / BLOCK ** 2;
    }
  return blocks;
}

/** The sum of `one` times `other`, at the points that `weights` keeps. */
export function sumOfProducts(one: Plane, other: Plane, weights: Plane): number {
  let sum = 0;
  for (let at = 0; at < one.length; at++)
    sum += (one[at] as number) * (other[at] as number) * (weights[at] as number);
  return sum;
}

/** From 1 for the same pattern, whatever its strength, down to 0 for none in common. */
export function likeness(one: Plane, other: Plane, weights: Plane): number {
  let count = 0;
  let ones = 0;
  let others = 0;
  let oneSquares = 0;
  let otherSquares = 0;
  let products = 0;
  for (let at = 0; at < one.length; at++) {
    const weight = weights[at] as number;
    if (weight === 0) continue;
    const first = one[at] as number;
    const second = other[at] as number;
    count += weight;
    ones += weight * first;
    others += weight * second;
    oneSquares += weight * first * first;
    otherSquares += weight * second * second;
    products += weight * first * second;
  }
  const spreads = (oneSquares - ones ** 2 / count) * (otherSquares - others ** 2 / count);
  return spreads > 0 ? (products - (ones * others) / count) / Math.sqrt(spreads) : 0;
}

/** How much redder than the paper the ink of the index corners is, for its darkness. Black is near 0. */
export function rednessOf({ frame }: Scene, quad: Quad, ink: Plane, visible: Plane): number {
  let [count, inks, squares, reds, products, paper] = [0, 0, 0, 0, 0, 1];
  for (let at = 0; at < POINTS; at++) {
    if (!visible[at] || !(INDEX_STRIPS[0][at] || INDEX_STRIPS[1][at])) continue;
    const [column, row] = [at % FLAT_WIDTH, Math.floor(at / FLAT_WIDTH)];
    const point = pointIn(quad, (column + 0.5) / FLAT_WIDTH, (row + 0.5) / FLAT_HEIGHT);
    const [dark, tint] = [ink[at] as number, frame.red[tintIndex(frame, point)] ?? 128];
    count++;
    inks += dark;
    squares += dark * dark;
    reds += tint;
    products += dark * tint;
    paper += lightAt(frame, point);
  }
  return (products - (inks * reds) / count) / (squares - inks ** 2 / count) / (paper / count) || 0;
}
