export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] as const;
export const SUITS = ["S", "H", "D", "C"] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** A card's face, rank then suit: `AS`, `TH`. */
export type Card = `${Rank}${Suit}`;

export const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

/** Every value of a card, and every total of a hand. */
export const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { S: "♠", H: "♥", D: "♦", C: "♣" };

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

/** Ace is 1, two to nine their number, tens and pictures 0. */
export function cardValue(card: Card): number {
  const pips = RANKS.indexOf(rankOf(card)) + 1;
  return pips < 10 ? pips : 0;
}

export function handTotal(cards: readonly Card[]): number {
  return cards.reduce((sum, card) => sum + cardValue(card), 0) % 10;
}

/** The rank as a card's corner prints it. */
export function formatRank(card: Card): string {
  return rankOf(card).replace("T", "10");
}

/** The card as people read it: `10♥`. */
export function formatCard(card: Card): string {
  return formatRank(card) + SUIT_SYMBOLS[suitOf(card)];
}
