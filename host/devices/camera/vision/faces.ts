// Names a flat card, or says that it is unsure.

import { isRed, RANKS, type SuitedCard } from "../../../core/rules/card.js";
import { DECK_PARTS, SUIT_OF_PART, type TaughtCard, type TaughtDeck } from "../../../storage/camera-deck.js";
import { alignerFor, NO_SHIFT, type Shift, shifted } from "./align.js";
import {
  blurred,
  bothCorners,
  coarse,
  flatten,
  INDEX_CORNERS,
  INDEX_STRIPS,
  likeness,
  type Plane,
  POINTS,
  rednessOf,
  sumOfProducts,
} from "./flat.js";
import { around, least, type Quad } from "./geometry.js";
import type { Scene } from "./paper.js";

export type FaceName = SuitedCard | "back";

/** The spread of the blur that hides noise, and of the one that hides a poor fit. */
const [SHARP, SOFT] = [0.7, 1.8];
/** Red ink is above this, and black ink below. */
export const RED_FROM = 0.2;

/** A face is named only if it is this like the card, as a whole and in each index corner that shows. */
const [LEAST_LIKENESS, LEAST_INDEX_LIKENESS] = [0.9, 0.9];
/** Where it differs from a rival, the card must be this far from the rival towards it. Halfway is 0.5. */
const LEAST_LEAD = 0.68;
/** The rival must also leave this much more unexplained, so that noise cannot decide. */
const LEAST_ERROR_RATIO = 1.15;
/** With the other suit of its colour not taught, only a perfect fit will do. A spade can be 0.99 like a club. */
const LEAST_LIKENESS_ALONE = 0.997;
/** So many faces are compared closely. A glance says less of a card that is partly hidden. */
const [RIVALS_WHOLE, RIVALS_PART] = [5, 12];
/** A face that must be moved further than this, in points, fits by chance. */
const MOST_SHIFT = 3;
/** A face that is this much less alike at a glance is no rival. */
const FAR_BEHIND = 0.3;

/** One taught card, one way up. */
export interface Face {
  readonly name: FaceName;
  readonly sharp: Plane;
  readonly soft: Plane;
  readonly coarse: Plane;
}

export function inkOf({ ink }: TaughtCard): Plane {
  return Float32Array.from(Buffer.from(ink, "base64"), (byte) => byte / 255);
}

export function facesOf(deck: TaughtDeck): Face[] {
  return DECK_PARTS.flatMap((part) =>
    (deck[part] ?? []).flatMap((card, at): Face[] => {
      const name: FaceName = part === "back" ? part : `${around(RANKS, at)}${SUIT_OF_PART[part]}`;
      const [sharp, soft] = [blurred(inkOf(card), SHARP), blurred(inkOf(card), SOFT)];
      const blocks = coarse(soft);
      return [
        { name, sharp, soft, coarse: blocks },
        { name, sharp: sharp.toReversed(), soft: soft.toReversed(), coarse: blocks.toReversed() },
      ];
    }),
  );
}

/** A place where a card may lie, and how like it each face is at a glance. */
export interface Glance {
  readonly scene: Scene;
  readonly quad: Quad;
  readonly ink: Plane;
  readonly soft: Plane;
  readonly visible: Plane;
  readonly ranked: readonly { readonly face: Face; readonly likeness: number }[];
  /** The likeness of the first of them. */
  readonly promise: number;
}

export function glanceAt(scene: Scene, quad: Quad, visible: Plane, faces: readonly Face[]): Glance {
  const ink = flatten(scene, quad);
  const soft = blurred(ink, SOFT);
  const [blocks, weights] = [coarse(soft), coarse(visible)];
  const ranked = faces
    .map((face) => ({ face, likeness: likeness(blocks, face.coarse, weights) }))
    .sort((one, other) => other.likeness - one.likeness);
  return { scene, quad, ink, soft, visible, ranked, promise: ranked[0]?.likeness ?? 0 };
}

/** The shift that best fits one of the likeliest faces, from a rough guess at where the card lies. */
export function roughShift({ soft, visible, ranked }: Glance): { shift: Shift; likeness: number } {
  const align = alignerFor(soft, visible);
  const fits = ranked.slice(0, 3).map(({ face }) => {
    const shift = align(face.soft, NO_SHIFT, 8);
    return { shift, likeness: likeness(soft, shifted(face.soft, shift), visible) };
  });
  return least(fits, (fit) => -fit.likeness) ?? { shift: NO_SHIFT, likeness: 0 };
}

interface Fit extends Face {
  readonly shift: Shift;
  /** The face, moved onto the card and given its focus and contrast. */
  readonly lying: Plane;
  readonly error: number;
}

