import { FLAT_HEIGHT, FLAT_WIDTH } from "../../../storage/camera-deck.js";
import type { Frame } from "../frames.js";
import { correctQuad } from "./align.js";
import type { Face, FaceName, Glance, Verdict } from "./faces.js";
import { glanceAt, judge, likeliestFaces, roughShift } from "./faces.js";
import type { Plane, Scene } from "./flat.js";
import { flatten, INSIDE_RIM, rednessOf } from "./flat.js";
import type { Point, Quad } from "./geometry.js";
import {
  areaOf,
  around,
  centreOf,
  depthIn,
  distance,
  isInPolygon,
  least,
  mapQuad,
  minus,
  moved,
  turned,
  widthOf,
} from "./geometry.js";
import { cornersAtEnds, fitsIn, guessBeside, guessQuads } from "./guesses.js";
import { cv, type Mat, withMats } from "./opencv.js";
import type { Corner, Outline } from "./outlines.js";
import { LEAST_WIDTH } from "./outlines.js";
import { levelsOf, outlinePaper, withScene } from "./paper.js";
import type { FoundCard } from "./unsure.js";
import { openCorners, unsureCardsIn } from "./unsure.js";

export interface Search {
  readonly faces: readonly Face[];
  /** Cards that are known to lie as they did. They are not read again. */
  readonly kept?: readonly FoundCard[];
  /** Cards that lay in the last picture, and may have been covered since. */
  readonly earlier?: readonly FoundCard[];
  /** Cards from earlier pictures, as a guide to the size. */
  readonly guides?: readonly Quad[];
  /** False where the picture is as it was with a bare felt. */
  isNew?(point: Point): boolean;
  /** Whether nothing more is to be found. Without it, every way of telling paper from felt is tried. */
  isComplete?(cards: readonly FoundCard[]): boolean;
}

/** Paper is this far from the felt's light towards the lightest. The later ways part a card from glare, and from printed lines. */
const WAYS = [{ level: 0.3 }, { level: 0.6 }, { level: 0.3, dropsLines: true }];
/** Of the places that a heap's corners suggest, so many are looked at closely for each card. */
const MOST_CLOSE_LOOKS = 4;

export function findCards(frame: Frame, search: Search): FoundCard[] {
  return withScene(frame, (scene) => {
    const finder = new Finder(scene, search);
    let cards: FoundCard[] = [];
    for (const way of WAYS) {
      finder.read(outlinePaper(scene, way, search.isNew), way === WAYS[0]);
      cards = finder.all();
      if (cards.every(({ name }) => name) && search.isComplete?.(cards)) break;
    }
    return cards;
  });
}

class Finder {
  readonly sure: FoundCard[];
  readonly #scene: Scene;
  readonly #search: Search;
  /** The shapes that must be accounted for, with what is likeliest for each that has four sides. */
  readonly #shapes = new Map<Outline, readonly FaceName[]>();

  constructor(scene: Scene, search: Search) {
    this.#scene = scene;
    this.#search = search;
    this.sure = [...(search.kept ?? [])];
  }

