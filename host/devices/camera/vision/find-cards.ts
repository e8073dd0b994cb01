import type { SuitedCard } from "../../../core/rules/card.js";
import type { Frame } from "../frames.js";
import { correctQuad } from "./align.js";
import { type Face, type Glance, glanceAt, judge, likeliestFaces, roughShift } from "./faces.js";
import { INSIDE_RIM, visiblePart } from "./flat.js";
import {
  areaOf,
  around,
  centreOf,
  depthIn,
  distance,
  least,
  type Point,
  type Quad,
  stepBetween,
  turned,
  widthOf,
} from "./geometry.js";
import { cornersAtEnds, fitsIn, guessBeside, guessQuads, isWithin } from "./guesses.js";
import { type Corner, LEAST_WIDTH, type Outline } from "./outlines.js";
import { outlinePaper, type Scene, withScene } from "./paper.js";
import { type FoundCard, openCorners, unsureCardsIn } from "./unsure.js";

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
  readonly #sure: FoundCard[];
  readonly #scene: Scene;
  readonly #search: Search;
  /** The shapes that must be accounted for, with what is likeliest for each that has four sides. */
  readonly #shapes = new Map<Outline, readonly SuitedCard[]>();

  constructor(scene: Scene, search: Search) {
    this.#scene = scene;
    this.#search = search;
    this.#sure = [...(search.kept ?? [])];
  }

  read(outlines: readonly Outline[], mustAccount: boolean): void {
    // Cards that lie alone come first, since they give the size of the others.
    for (const outline of outlines) {
      const likely =
        outline.quad && openCorners(outline, this.#sure).length > 0 ? this.#readAlone(outline.quad) : [];
      if (mustAccount) this.#shapes.set(outline, likely);
    }
    for (const outline of outlines) while (this.#readFromHeap(outline));
  }

  all(): FoundCard[] {
    const known = [...this.#sure, ...this.#beneath()];
    const unsure = [...this.#shapes].flatMap(([outline, likely]) =>
      unsureCardsIn(outline, { scene: this.#scene, known, likely, guide: this.#guideNear(outline) }),
    );
    return [...known, ...unsure];
  }

  get #sureQuads(): Quad[] {
    return this.#sure.map(({ quad }) => quad);
  }

  /** The earlier cards that another now lies on. Each is known by a corner that has not moved. */
  #beneath(): FoundCard[] {
    return (this.#search.earlier ?? []).filter((card) => {
      const { quad } = card;
      if (this.#sure.some((each) => isSameCardAs(card, each))) return false;
      const near = 0.04 * widthOf(quad) + 1;
      const isOwn = ({ at }: Corner): boolean => quad.some((corner) => distance(corner, at) < near);
      const outline = [...this.#shapes.keys()].find((each) => openCorners(each, this.#sure).some(isOwn));
      return outline !== undefined && outline.area > 1.04 * areaOf(quad) && fitsIn(outline, quad);
    });
  }

  #guideNear({ corners, quad }: Outline): Quad | undefined {
    const place = quad?.[0] ?? corners[0]?.at ?? [0, 0];
    const guides = [...this.#sureQuads, ...(this.#search.guides ?? [])];
    return least(guides, (each) => distance(centreOf(each), place));
  }

  #glance(quad: Quad, above: readonly Quad[] = []): Glance {
    return glanceAt(this.#scene, quad, visiblePart(quad, above), this.#search.faces);
  }

  /** Takes the card that lies there, if it is sure and has not been taken already. */
  #takes(glance: Glance): boolean {
    const { name, shift } = judge(glance);
    const read = { quad: correctQuad(glance.quad, shift), name, likely: [] };
    if (!name || this.#sure.some((each) => isSameCardAs(each, read))) return false;
    // A card with little ink in view is placed only roughly by it, so a place that is known is better.
    const earlier = this.#search.earlier?.find(
      (each) =>
        each.name &&
        isSameCardAs(each, read) &&
        each.quad.some((corner) => glance.quad.some((own) => distance(own, corner) < 2)),
    );
    this.#sure.push(earlier && glance.visible !== INSIDE_RIM ? earlier : read);
    return true;
  }

  /** A slant can make a card look wider than it is long, so both ways are tried. */
  #readAlone(found: Quad): readonly SuitedCard[] {
    if (this.#sure.some((card) => depthIn(found, centreOf(card.quad)) > 0)) return [];
    const best = least([this.#glance(found), this.#glance(turned(found))], ({ promise }) => -promise);
    return !best || this.#takes(best) ? [] : likeliestFaces(best);
  }

  /** Reads the uppermost card that is left. Those that have been read hide a part of it. */
  #readFromHeap(outline: Outline): boolean {
    const guide = this.#guideNear(outline);
    const reach = guide ? 0.3 * widthOf(guide) : LEAST_WIDTH;
    const corners = openCorners(outline, this.#sure).filter(({ arms }) =>
      arms.some(({ length }) => length > reach),
    );
    if (outline.touchesBorder && !guide) return false;
    const known = this.#sureQuads;
    if (this.#readOneOf([...guessQuads(outline, corners, guide), ...guessBeside(outline, known)]))
      return true;
    const hasCard = known.some((quad) => isWithin(outline, quad));
    return (
      guide !== undefined &&
      hasCard &&
      !outline.touchesBorder &&
      this.#readOneOf(guessQuads(outline, cornersAtEnds(outline, known, guide), guide))
    );
  }

  #readOneOf(guesses: readonly Quad[]): boolean {
    const places = guesses
      .map((quad) => this.#glance(quad, this.#sureQuads))
      .filter(({ promise }) => promise > 0.5)
      .sort((one, other) => other.promise - one.promise);

    return places.slice(0, MOST_CLOSE_LOOKS).some((glance) => {
      const [rough, { shift, likeness }] = [glance.quad, roughShift(glance)];
      const quad = correctQuad(rough, shift);
      const isNear = quad.every((corner, at) => distance(corner, around(rough, at)) < 0.25 * widthOf(rough));
      return likeness > 0.8 && isNear && this.#takes(this.#glance(quad, this.#sureQuads));
    });
  }
}

/** Whether the second is the first, read once more. */
function isSameCardAs(first: FoundCard, second: FoundCard): boolean {
  const step = stepBetween(first.quad, second.quad);
  return first.name ? first.name === second.name && step < 0.3 : step < 0.07;
}
