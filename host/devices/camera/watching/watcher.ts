// Decides when a frame is worth reading, and when what it shows is worth telling. It counts time in frames.

import type { Area, Areas } from "../../../core/config/areas.js";
import type { HandName } from "../../../core/rules/game.js";
import type { Sighted } from "../../../core/table/camera/sighting.js";
import type { Frame } from "../frames.js";
import type { Face } from "../vision/faces.js";
import { findCards, type Search } from "../vision/find-cards.js";
import { areaOf, centreOf, depthIn, type Point, type Quad } from "../vision/geometry.js";
import type { FoundCard } from "../vision/unsure.js";
import {
  cellAt,
  cellsUnder,
  changedCells,
  colourAt,
  gainBetween,
  isSameCloth,
  medianColour,
  middleOf,
  type Thumbnail,
  thumbnailOf,
  withNeighbours,
} from "./thumbnail.js";
import { followCards, type Placed, type Track, type Tracks } from "./tracker.js";
import { troubleWithView, type ViewTrouble } from "./view-troubles.js";

const SECONDS = {
  /** The picture has come to rest. */
  still: 0.13,
  /** A card that is unsure or has gone may only be under the dealer's fingers. */
  doubt: 0.8,
  /** A card that something lies on is still there, for this long. */
  hidden: 3,
  /** While a guest keeps moving in an area, the cards that lie still are read this often. */
  restless: 1.5,
  /** A view that looks wrong may be an arm near the lens. */
  trouble: 1,
  /** A camera that has been moved takes its new view, once that has been still with no card in it. */
  resettle: 8,
};
/** Fewer changed cells than this are noise. */
const LEAST_CELLS = 3;

interface Seen {
  readonly cards: readonly Sighted[];
  readonly trouble?: ViewTrouble;
}

export class Watcher {
  #faces: readonly Face[] = [];
  #areas: Areas = {};
  #cells: number[] | undefined;
  #tracks: Tracks;
  /** What the last look found, in and outside the areas. */
  #found: readonly FoundCard[] = [];
  #guides: Quad[] = [];
  #previous: Thumbnail | undefined;
  #looked: Thumbnail | undefined;
  /** The last view that was in order, and the last that also had no card. */
  #sound: Thumbnail | undefined;
  #bare: Thumbnail | undefined;
  #hasToldTrouble = false;
  #suspected: ViewTrouble | undefined;
  #stillFor = 0;
  #restlessFor = 0;
  /** The seconds of stillness after which the last look is to be judged again. */
  #judgeAt = 0;

  constructor(firstId = 0) {
    this.#tracks = { lying: [], gone: [], count: firstId };
  }

