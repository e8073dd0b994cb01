// What is left when every card that can be named has been: does it look like a card all the same?

import type { SuitedCard } from "../../../core/rules/card.js";
import { lightAt, tintIndex } from "../frames.js";
import type { FaceName } from "./faces.js";
import {
  areaOf,
  around,
  CARD_LENGTH,
  centreOf,
  depthIn,
  direction,
  distance,
  least,
  moved,
  type Point,
  type Quad,
  widthOf,
} from "./geometry.js";
import { guessBeside, guessQuads, shareOfRing } from "./guesses.js";
import type { Arm, Corner, Outline } from "./outlines.js";
import type { Scene } from "./paper.js";

export interface FoundCard {
  readonly quad: Quad;
  /** Null if it is not surely any taught card. */
  readonly name: FaceName | null;
  readonly likely: readonly SuitedCard[];
}

/** A shape larger than this many cards is the table or a sleeve. */
const MOST_CARDS_TOGETHER = 16;

interface Surroundings {
  readonly scene: Scene;
  readonly known: readonly FoundCard[];
  /** The faces that are most like the whole shape. */
  readonly likely: readonly SuitedCard[];
  /** A card nearby, for its size. */
  readonly guide: Quad | undefined;
}

/** The outline's corners that none of these cards accounts for. */
export function openCorners({ corners, quad }: Outline, cards: readonly FoundCard[]): readonly Corner[] {
  const all = corners.length === 0 && quad ? cornersOf(quad) : corners;
  return all.filter(({ at }) =>
    cards.every((card) => depthIn(card.quad, at) < -Math.max(3, 0.05 * widthOf(card.quad))),
  );
}

export function unsureCardsIn(outline: Outline, { scene, known, likely, guide }: Surroundings): FoundCard[] {
  const { quad, area, touchesBorder } = outline;
  const cards = guide ? area / areaOf(guide) : 1;
  if (cards < 0.4 || cards > MOST_CARDS_TOGETHER || (touchesBorder && (!guide || cards > 6))) return [];
  const width = guide ? widthOf(guide) : Math.sqrt(area / (quad ? CARD_LENGTH : 2.5));
  const isCardLike = (corner: Corner): boolean => isCornerOfCard(corner, width, scene);

  const isAlone =
    quad &&
    cards < 1.5 &&
    known.every((card) => depthIn(quad, centreOf(card.quad)) < 0 && depthIn(card.quad, centreOf(quad)) < 0);
  if (isAlone) return cornersOf(quad).some(isCardLike) ? [{ quad, name: null, likely }] : [];

  const open = openCorners(outline, known);
  const places: Quad[] = [];
  for (const corner of open.filter(isCardLike)) {
    const isCounted = places.some((place) => depthIn(place, corner.at) > -0.12 * width);
    if (isCounted || (touchesBorder && !corner.arms.some(({ isWhole }) => isWhole))) continue;
    const cornersLeft = (guess: Quad): number =>
      open.filter(({ at }) => Math.abs(depthIn(guess, at)) > 0.08 * width).length;
    places.push(least(guessQuads(outline, [corner], guide), cornersLeft) ?? squareAt(corner, width));
  }
  const [between] = touchesBorder ? [] : guessBeside(outline, [...known.map((card) => card.quad), ...places]);
  if (between && shareOfRing(between, 0.05, (point) => isWhite(scene, point)) > 0.8) places.push(between);
  return places.map((place) => ({ quad: place, name: null, likely: [] }));
}

function isWhite({ frame, felt, lightest }: Scene, point: Point): boolean {
  const tint = tintIndex(frame, point);
  return (
    lightAt(frame, point) > felt + 0.35 * (lightest - felt) &&
    Math.hypot((frame.blue[tint] ?? 0) - 128, (frame.red[tint] ?? 0) - 128) < 25
  );
}

/** Glare has no sharp edges, a heap of chips no straight ones, and a box that is printed on the felt is not white inside. */
function isCornerOfCard(corner: Corner, width: number, scene: Scene): boolean {
  const { frame, felt, lightest } = scene;
  const step = Math.max(2.5, 0.035 * width);
  const isSharp = corner.arms.every(({ along, length }, arm) => {
    const inwards = around(corner.arms, arm + 1).along;
    const rises = [0.25, 0.37, 0.5, 0.62, 0.75, 0.87].map((share) => {
      const point = moved(corner.at, along, share * Math.min(length, width));
      return lightAt(frame, moved(point, inwards, step)) - lightAt(frame, moved(point, inwards, -step));
    });
    return rises.filter((rise) => rise > 0.25 * (lightest - felt)).length >= 5;
  });
  const lengths = corner.arms.map(({ length }) => length / width);
  return (
    Math.max(...lengths) > 0.55 &&
    Math.min(...lengths) > 0.1 &&
    isSharp &&
    shareOfRing(squareAt(corner, 0.5 * width), 0.2, (point) => isWhite(scene, point)) > 0.25
  );
}

function squareAt({ at, arms: [first, second] }: Corner, side: number): Quad {
  const next = moved(at, first.along, side);
  return [at, next, moved(next, second.along, side), moved(at, second.along, side)];
}

function cornersOf(quad: Quad): Corner[] {
  return quad.map((at, index) => {
    const armTo = (end: Point): Arm => ({
      along: direction(at, end),
      length: distance(at, end),
      isWhole: true,
    });
    return { at, arms: [armTo(around(quad, index + 1)), armTo(around(quad, index - 1))] };
  });
}
