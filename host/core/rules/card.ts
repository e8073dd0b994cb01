export const RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "T", "J", "Q", "K"] as const;
export const SUITS = ["S", "H", "D", "C"] as const;

export type Rank = (typeof RANKS)[number];
export type Suit = (typeof SUITS)[number];
/** A card's face, rank then suit: `AS`, `TH`. */
export type SuitedCard = `${Rank}${Suit}`;
/** At a table that takes no suits, a card is its rank alone: `A`, `T`. */
export type Card = SuitedCard | Rank;

export const DECK: readonly SuitedCard[] = SUITS.flatMap((suit) =>
  RANKS.map((rank): SuitedCard => `${rank}${suit}`),
);

/** Every value of a card, and every total of a hand. */
export const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

export const SUIT_SYMBOLS: Readonly<Record<Suit, string>> = { S: "♠", H: "♥", D: "♦", C: "♣" };

export function rankOf(card: Card): Rank {
  return card[0] as Rank;
}

/** Empty for a rank alone. */
export function suitOf(card: SuitedCard): Suit;
export function suitOf(card: Card): Suit | "";
export function suitOf(card: Card): Suit | "" {
  return card.slice(1) as Suit | "";
}

export function hasSuit(card: Card): card is SuitedCard {
  return suitOf(card) !== "";
}

/** Empty for a rank alone. */
export function suitSymbolOf(card: Card): string {
  const suit = suitOf(card);
  return suit ? SUIT_SYMBOLS[suit] : "";
}

export function isRed(card: Card): boolean {
  return suitOf(card) === "H" || suitOf(card) === "D";
}

/** How many cards of one deck are this card. */
export function copiesInDeck(card: Card): number {
  return hasSuit(card) ? 1 : SUITS.length;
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
  return formatRank(card) + suitSymbolOf(card);
}