  /** The cards are then read afresh. */
  change(changes: { faces?: readonly Face[]; areas?: Areas }): void {
    [this.#faces, this.#areas] = [changes.faces ?? this.#faces, changes.areas ?? this.#areas];
    [this.#cells, this.#looked, this.#found] = [undefined, undefined, []];
  }

  get found(): readonly FoundCard[] {
    return this.#found;
  }

  quadOf(id: number): Quad | undefined {
    return this.#tracks.lying.find((track) => track.id === id)?.quad;
  }

  /** Gives what lies in the areas, whenever that may have changed. `seconds` is the time since the last frame. */
  see(frame: Frame, seconds: number): Seen | undefined {
    const now = thumbnailOf(frame);
    if (now.light.length !== this.#previous?.light.length) this.#forgetViews();
    this.#cells ??= [...now.light.keys()].filter((cell) => this.#handAt(frame, middleOf(now, cell)));
    const moving = this.#previous ? changedCells(this.#previous, now, this.#cells) : this.#cells;
    this.#previous = now;

    const isMoving = moving.length >= LEAST_CELLS;
    const wasStill = this.#stillFor >= SECONDS.still;
    this.#stillFor = isMoving ? 0 : this.#stillFor + seconds;
    if (this.#stillFor < SECONDS.still) {
      this.#restlessFor += seconds;
      if (this.#restlessFor < SECONDS.restless || this.#hasToldTrouble) return undefined;
      this.#restlessFor = 0;
      return troubleWithView(this.#sound, now, this.#quads)
        ? undefined
        : this.#lookAmidMotion(frame, now, moving);
    }
    this.#restlessFor = 0;

    const hasChanged =
      !this.#looked ||
      changedCells(this.#looked, now, this.#cells).length >= LEAST_CELLS ||
      Math.abs(gainBetween(this.#looked, now) - 1) > 0.3;
    if (hasChanged) this.#look(frame, now);
    if (hasChanged || !wasStill) this.#judgeAt = 0;
    return this.#stillFor >= this.#judgeAt ? this.#judge(frame, now) : undefined;
  }

  get #quads(): Quad[] {
    return [...this.#found, ...this.#tracks.lying].map(({ quad }) => quad);
  }

  #forgetViews(): void {
    [this.#previous, this.#sound, this.#bare] = [undefined, undefined, undefined];
    this.change({});
  }

  #handAt({ width, height }: Frame, [x, y]: Point): HandName | undefined {
    const isInside = ([left, top, right, bottom]: Area): boolean =>
      x >= left * width && x < right * width && y >= top * height && y < bottom * height;
    return (Object.keys(this.#areas) as HandName[]).find((hand) => isInside(this.#areas[hand] as Area));
  }

  #look(frame: Frame, now: Thumbnail): void {
    const looked = this.#looked;
    this.#suspected = troubleWithView(this.#sound, now, this.#quads);
    const kept = this.#found.filter(
      ({ name, quad }) => name && looked && changedCells(looked, now, cellsUnder(now, quad, 1)).length === 0,
    );
    const changed = this.#bare && changedCells(this.#bare, now, [...now.light.keys()]);
    const fresh = changed && new Set(changed.flatMap((cell) => withNeighbours(now, cell)));
    const search: Search = {
      faces: this.#faces,
      kept,
      earlier: this.#found.filter((card) => !kept.includes(card)),
      guides: this.#guides,
      isNew: (point) => fresh?.has(cellAt(now, point)) ?? true,
      isComplete: (cards) => this.#isAllRead(now, cards),
    };
    this.#found = this.#suspected && this.#suspected !== "moved" ? [] : findCards(frame, search);
    this.#looked = now;
    const read = this.#found.filter((card) => card.name && !kept.includes(card));
    this.#guides = [...this.#guides, ...read.map(({ quad }) => quad)].slice(-24);
  }

  /** Whether the cards account for all that has become much lighter since the felt was bare. */
  #isAllRead(now: Thumbnail, cards: readonly FoundCard[]): boolean {
    const [bare, guide] = [this.#bare, this.#guides[0] ?? cards[0]?.quad];
    if (!bare) return false;
    const read = new Set(cards.flatMap(({ quad }) => cellsUnder(now, quad, 1)));
    const lighter = changedCells(bare, now, this.#cells ?? []).filter(
      (cell) => !read.has(cell) && (now.light[cell] as number) > 1.6 * (bare.light[cell] as number),
    );
    return lighter.length < (guide ? (0.3 * areaOf(guide)) / now.size ** 2 : LEAST_CELLS);
  }

  #placed(frame: Frame, cards: readonly FoundCard[]): Placed[] {
    return cards.flatMap((card) => {
      const hand = this.#handAt(frame, centreOf(card.quad));
      return hand ? [{ ...card, hand }] : [];
    });
  }

  /** Only cards that are sure and still are taken, and none is missed. */
  #lookAmidMotion(frame: Frame, now: Thumbnail, moving: readonly number[]): Seen {
    this.#look(frame, now);
    const still = this.#found.filter(
      ({ name, quad }) => name && !cellsUnder(now, quad, 1).some((cell) => moving.includes(cell)),
    );
    const isHidden = (track: Track): boolean =>
      cellsUnder(now, track.quad, 2).some((cell) => moving.includes(cell)) || this.#isCovered(now, track);
    this.#tracks = followCards(this.#tracks, this.#placed(frame, still), isHidden);
    return this.#report();
  }

  /** Waits until the picture has been still for this long. */
  #waitsFor(seconds: number): boolean {
    if (this.#stillFor < seconds) this.#judgeAt = Math.min(this.#judgeAt, seconds);
    return this.#stillFor < seconds;
  }

  #judge(frame: Frame, now: Thumbnail): Seen | undefined {
    this.#judgeAt = Number.POSITIVE_INFINITY;
    const placed = this.#placed(frame, this.#found);
    if (this.#suspected) {
      if (this.#waitsFor(SECONDS.trouble)) return undefined;
      const takesNewView =
        this.#suspected === "moved" && placed.length === 0 && !this.#waitsFor(SECONDS.resettle);
      this.#hasToldTrouble = true;
      if (!takesNewView) return { cards: [], trouble: this.#suspected };
      [this.#suspected, this.#guides] = [undefined, []];
    }
    [this.#hasToldTrouble, this.#sound] = [false, now];

    const before = this.#tracks.lying;
    const covered = before.filter((track) => this.#isCovered(now, track));
    // When most of the cards have left bare felt, they were swept, whatever glares in the place of the others.
    const mayBeHidden = this.#found.length > 0 || covered.length >= before.length / 2;
    const tracks = followCards(
      this.#tracks,
      placed,
      (track) => mayBeHidden && covered.includes(track) && this.#waitsFor(SECONDS.hidden),
    );
    const isSwept = tracks.vanished.length === before.length;
    const hasNewDoubt = tracks.lying.some(
      ({ id, name }) => name === null && before.every((track) => track.id !== id || track.name !== null),
    );
    if ((hasNewDoubt || (tracks.vanished.length > 0 && !isSwept)) && this.#waitsFor(SECONDS.doubt))
      return undefined;

    this.#tracks = tracks;
    if (this.#found.length + tracks.lying.length === 0) this.#bare = now;
    return this.#report();
  }

  /** Whether something that is neither felt nor a card shows in the card's place. */
  #isCovered(now: Thumbnail, { quad }: Track): boolean {
    const [felt, bare, cells] = [medianColour(now, this.#cells ?? []), this.#bare, cellsUnder(now, quad)];
    const isKnown = (cell: number): boolean =>
      isSameCloth(colourAt(now, cell), felt) ||
      (bare !== undefined && isSameCloth(colourAt(now, cell), colourAt(bare, cell))) ||
      this.#found.some((card) => card.name && depthIn(card.quad, middleOf(now, cell)) > -now.size / 2);
    return cells.filter(isKnown).length < 0.6 * cells.length;
  }

  #report(): Seen {
    const cards = this.#tracks.lying.map(({ id, hand, name, likely, came }) => ({
      id,
      hand,
      card: name,
      likely,
      came,
    }));
    return { cards };
  }
}
