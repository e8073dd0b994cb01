import { type Card, cardValue, DECK, handTotal } from "../rules/card.js";
import { type Coup, dealCard, handOf, startCoup, type Winner, winnerByTotals } from "../rules/coup.js";
import { bankerDraws, playerDraws } from "../rules/tableau.js";
import { anyOf, type Random } from "./random.js";

/** The cards on the table in a question. */
export interface Hands {
  readonly player: readonly Card[];
  readonly banker: readonly Card[];
}

export function firstTotal(cards: readonly Card[]): number {
  return handTotal(cards.slice(0, 2));
}

export function thirdValue({ player: [, , third] }: Hands): number | null {
  return third ? cardValue(third) : null;
}

export function hasNatural({ player, banker }: Hands): boolean {
  return firstTotal(player) > 7 || firstTotal(banker) > 7;
}

/** What the tableau says to this hand. Banker's move needs Player's hand to be complete. */
export function moveOf(hand: keyof Hands, hands: Hands): "draw" | "stand" {
  const total = firstTotal(hands[hand]);
  return (hand === "player" ? playerDraws(total) : bankerDraws(total, thirdValue(hands))) ? "draw" : "stand";
}

export function handsOf(coup: Coup): Hands {
  return { player: handOf(coup, "player").cards, banker: handOf(coup, "banker").cards };
}

/** Deals a legal coup from the top of these cards. */
export function handsFrom(cards: readonly Card[]): Hands {
  return handsOf(cards.reduce((coup, card) => (coup.next ? dealCard(coup, card) : coup), startCoup()));
}

/** A legal coup from one deck, and a card that is not in it. */
export function randomCoup(random: Random): { hands: Hands; spare: Card } {
  for (;;) {
    const cards = [...new Set(Array.from({ length: 8 }, () => anyOf(DECK, random)))];
    const spare = cards[6];
    if (spare) return { hands: handsFrom(cards.slice(0, 6)), spare };
  }
}

export function winnerOfHands({ player, banker }: Hands): Winner {
  return winnerByTotals(handTotal(player), handTotal(banker));
}
