// Knows each card again from one look to the next, so that the table can tell a new card from one that has moved.

import type { HandName } from "../../../core/rules/game.js";
import { stepBetween } from "../vision/geometry.js";
import type { FoundCard } from "../vision/unsure.js";

export interface Placed extends FoundCard {
  readonly hand: HandName;
}

export interface Track extends Placed {
  readonly id: number;
  readonly came: number;
}

export interface Tracks {
  readonly lying: readonly Track[];
  /** Cards that have gone since the felt was last empty. A heap that is swept hides a card, and may show it again. */
  readonly gone: readonly Track[];
  /** The last id or time that was given out. */
  readonly count: number;
}

const isFace = ({ name }: FoundCard): boolean => name !== null && name !== "back";
const isInPlace = (track: Track, card: Placed): boolean => stepBetween(track.quad, card.quad) < 0.3;

/** `isHidden` says whether something covers the place of a card that was not found. */
export function followCards(
  before: Tracks,
  found: readonly Placed[],
  isHidden: (track: Track) => boolean,
): Tracks & { vanished: readonly Track[] } {
  const now = before.count + 1;
  let count = now;
  let [left, unknown] = [[...before.lying], [...found]];
  const lying: Track[] = [];
  const hasThree = (hand: HandName): boolean => found.filter((card) => card.hand === hand).length > 2;
  const pair = (
    fits: (track: Track, card: Placed) => boolean,
    cameOf: (track: Track) => number | undefined = () => undefined,
  ): void => {
    const pairs = unknown
      .flatMap((card) => left.map((track) => ({ track, card, step: stepBetween(track.quad, card.quad) })))
      .filter(({ track, card }) => fits(track, card))
      .sort((one, other) => one.step - other.step);
    for (const { track, card } of pairs) {
      if (!left.includes(track) || !unknown.includes(card)) continue;
      const came = cameOf(track) ?? (track.hand === card.hand ? track.came : now);
      lying.push({ ...card, id: track.id, came });
      [left, unknown] = [left.filter((each) => each !== track), unknown.filter((each) => each !== card)];
    }
  };

  pair((track, card) => card.name !== null && track.name === card.name && isInPlace(track, card));
  pair((track, card) => isFace(track) && track.name === card.name);
  // An unsure card may have been read at last. As a new card it would be dealt again, if the dealer has named it.
  pair((track, card) => track.name === null && card.name !== null && isInPlace(track, card));
  pair((track, card) => track.name === null && card.name === null && isInPlace(track, card));
  pair((track, card) => !(isFace(track) && isFace(card)) && isInPlace(track, card));
  // A card that was unsure or face down has been moved or turned. In a hand of three, which of them it is stays open.
  const unnamed = left.filter((track) => !isFace(track));
  pair(
    (track, card) => !isFace(track) && track.hand === card.hand,
    ({ hand }) =>
      hasThree(hand)
        ? Math.max(...unnamed.filter((each) => each.hand === hand).map(({ came }) => came))
        : undefined,
  );

  const hidden = left.filter(isHidden);
  const vanished = left.filter((track) => !hidden.includes(track));
  left = [...before.gone];
  pair(
    (track, card) => isFace(track) && track.name === card.name,
    () => now,
  );
  pair((track, card) => track.name === "back" && track.hand === card.hand && !hasThree(card.hand));

  const stays = [...lying, ...hidden];
  const all = [...stays, ...unknown.map((card) => ({ ...card, id: ++count, came: now }))];
  return {
    lying: all.sort((one, other) => one.id - other.id),
    gone: stays.length > 0 ? [...left, ...vanished].slice(-24) : [],
    count,
    vanished,
  };
}
