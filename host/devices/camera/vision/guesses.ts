// Where cards touch or overlap, their outlines run together. Each corner that shows then suggests where one card lies.

import type { Point, Quad } from "./geometry.js";
import {
  around,
  CARD_LENGTH,
  centreOf,
  cross,
  depthIn,
  direction,
  distance,
  isInPolygon,
  minus,
  moved,
  pointIn,
  turned,
  widthOf,
} from "./geometry.js";
import type { Corner, Outline } from "./outlines.js";
import { LEAST_WIDTH } from "./outlines.js";

/** A camera that looks down at a slant makes the felt seem this much shorter from front to back. */
const SQUASHES = [1, 0.82, 0.66];

/** How many points of the picture one card's width takes, in a direction. */
type Ruler = (along: Point) => number;

function rulerOf([first, second, , fourth]: Quad): Ruler {
  const [across, down] = [minus(second, first), moved([0, 0], minus(fourth, first), 1 / CARD_LENGTH)];
  return (along) => Math.abs(cross(across, down)) / Math.hypot(cross(along, down), cross(across, along));
}

/** Each edge from corner to corner may be a card's width or its length, and so gives the size. */
function rulersFor({ corners }: Outline, known: Quad | undefined): Ruler[] {
  const shapes: Ruler[] = known
    ? [rulerOf(known)]
    : SQUASHES.map(
        (squash) =>
          ([x, y]) =>
            1 / Math.hypot(x, y / squash),
      );
  const sides = corners
    .map(({ arms }) => arms[0])
    .filter(({ isWhole, length }) => isWhole && length >= LEAST_WIDTH);
  return shapes.flatMap((shape) => {
    const sizes = sides.flatMap(({ along, length }) =>
      [1, CARD_LENGTH].map((widths) => length / widths / shape(along)),
    );
    const likely = known ? [...sizes.filter((size) => size > 0.75 && size < 1.33), 1] : sizes;
    const distinct = likely.filter((size, at) =>
      likely.slice(0, at).every((other) => Math.abs(size / other - 1) > 0.05),
    );
    return distinct.map(
      (size): Ruler =>
        (along) =>
          size * shape(along),
    );
  });
}

/** The places at which a card could lie in this outline. `known` is a card nearby, whose size is a guide. */
export function guessQuads(outline: Outline, corners: readonly Corner[], known: Quad | undefined): Quad[] {
  const quads = rulersFor(outline, known).flatMap((ruler) =>
    corners.flatMap(({ at, arms }) =>
      [0, 1].map((longArm): Quad => {
        const [first = at, second = at] = arms.map(({ along, length, isWhole }, arm) => {
          const expected = ruler(along) * (arm === longArm ? CARD_LENGTH : 1);
          return moved(at, along, isWhole && Math.abs(length / expected - 1) < 0.12 ? length : expected);
        });
        const quad: Quad = [at, first, moved(first, minus(second, at), 1), second];
        return longArm === 1 ? quad : turned(quad);
      }),
    ),
  );
  const possible = quads.filter((quad) => widthOf(quad) >= LEAST_WIDTH && fitsIn(outline, quad));
  return possible.filter((quad, at) => possible.slice(0, at).every((other) => !isSamePlace(quad, other)));
}

export function fitsIn({ polygon }: Outline, quad: Quad): boolean {
  return shareOfRing(quad, 0.05, (point) => isInPolygon(polygon, point)) > 0.8;
}

function isSamePlace(one: Quad, other: Quad): boolean {
  return [0, 2].some((turn) =>
    one.every((corner, at) => distance(corner, around(other, at + turn)) < 0.04 * widthOf(one)),
  );
}

/** How much of a ring, this far inside the card's rim, passes a test. */
export function shareOfRing(quad: Quad, inset: number, passes: (point: Point) => boolean): number {
  const ring = [0.1, 0.26, 0.42, 0.58, 0.74, 0.9].flatMap((along) =>
    [inset, 1 - inset].flatMap((side) => [pointIn(quad, along, side), pointIn(quad, side, along)]),
  );
  return ring.filter(passes).length / ring.length;
}

/** The places right beside these cards that are paper too. A card in the middle of a neat row shows no corner. */
export function guessBeside(outline: Outline, cards: readonly Quad[]): Quad[] {
  const near = cards.filter((quad) => isInPolygon(outline.polygon, centreOf(quad)));
  const places = near.flatMap((quad) =>
    [-1, 1].map(
      (side): Quad => [
        pointIn(quad, side, 0),
        pointIn(quad, side + 1, 0),
        pointIn(quad, side + 1, 1),
        pointIn(quad, side, 1),
      ],
    ),
  );
  const isFree = (place: Quad): boolean =>
    near.every((quad) => depthIn(quad, centreOf(place)) < -0.2 * widthOf(quad));
  return places.filter((place) => isFree(place) && fitsIn(outline, place));
}

/** In a fan, a card may show only a piece of one edge. Either end of that may be its corner. */
export function cornersAtEnds(
  { edges }: Outline,
  cards: readonly Quad[],
  [first, second, , fourth]: Quad,
): Corner[] {
  const [across, down] = [minus(second, first), moved([0, 0], minus(fourth, first), 1 / CARD_LENGTH)];
  const width = Math.sqrt(cross(across, down));
  const open = edges.filter(({ from, to, along }) => {
    const length = distance(from, to);
    return (
      length > 0.25 * width &&
      length < 1.5 * width &&
      cards.every((quad) => depthIn(quad, moved(from, along, length / 2)) < -0.04 * width)
    );
  });
  return open.flatMap(({ from, to, along }): Corner[] => {
    // What is square on the felt is askew in the picture, just as the known card's sides are.
    const inwards = {
      along: direction([0, 0], moved(moved([0, 0], down, cross(along, down)), across, cross(along, across))),
      length: 0,
      isWhole: false,
    };
    const arm = (way: Point): Corner["arms"][0] => ({
      along: way,
      length: distance(from, to),
      isWhole: false,
    });
    return [
      { at: moved(from, along, -0.03 * width), arms: [arm(along), inwards] },
      { at: moved(to, along, 0.03 * width), arms: [inwards, arm(minus([0, 0], along))] },
    ];
  });
}
