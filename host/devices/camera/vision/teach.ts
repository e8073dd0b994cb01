// Learns one part of the deck from one picture, and checks it against the parts that are known.

import { RANKS } from "../../../core/rules/card.js";
import { Problem } from "../../../present/i18n/problem.js";
import { DECK_PARTS, type DeckPart, type TaughtCard, type TaughtDeck } from "../../../storage/camera-deck.js";
import type { Frame } from "../frames.js";
import { alignerFor, NO_SHIFT, shifted } from "./align.js";
import { inkOf, RED_FROM } from "./faces.js";
import {
  blurred,
  bothCorners,
  flatten,
  INSIDE_RIM,
  likeness,
  type Plane,
  rednessOf,
  sumOfProducts,
} from "./flat.js";
import {
  areaOf,
  around,
  boxOf,
  centreOf,
  depthIn,
  least,
  median,
  minus,
  type Quad,
  turned,
  widthOf,
} from "./geometry.js";
import { outlinePaper, type Scene, withScene } from "./paper.js";

/** Narrower cards are read, but often as unsure. */
export const GOOD_WIDTH = 55;
/** Two pictures that are this alike show the same card. */
const SAME_CARD = 0.975;
/** Within one deck, a rank is printed this alike in every suit. */
const SAME_RANK = 0.85;

/** The part of the index that has the rank, without the suit or a pip. */
const RANK_MARKS = bothCorners(0.17, 0.16);

interface Learnt {
  readonly cards: TaughtCard[];
  /** The parts that were taught from another deck. */
  readonly outdated: DeckPart[];
}

/** Throws a `Problem` that says what to change, if the picture will not do. */
export function learnPart(frame: Frame, part: DeckPart, deck: TaughtDeck): Learnt {
  const wanted = part === "back" ? 1 : RANKS.length;
  const quads = inReadingOrder(findLoneCards(frame));
  if (quads.length !== wanted)
    throw new Problem((_, { camera }) => camera.teaching.count(quads.length, wanted));
  if (quads.some((quad) => widthOf(quad) < 0.75 * GOOD_WIDTH))
    throw new Problem((_, { camera }) => camera.advice.small);

  const cards = withScene(frame, (scene) =>
    quads.map((quad) => learnCard(scene, upright(scene, quad, part))),
  );
  if (part === "back") return { cards, outdated: [] };
  const isRedSuit = part === "hearts" || part === "diamonds";
  const odd = cards.findIndex(({ redness }) => redness > RED_FROM !== isRedSuit);
  if (odd >= 0) throw new Problem((_, { camera }) => camera.teaching.colour(odd + 1, isRedSuit));

  const inks = cards.map(softInkOf);
  const isSameCard = (ink: Plane, other: Plane): boolean =>
    likenessEitherWay(ink, other, INSIDE_RIM) > 0.9 && likenessEitherWay(ink, other, RANK_MARKS) > SAME_CARD;
  for (const [at, ink] of inks.entries()) {
    const twin = inks.slice(0, at).findIndex((other) => isSameCard(ink, other));
    if (twin >= 0) throw new Problem((_, { camera }) => camera.teaching.alike(twin + 1, at + 1));
  }
  const others = DECK_PARTS.filter((other) => other !== part && other !== "back" && deck[other]);
  const outdated = others.filter((other) => !isSameDeck(cards, deck[other] ?? [], other));
  return { cards, outdated: outdated.length > 0 && deck.back ? [...outdated, "back"] : outdated };
}

/** Shapes with four sides, of the size that most of them have. */
export function findLoneCards(frame: Frame): Quad[] {
  const outlines = withScene(frame, (scene) => outlinePaper(scene, { level: 0.3 }));
  const quads = outlines.flatMap(({ quad }) => (quad ? [quad] : []));
  const isPrintedOn = (quad: Quad, other: Quad): boolean =>
    areaOf(other) > areaOf(quad) && areaOf(other) <= 6 * areaOf(quad) && depthIn(other, centreOf(quad)) >= 0;
  const outer = quads.filter((quad) => !quads.some((other) => isPrintedOn(quad, other)));
  const usual = median(outer.map(areaOf));
  return outer.filter((quad) => areaOf(quad) > usual / 2.5 && areaOf(quad) < 2.5 * usual);
}