  read(outlines: readonly Outline[], mustAccount: boolean): void {
    // Cards that lie alone come first, since they give the size of the others.
    for (const outline of outlines) {
      const likely =
        outline.quad && openCorners(outline, this.sure).length > 0 ? this.#readAlone(outline.quad) : [];
      if (mustAccount) this.#shapes.set(outline, likely);
    }
    for (const outline of outlines) while (this.#readFromHeap(outline));
  }

  all(): FoundCard[] {
    const known = [...this.sure, ...this.#beneath()];
    const levels = levelsOf(this.#scene.frame);
    const unsure = [...this.#shapes].flatMap(([outline, likely]) =>
      unsureCardsIn(outline, {
        frame: this.#scene.frame,
        levels,
        known,
        likely,
        guide: this.#guideNear(outline),
      }),
    );
    return [...known, ...unsure];
  }

  /** The earlier cards that another now lies on. Each is known by a corner that has not moved. */
  #beneath(): FoundCard[] {
    return (this.#search.earlier ?? []).filter((card) => {
      const { quad } = card;
      if (this.sure.some((each) => isSameCardAs(card, each))) return false;
      const near = 0.04 * widthOf(quad) + 1;
      const isOwn = ({ at }: Corner): boolean => quad.some((corner) => distance(corner, at) < near);
      const outline = [...this.#shapes.keys()].find((each) => openCorners(each, this.sure).some(isOwn));
      return outline !== undefined && outline.area > 1.04 * areaOf(quad) && fitsIn(outline, quad);
    });
  }

  #guideNear({ corners, quad }: Outline): Quad | undefined {
    const place = quad?.[0] ?? corners[0]?.at ?? [0, 0];
    return least([...this.sure.map((card) => card.quad), ...(this.#search.guides ?? [])], (each) =>
      distance(centreOf(each), place),
    );
  }

  #glance(quad: Quad, visible = INSIDE_RIM): Glance {
    return glanceAt(flatten(this.#scene, quad), visible, this.#search.faces);
  }

  #judge(quad: Quad, glance: Glance): Verdict {
    const verdict = judge(glance, rednessOf(this.#scene, quad, glance.ink, glance.visible));
    const read = { quad: correctQuad(quad, verdict.shift), name: verdict.name, likely: [] };
    if (!read.name || this.sure.some((each) => isSameCardAs(each, read))) return { ...verdict, name: null };
    // A card with little ink in view is placed only roughly by it, so a place that is known is better.
    const earlier = this.#search.earlier?.find(
      (each) =>
        each.name &&
        isSameCardAs(each, read) &&
        each.quad.some((corner) => quad.some((own) => distance(own, corner) < 2)),
    );
    this.sure.push(earlier && glance.visible !== INSIDE_RIM ? earlier : read);
    return verdict;
  }

  /** A slant can make a card look wider than it is long, so both ways are tried. */
  #readAlone(found: Quad): readonly FaceName[] {
    if (this.sure.some((card) => depthIn(found, centreOf(card.quad)) > 0)) return [];
    const ways = [found, turned(found)].map((quad) => ({ quad, glance: this.#glance(quad) }));
    const best = least(ways, ({ glance }) => -(glance.ranked[0]?.likeness ?? 0));
    if (!best || this.#judge(best.quad, best.glance).name) return [];
    return likeliestFaces(best.glance, rednessOf(this.#scene, best.quad, best.glance.ink, INSIDE_RIM));
  }

  /** Reads the uppermost card that is left. Those that have been read hide a part of it. */
  #readFromHeap(outline: Outline): boolean {
    const guide = this.#guideNear(outline);
    const reach = guide ? 0.3 * widthOf(guide) : LEAST_WIDTH;
    const corners = openCorners(outline, this.sure).filter(({ arms }) =>
      arms.some(({ length }) => length > reach),
    );
    if (outline.touchesBorder && !guide) return false;
    const known = this.sure.map(({ quad }) => quad);
    if (this.#readOneOf([...guessQuads(outline, corners, guide), ...guessBeside(outline, known)]))
      return true;
    const hasCard = known.some((quad) => isInPolygon(outline.polygon, centreOf(quad)));
    return (
      guide !== undefined &&
      hasCard &&
      !outline.touchesBorder &&
      this.#readOneOf(guessQuads(outline, cornersAtEnds(outline, known, guide), guide))
    );
  }

  #readOneOf(guesses: readonly Quad[]): boolean {
    const places = guesses
      .map((quad) => ({ quad, glance: this.#glance(quad, this.#visiblePart(quad)) }))
      .map((place) => ({ ...place, promise: place.glance.ranked[0]?.likeness ?? 0 }))
      .filter(({ promise }) => promise > 0.5)
      .sort((one, other) => other.promise - one.promise);

    for (const { quad: rough, glance } of places.slice(0, MOST_CLOSE_LOOKS)) {
      const { shift, likeness: alike } = roughShift(glance);
      const quad = correctQuad(rough, shift);
      const isNear = quad.every((corner, at) => distance(corner, around(rough, at)) < 0.25 * widthOf(rough));
      if (alike > 0.8 && isNear && this.#judge(quad, this.#glance(quad, this.#visiblePart(quad))).name)
        return true;
    }
    return false;
  }

  #visiblePart(quad: Quad): Plane {
    const above = this.sure.filter(
      (card) => distance(centreOf(card.quad), centreOf(quad)) < 2 * widthOf(quad),
    );
    if (above.length === 0) return INSIDE_RIM;
    return withMats((own) => {
      const flatCorners = [0, 0, FLAT_WIDTH, 0, FLAT_WIDTH, FLAT_HEIGHT, 0, FLAT_HEIGHT];
      const pointsOf = (numbers: number[]): Mat => own(cv.matFromArray(4, 1, cv.CV_32FC2, numbers));
      const warp = own(cv.getPerspectiveTransform(pointsOf(quad.flat()), pointsOf(flatCorners)));
      const visible = own(new cv.Mat(FLAT_HEIGHT, FLAT_WIDTH, cv.CV_32F));
      visible.data32F.set(INSIDE_RIM);
      for (const card of above) {
        // The upper card's edge throws a thin shadow, so a little more than the card is hidden.
        const corners = pointsOf(
          mapQuad(card.quad, (corner) => moved(corner, minus(corner, centreOf(card.quad)), 0.06)).flat(),
        );
        cv.perspectiveTransform(corners, corners, warp);
        corners.convertTo(corners, cv.CV_32S);
        cv.fillConvexPoly(visible, corners, new cv.Scalar(0));
      }
      return visible.data32F.slice();
    });
  }
}

/** Whether the second is the first, read once more. */
function isSameCardAs(first: FoundCard, second: FoundCard): boolean {
  const step = distance(centreOf(first.quad), centreOf(second.quad)) / widthOf(first.quad);
  return first.name ? first.name === second.name && step < 0.3 : step < 0.07;
}
