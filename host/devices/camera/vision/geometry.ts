export type Point = readonly [x: number, y: number];

/** A card's corners, clockwise on the screen. The first two span its width. */
export type Quad = readonly [Point, Point, Point, Point];

export interface Line {
  readonly at: Point;
  /** Of length 1. */
  readonly along: Point;
}

export function minus(to: Point, from: Point): Point {
  return [to[0] - from[0], to[1] - from[1]];
}

export function moved(from: Point, along: Point, by: number): Point {
  return [from[0] + by * along[0], from[1] + by * along[1]];
}

export function distance(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

export function dot(one: Point, other: Point): number {
  return one[0] * other[0] + one[1] * other[1];
}

/** Above 0 if `other` turns clockwise from `one`, on a screen. */
export function cross(one: Point, other: Point): number {
  return one[0] * other[1] - one[1] * other[0];
}

export function scaled(along: Point, by: number): Point {
  return moved([0, 0], along, by);
}

export function direction(from: Point, to: Point): Point {
  return scaled(minus(to, from), 1 / distance(from, to));
}

export function crossing(one: Line, other: Line): Point {
  const by = cross(minus(other.at, one.at), other.along) / cross(one.along, other.along);
  return moved(one.at, one.along, by);
}

/** The item at this place, in a list whose end joins its start. */
export function around<Item>(items: readonly Item[], at: number): Item {
  return items.at(at % items.length) as Item;
}

export function mapQuad(quad: Quad, change: (corner: Point, at: number) => Point): Quad {
  return [change(quad[0], 0), change(quad[1], 1), change(quad[2], 2), change(quad[3], 3)];
}

/** The same card, a quarter turn on. */
export function turned(quad: Quad): Quad {
  return [quad[1], quad[2], quad[3], quad[0]];
}

export function centreOf([first, second, third, fourth]: Quad): Point {
  return [
    (first[0] + second[0] + third[0] + fourth[0]) / 4,
    (first[1] + second[1] + third[1] + fourth[1]) / 4,
  ];
}

export function areaOf(quad: Quad): number {
  return cross(minus(quad[2], quad[0]), minus(quad[3], quad[1])) / 2;
}

/** A card's length, in widths. */
export const CARD_LENGTH = 1.4;

/** The width that the card would have, seen from straight above. */
export function widthOf(quad: Quad): number {
  return Math.sqrt(areaOf(quad) / CARD_LENGTH);
}

/** How far the second card lies from the first, in widths. */
export function stepBetween(one: Quad, other: Quad): number {
  return distance(centreOf(one), centreOf(other)) / widthOf(one);
}

/** How far inside the point lies. It is below 0 outside. */
export function depthIn(quad: Quad, point: Point): number {
  let depth = Number.POSITIVE_INFINITY;
  for (let at = 0; at < quad.length; at++) {
    const from = around(quad, at);
    const side = minus(around(quad, at + 1), from);
    depth = Math.min(depth, cross(side, minus(point, from)) / (Math.sqrt(dot(side, side)) || 1));
  }
  return depth;
}

/** The point at this share of the way. */
export function between(from: Point, to: Point, share: number): Point {
  return moved(from, minus(to, from), share);
}

/** The point at these shares of the card's width and length. */
export function pointIn([first, second, third, fourth]: Quad, across: number, down: number): Point {
  return between(between(first, second, across), between(fourth, third, across), down);
}

export function boxOf(points: readonly Point[]): Record<"left" | "top" | "right" | "bottom", number> {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  return { left: Math.min(...xs), top: Math.min(...ys), right: Math.max(...xs), bottom: Math.max(...ys) };
}

/** The item with the lowest cost. */
export function least<Item>(items: readonly Item[], cost: (item: Item) => number): Item | undefined {
  const costs = items.map(cost);
  return items[costs.indexOf(Math.min(...costs))];
}

export function median(values: readonly number[]): number {
  return Float64Array.from(values).sort()[values.length >> 1] ?? 0;
}

export function isInPolygon(polygon: readonly Point[], [x, y]: Point): boolean {
  const crossings = polygon.filter(([fromX, fromY], at) => {
    const [toX, toY] = around(polygon, at + 1);
    return fromY > y !== toY > y && x < fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);
  });
  return crossings.length % 2 === 1;
}
