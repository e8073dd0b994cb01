import { type Card, handTotal, rankOf } from "./card.js";

/** All that a bet needs to know about a finished hand. */
export interface HandFinish {
  readonly total: number;
  readonly drew: boolean;
  readonly pair: boolean;
}

export interface Finish {
  readonly player: HandFinish;
  readonly banker: HandFinish;
}

export function finishOf(player: readonly Card[], banker: readonly Card[]): Finish {
  const hand = (cards: readonly Card[]): HandFinish => ({
    total: handTotal(cards),
    drew: cards.length === 3,
    pair: new Set(cards.slice(0, 2).map(rankOf)).size === 1,
  });
  return { player: hand(player), banker: hand(banker) };
}
