// Finds what is lighter than the felt, and the straight edges and square corners of each such shape.

import {
  areaOf,
  around,
  cross,
  crossing,
  direction,
  distance,
  dot,
  type Line,
  minus,
  type Point,
  type Quad,
  scaled,
} from "./geometry.js";
import { cv, type Mat, withMats } from "./opencv.js";

/** A card that is narrower than this, in points of the picture, cannot be read. */
export const LEAST_WIDTH = 28;

interface Edge extends Line {
  readonly from: Point;
  readonly to: Point;
}

/** Where two straight edges would meet. A card's own corner is round. */
export interface Corner {
  readonly at: Point;
  /** The edges that leave it, clockwise and then anticlockwise. */
  readonly arms: readonly [Arm, Arm];
}

export interface Arm {
  readonly along: Point;
  readonly length: number;
  /** It ends at another corner, so it may be a whole side of a card. */
  readonly isWhole: boolean;
}

export interface Outline {
  readonly area: number;
  readonly touchesBorder: boolean;
  /** Set if the whole shape has four sides. */
  readonly quad: Quad | undefined;
  readonly corners: readonly Corner[];
  readonly edges: readonly Edge[];
  readonly polygon: readonly Point[];
}

/** `paper` is 255 where the picture is light enough to be a card. A shape that `isNew` nowhere is left out. */
export function findOutlines(paper: Mat, isNew: (point: Point) => boolean = () => true): Outline[] {
  return withMats((own) => {
    const [contours, family] = [own(new cv.MatVector()), own(new cv.Mat())];
    cv.findContours(paper, contours, family, cv.RETR_CCOMP, cv.CHAIN_APPROX_NONE);
    const outlines: Outline[] = [];
    for (let index = 0; index < contours.size(); index++) {
      const isHole = family.data32S[4 * index + 3] !== -1;
      if (isHole) continue;
      const contour = own(contours.get(index));
      const area = cv.contourArea(contour);
      if (area < LEAST_WIDTH ** 2) continue;
      const points = pointsOf(contour);
      if (!points.some(isNew)) continue;
      const { x, y, width, height } = cv.boundingRect(contour);
      const touchesBorder = x === 0 || y === 0 || x + width === paper.cols || y + height === paper.rows;
      const size = Math.min(200, Math.sqrt(area));
      const polygon = simplify(contour, toleranceFor(size)).reverse();
      const edges = findEdges(polygon, points, size);
      const quad = touchesBorder ? undefined : fitQuad(contour, points, area);
      const corners = findCorners(edges, points, size).filter(({ at }) => !touchesBorder || isNew(at));
      outlines.push({ area, touchesBorder, quad, corners, edges, polygon });
    }
    return outlines;
  });
}

function pointsOf({ data32S: numbers, rows }: Mat): Point[] {
  return Array.from({ length: rows }, (_, at): Point => [numbers[2 * at] ?? 0, numbers[2 * at + 1] ?? 0]);
}

function simplify(contour: Mat, tolerance: number): Point[] {
  return withMats((own) => {
    const simple = own(new cv.Mat());
    cv.approxPolyDP(contour, simple, tolerance, true);
    return pointsOf(simple);
  });
}

/** The line through the points that lie along the middle of a rough edge. Ink that reaches the edge is left out. */
function fitEdge(points: readonly Point[], from: Point, to: Point, tolerance: number): Edge {
  const [rough, length] = [direction(from, to), distance(from, to)];
  const near = points.filter((point) => {
    const x = point[0];
    const y = point[1];
    const along = (x - from[0]) * rough[0] + (y - from[1]) * rough[1];
    const aside = (x - from[0]) * rough[1] - (y - from[1]) * rough[0];
    return Math.abs(aside) <= tolerance && along > 0.12 * length && along < 0.88 * length;
  });
  if (near.length < 5) return { from, to, at: from, along: rough };
  return withMats((own) => {
    const line = own(new cv.Mat());
    const dots = own(cv.matFromArray(near.length, 1, cv.CV_32SC2, near.flat()));
    cv.fitLine(dots, line, cv.DIST_L2, 0, 0.01, 0.01);
    const [dx = 0, dy = 0, x = 0, y = 0] = line.data32F;
    return { from, to, at: [x, y], along: scaled([dx, dy], Math.sign(dot([dx, dy], rough))) };
  });
}

