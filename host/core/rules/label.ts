import type { Card } from "./card.js";

export const MOST_DECK_NUMBER = 99;

/** One physical card. */
export interface DeckCard {
  readonly deck: number;
  readonly card: Card;
}

/** `D03AS` is deck 3's ace of spades. Scanners refuse shorter codes, and can garble punctuation. */
export function formatLabel({ deck, card }: DeckCard): string {
  return `D${String(deck).padStart(2, "0")}${card}`;
}

export function deckOfLabel(label: string): number {
  return Number(label.slice(1, 3));
}
