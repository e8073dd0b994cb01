import { formatCard, rankOf, SUIT_SYMBOLS, suitOf } from "../rules/card.js";
import type { Hand } from "../rules/coup.js";
import type { View } from "../table/view.js";
import type { Phrases } from "./phrases/types.js";

/** The initial, the pointer, the total and a five-letter word, with their spaces. */
const BESIDE_CARDS = 10;

/** A row for each hand, such as `B>A♦ 3♣      4 DRAW`. With `crown`, the rows also name the winner. */
export function handRows(view: View, phrases: Phrases, columns: number, crown: boolean): string[] {
  const width = columns - BESIDE_CARDS;
  return view.coup.hands.map((hand) => {
    const isNext = view.coup.next === hand.name && view.ending !== "shuffle";
    const total = hand.cards.length > 0 ? hand.total : " ";
    const word = (crown && crowning(view, hand, phrases)) || action(hand, isNext, phrases);
    return `${phrases.hands[hand.name][0]}${isNext ? ">" : " "}${cardsIn(hand, width).padEnd(width)} ${total} ${word}`;
  });
}

function cardsIn({ cards }: Hand, width: number): string {
  // Three cards in six columns leave no room for "10".
  if (width < 9) return cards.map((card) => rankOf(card) + SUIT_SYMBOLS[suitOf(card)]).join("");
  const spaced = cards.map(formatCard).join(" ");
  return spaced.length <= width ? spaced : cards.map(formatCard).join("");
}

function crowning({ winner }: View, hand: Hand, { actions }: Phrases): string {
  if (winner === "tie") return actions.tie;
  return winner === hand.name ? actions.wins : "";
}

function action(hand: Hand, isNext: boolean, { actions }: Phrases): string {
  if (hand.action === "natural" || hand.action === "stand") return actions.stand;
  return isNext && hand.action !== "wait" ? actions[hand.action] : "";
}
