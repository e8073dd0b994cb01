// Knows each card again from one look to the next, so that the table can tell a new card from one that has moved.

import type { HandName } from "../../../core/rules/game.js";
import { centreOf, distance, widthOf } from "../vision/geometry.js";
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
const stepBetween = (one: FoundCard, other: FoundCard): number =>
  distance(centreOf(one.quad), centreOf(other.quad)) / widthOf(one.quad);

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
  const pair = (
    fits: (track: Track, card: Placed) => boolean,
    follow: (track: Track, card: Placed) => Partial<Track> = () => ({}),
  ): void => {
    const pairs = unknown.flatMap((card) =>
      left.filter((track) => fits(track, card)).map((track) => ({ track, card })),
    );
    for (const { track, card } of pairs.sort(
      (one, other) => stepBetween(one.track, one.card) - stepBetween(other.track, other.card),
    )) {
      if (!left.includes(track) || !unknown.includes(card)) continue;
      lying.push({
        ...card,
        id: track.id,
        came: track.hand === card.hand ? track.came : now,
        ...follow(track, card),
      });
      [left, unknown] = [left.filter((each) => each !== track), unknown.filter((each) => each !== card)];
    }
  };

  pair((track, card) => card.name !== null && track.name === card.name && stepBetween(track, card) < 0.3);
  pair((track, card) => isFace(track) && track.name === card.name);
  // An unsure card may have been read at last. As a new card it would be dealt again, if the dealer has named it.
  pair((track, card) => track.name === null && card.name !== null && stepBetween(track, card) < 0.3);
  pair((track, card) => track.name === null && card.name === null && stepBetween(track, card) < 0.3);
  pair((track, card) => !(isFace(track) && isFace(card)) && stepBetween(track, card) < 0.3);
  // A card that was unsure or face down has been moved or turned. In a hand of three, which of them it is stays open.
  const unnamed = left.filter((track) => !isFace(track));
  pair(
    (track, card) => !isFace(track) && track.hand === card.hand,
    ({ hand }) =>
      found.filter((card) => card.hand === hand).length > 2
        ? { came: Math.max(...unnamed.filter((each) => each.hand === hand).map(({ came }) => came)) }
        : {},
  );

  const hidden = left.filter(isHidden);
  const vanished = left.filter((track) => !hidden.includes(track));
  left = [...before.gone];
  pair(
    (track, card) => isFace(track) && track.name === card.name,
    () => ({ came: now }),
  );
  pair(
    (track, card) =>
      track.name === "back" &&
      track.hand === card.hand &&
      found.filter(({ hand }) => hand === card.hand).length <= 2,
  );

  const stays = [...lying, ...hidden];
  const all = [...stays, ...unknown.map((card) => ({ ...card, id: ++count, came: now }))];
  return {
    lying: all.sort((one, other) => one.id - other.id),
    gone: stays.length > 0 ? [...left, ...vanished].slice(-24) : [],
    count,
    vanished,
  };
}