function inReadingOrder(quads: readonly Quad[]): Quad[] {
  const heightOf = (quad: Quad): number => centreOf(quad)[1];
  const rows: Quad[][] = [];
  for (const quad of quads.toSorted((one, other) => centreOf(one)[0] - centreOf(other)[0])) {
    const stepFrom = (row: Quad[]): number => Math.abs(heightOf(around(row, -1)) - heightOf(quad));
    const row = least(rows, stepFrom);
    const { top, bottom } = boxOf(quad);
    if (row && stepFrom(row) < 0.55 * (bottom - top)) row.push(quad);
    else rows.push([quad]);
  }
  return rows.sort((one, other) => heightOf(around(one, 0)) - heightOf(around(other, 0))).flat();
}

/** A slant can hide which side is the long one, so the index corners decide if they can. */
function upright(scene: Scene, found: Quad, part: DeckPart): Quad {
  const ways = [found, turned(found)].map((quad) => {
    const ink = flatten(scene, quad);
    const [right, down] = minus(quad[1], quad[0]);
    return { quad, index: sumOfProducts(ink, ink, RANK_MARKS), width: Math.hypot(right, down / 0.75) };
  });
  const indexes = ways.map(({ index }) => index);
  const hasTwoIndexes = part !== "back" && Math.max(...indexes) > 2.5 * Math.min(...indexes);
  return least(ways, ({ index, width }) => (hasTwoIndexes ? -index : width))?.quad ?? found;
}

function learnCard(scene: Scene, quad: Quad): TaughtCard {
  const ink = flatten(scene, quad);
  return {
    ink: Buffer.from(Uint8ClampedArray.from(ink, (dark) => 255 * dark)).toString("base64"),
    redness: Number(rednessOf(scene, quad, ink, INSIDE_RIM).toFixed(3)),
  };
}

function softInkOf(card: TaughtCard): Plane {
  return blurred(inkOf(card), 1);
}

function likenessEitherWay(ink: Plane, other: Plane, weights: Plane): number {
  const align = alignerFor(ink, weights);
  const likenessTo = (face: Plane): number => likeness(ink, shifted(face, align(face, NO_SHIFT, 3)), weights);
  return Math.max(likenessTo(other), likenessTo(other.toReversed()));
}

/** Throws if both suits are of one deck, but in different orders, or if they are one and the same suit. */
function isSameDeck(
  cards: readonly TaughtCard[],
  known: readonly TaughtCard[],
  knownPart: DeckPart,
): boolean {
  const [inks, knownInks] = [cards.map(softInkOf), known.map(softInkOf)];
  const rankLikeness = (at: number, knownAt: number): number =>
    likenessEitherWay(around(inks, at), around(knownInks, knownAt), RANK_MARKS);
  const own = inks.map((_, at) => rankLikeness(at, at));
  const misplaced = own.findIndex(
    (alike, at) =>
      alike < SAME_CARD &&
      knownInks.some((_, other) => rankLikeness(at, other) > Math.max(0.93, alike + 0.06)),
  );
  if (misplaced >= 0) throw new Problem((_, { camera }) => camera.teaching.order(misplaced + 1, knownPart));

  const isSameColour = around(cards, 0).redness > RED_FROM === around(known, 0).redness > RED_FROM;
  const courts = [10, 11, 12].map((at) =>
    likenessEitherWay(around(inks, at), around(knownInks, at), INSIDE_RIM),
  );
  if (isSameColour && courts.every((alike) => alike > SAME_CARD))
    throw new Problem((_, { camera }) => camera.teaching.sameSuit(knownPart));
  return own.filter((alike) => alike > SAME_RANK).length > RANKS.length / 2;
}