/** The name is null unless it is sure. */
export function judge(glance: Glance): { name: FaceName | null; shift: Shift } {
  const { scene, quad, ink, visible, ranked, promise } = glance;
  const card = blurred(ink, SHARP);
  const align = alignerFor(card, visible);
  const fit = (face: Face): Fit => {
    const shift = align(face.sharp, NO_SHIFT, 4);
    const lying = mixToFit(card, shifted(face.sharp, shift), shifted(face.soft, shift), visible);
    return { ...face, shift, lying, error: squaredDistance(card, lying, visible) };
  };
  const faces = ranked
    .filter((each) => each.likeness > promise - FAR_BEHIND || each.face.name[0] === ranked[0]?.face.name[0])
    .map(({ face }) => face);
  const count = sumOfProducts(visible, visible, visible) > 0.7 * POINTS ? RIVALS_WHOLE : RIVALS_PART;
  const first = faces.slice(0, count).map(fit);
  const leader = least(first, ({ error }) => error)?.name;
  const sameRank = faces.slice(count).filter(({ name }) => name[0] === leader?.[0]);
  const fits = [...first, ...sameRank.map(fit)].sort((one, other) => one.error - other.error);

  const [best] = fits;
  if (!best) return { name: null, shift: NO_SHIFT };
  const redness = rednessOf(scene, quad, ink, visible);
  const hasItsColour = ({ name }: Fit): boolean => name === "back" || isRed(name) === redness > RED_FROM;
  const rivals = fits.filter((other) => other.name !== best.name && hasItsColour(other));
  const alike = likeness(card, best.lying, visible);
  const hasTwin = best.name === "back" || rivals.some(({ name }) => name[0] === best.name[0]);
  // A poor picture loses its colour before its shapes, so the colour must agree with the shape and never overrule it.
  const isSure =
    hasItsColour(best) &&
    alike >= (hasTwin ? LEAST_LIKENESS : LEAST_LIKENESS_ALONE) &&
    (best.name === "back" || (Math.abs(redness - RED_FROM) > 0.06 && isIndexAlike(card, best, visible))) &&
    rivals.every((rival) => isAhead(best, rival, visible));
  return { name: isSure ? best.name : null, shift: best.shift };
}

/** For a card that is unsure: the faces whose index is most like its own, the best first. */
export function likeliestFaces({ scene, quad, ink, visible, ranked }: Glance): SuitedCard[] {
  const [card, corners] = [blurred(ink, SHARP), bothCorners(0.2, 0.34)];
  const hasRedInk = rednessOf(scene, quad, ink, visible) > RED_FROM;
  const names = ranked
    .flatMap(({ face: { name, sharp }, likeness: alike }) =>
      name !== "back" && isRed(name) === hasRedInk
        ? { name, score: likeness(card, sharp, corners) + alike / 5 }
        : [],
    )
    .sort((one, other) => other.score - one.score)
    .map(({ name }) => name);
  return [...new Set(names)].slice(0, 3);
}

function isAhead(best: Fit, rival: Fit, visible: Plane): boolean {
  const lead = 0.5 + (rival.error - best.error) / (2 * squaredDistance(best.lying, rival.lying, visible));
  return lead >= LEAST_LEAD && rival.error >= LEAST_ERROR_RATIO * best.error;
}

/** At least one index must show whole, where the card's outline puts it, and each that does must fit. */
function isIndexAlike(card: Plane, { sharp, lying, shift }: Fit, visible: Plane): boolean {
  const showing = INDEX_CORNERS.filter((_, at) => {
    const strip = around(INDEX_STRIPS, at);
    return sumOfProducts(sharp, sharp, both(strip, visible)) > 0.9 * sumOfProducts(sharp, sharp, strip);
  });
  const isInPlace = shift.every((by, term) => Math.abs(by) < (term % 3 === 0 ? MOST_SHIFT : 2 * MOST_SHIFT));
  return (
    isInPlace &&
    showing.length > 0 &&
    showing.every((corner) => likeness(card, lying, both(corner, visible)) >= LEAST_INDEX_LIKENESS)
  );
}

function both(one: Plane, other: Plane): Plane {
  const weights = new Float32Array(POINTS);
  for (let at = 0; at < POINTS; at++) weights[at] = (one[at] as number) * (other[at] as number);
  return weights;
}

function squaredDistance(one: Plane, other: Plane, weights: Plane): number {
  let sum = 0;
  for (let at = 0; at < POINTS; at++)
    sum += ((one[at] as number) - (other[at] as number)) ** 2 * (weights[at] as number);
  return sum;
}

/** The mix of a sharp and a soft picture that is nearest to the card. */
function mixToFit(card: Plane, sharp: Plane, soft: Plane, visible: Plane): Plane {
  const sum = (one: Plane, other: Plane): number => sumOfProducts(one, other, visible);
  const [sharps, softs, mixed] = [sum(sharp, sharp), sum(soft, soft), sum(sharp, soft)];
  const [onSharp, onSoft] = [sum(card, sharp), sum(card, soft)];
  const scale = sharps * softs - mixed ** 2 || 1;
  const ofSharp = (onSharp * softs - onSoft * mixed) / scale;
  const ofSoft = (onSoft * sharps - onSharp * mixed) / scale;
  const mix = new Float32Array(POINTS);
  for (let at = 0; at < POINTS; at++)
    mix[at] = ofSharp * (sharp[at] as number) + ofSoft * (soft[at] as number);
  return mix;
}
