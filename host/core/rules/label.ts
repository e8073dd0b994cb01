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

/** Reads a label exactly as `formatLabel` writes it. */
export function parseLabel(text: string): DeckCard | undefined {
  if (!/^D(?!00)\d\d[2-9ATJQK][SHDC]$/.test(text)) return undefined;
  return { deck: deckOfLabel(text), card: text.slice(3) as Card };
}

export function deckOfLabel(label: string): number {
  return Number(label.slice(1, 3));
}
