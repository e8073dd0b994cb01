// Where cards touch or overlap, their outlines run together. Each corner that shows then suggests where one card lies.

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
  type Point,
  pointIn,
  type Quad,
  scaled,
  turned,
  widthOf,
} from "./geometry.js";
import { type Arm, type Corner, LEAST_WIDTH, type Outline } from "./outlines.js";

/** A camera that looks down at a slant makes the felt seem this much shorter from front to back. */
const SQUASHES = [1, 0.82, 0.66];

/** How many points of the picture one card's width takes, in a direction. */
type Ruler = (along: Point) => number;

/** One width of this card, across it and down it. */
function axesOf([first, second, , fourth]: Quad): [across: Point, down: Point] {
  return [minus(second, first), scaled(minus(fourth, first), 1 / CARD_LENGTH)];
}

function rulerOf(known: Quad): Ruler {
  const [across, down] = axesOf(known);
  return (along) => Math.abs(cross(across, down)) / Math.hypot(cross(along, down), cross(across, along));
}

function squashedRuler(squash: number): Ruler {
  return ([x, y]) => 1 / Math.hypot(x, y / squash);
}

/** Each edge from corner to corner may be a card's width or its length, and so gives the size. */
function rulersFor({ corners }: Outline, known: Quad | undefined): Ruler[] {
  const shapes = known ? [rulerOf(known)] : SQUASHES.map(squashedRuler);
  const sides = corners
    .map(({ arms }) => arms[0])
    .filter(({ isWhole, length }) => isWhole && length >= LEAST_WIDTH);
  return shapes.flatMap((shape) => {
    const sizes = sides.flatMap(({ along, length }) =>
      [1, CARD_LENGTH].map((widths) => length / widths / shape(along)),
    );
    const likely = known ? [...sizes.filter((size) => size > 0.75 && size < 1.33), 1] : sizes;
    const sized = distinct(likely, (size, other) => Math.abs(size / other - 1) > 0.05);
    return sized.map((size) => (along: Point) => size * shape(along));
  });
}

/** The items that differ from all before them. */
function distinct<Item>(items: readonly Item[], differ: (item: Item, earlier: Item) => boolean): Item[] {
  return items.filter((item, at) => items.slice(0, at).every((earlier) => differ(item, earlier)));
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
  return distinct(possible, (quad, other) => !isSamePlace(quad, other));
}

export function isWithin({ polygon }: Outline, quad: Quad): boolean {
  return isInPolygon(polygon, centreOf(quad));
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
  const near = cards.filter((quad) => isWithin(outline, quad));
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
export function cornersAtEnds({ edges }: Outline, cards: readonly Quad[], known: Quad): Corner[] {
  const [across, down] = axesOf(known);
  const width = Math.sqrt(cross(across, down));
  return edges.flatMap(({ from, to, along }): Corner[] => {
    const length = distance(from, to);
    const isOpen = cards.every((quad) => depthIn(quad, moved(from, along, length / 2)) < -0.04 * width);
    if (!(isOpen && length > 0.25 * width && length < 1.5 * width)) return [];
    // What is square on the felt is askew in the picture, just as the known card's sides are.
    const square = moved(scaled(down, cross(along, down)), across, cross(along, across));
    const inwards: Arm = { along: direction([0, 0], square), length: 0, isWhole: false };
    const arm = (way: Point): Arm => ({ along: way, length, isWhole: false });
    return [
      { at: moved(from, along, -0.03 * width), arms: [arm(along), inwards] },
      { at: moved(to, along, 0.03 * width), arms: [inwards, arm(minus([0, 0], along))] },
    ];
  });
}