function fitQuad(contour: Mat, points: readonly Point[], area: number): Quad | undefined {
  const size = Math.sqrt(area);
  const [rough, hullArea] = withMats((own) => {
    const hull = own(new cv.Mat());
    cv.convexHull(contour, hull);
    return [simplify(hull, 0.1 * size), cv.contourArea(hull)];
  });
  if (rough.length !== 4 || area < 0.85 * hullArea) return undefined;
  const edges = rough.map((from, at) => fitEdge(points, from, around(rough, at + 1), 1 + 0.05 * size));
  const cornerAt = (at: number): Point => crossing(around(edges, at), around(edges, at + 1));
  const quad: Quad = [cornerAt(0), cornerAt(1), cornerAt(2), cornerAt(3)];
  const sides = quad.map((corner, at) => distance(corner, around(quad, at + 1)));
  const isSquarish = Math.max(...sides) < 3.5 * Math.min(...sides);
  return isSquarish && Math.abs(areaOf(quad) / hullArea - 1) < 0.06 ? quad : undefined;
}

/** How far a straight edge may stray, in a shape of this size. */
function toleranceFor(size: number): number {
  return 1.2 + size / 150;
}

function findEdges(rough: readonly Point[], points: readonly Point[], size: number): Edge[] {
  const tolerance = toleranceFor(size);
  const pieces = rough
    .map((from, at) => [from, around(rough, at + 1)] as const)
    .filter(([from, to]) => distance(from, to) > 4 + size / 20);
  return joinStraightPieces(pieces, tolerance).map(([from, to]) =>
    fitEdge(points, from, to, tolerance + 0.5),
  );
}

function findCorners(edges: readonly Edge[], points: readonly Point[], size: number): Corner[] {
  const meetings = edges.map((edge, at) => {
    const before = around(edges, at - 1);
    if (cross(before.along, edge.along) < 0.75) return undefined;
    const point = crossing(before, edge);
    if (Math.max(distance(point, before.to), distance(point, edge.from)) > 3 + size / 7) return undefined;
    // The edges of two cards that are a little askew also cross, but beside the paper.
    const near = 1.5 + 0.035 * size;
    return points.some((each) => Math.abs(each[0] - point[0]) < near && distance(each, point) < near)
      ? point
      : undefined;
  });
  return meetings.flatMap((point, at): Corner[] => {
    if (!point) return [];
    const armTo = (along: Point, corner: Point | undefined, end: Point): Arm => ({
      along,
      length: distance(point, corner ?? end),
      isWhole: corner !== undefined,
    });
    const [before, edge] = [around(edges, at - 1), around(edges, at)];
    const onwards = armTo(edge.along, around(meetings, at + 1), edge.to);
    const back = armTo(minus([0, 0], before.along), around(meetings, at - 1), before.from);
    return [{ at: point, arms: [onwards, back] }];
  });
}

type Piece = readonly [from: Point, to: Point];

/** Noise, or ink at the rim, breaks one edge into several. */
function joinStraightPieces(pieces: readonly Piece[], tolerance: number): Piece[] {
  const join = ([from, end]: Piece, [start, to]: Piece): Piece | undefined => {
    const along = direction(from, to);
    const isStraight = [end, start].every(
      (point) => Math.abs(cross(along, minus(point, from))) < tolerance + 0.5,
    );
    return isStraight && dot(direction(from, end), direction(start, to)) > 0.9 ? [from, to] : undefined;
  };
  const joined: Piece[] = [];
  for (const piece of pieces) {
    const last = joined.at(-1);
    const longer = last && join(last, piece);
    if (longer) joined.pop();
    joined.push(longer ?? piece);
  }
  const closing = joined.length > 2 && join(around(joined, -1), around(joined, 0));
  return closing ? [closing, ...joined.slice(1, -1)] : joined;
}
