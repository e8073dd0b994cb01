import type { ShownCoup, ShownHand } from "../../core/dealing/layout.js";
import { rankOf, suitSymbolOf } from "../../core/rules/card.js";
import type { HandName } from "../../core/rules/game.js";
import type { DealingView, View } from "../../core/table/view/view.js";
import { sayCard, sayCards } from "../cards/card-lists.js";
import type { Phrases } from "../i18n/languages.js";
import { outcomeOf } from "../outcome.js";
import { nextOpeningCard } from "../sentences.js";
import { fit } from "./fit.js";

/** The initial, the pointer, the total and a five-letter word, with their spaces. */
const BESIDE_CARDS = 10;

/** A row for each hand, such as `B>A♦ 3♣      4 DRAW`. */
export function handRows(view: View, phrases: Phrases, columns: number, namesWinner: boolean): string[] {
  const width = columns - BESIDE_CARDS;
  const isDealing = view.activity === "dealing";
  const isShoeOver = isDealing && view.ending === "shuffle";
  return view.coup.hands.map((hand) => {
    const isNext = view.coup.next === hand.name && !isShoeOver;
    const total = hand.cards.length > 0 ? (hand.total ?? "?") : " ";
    const outcome = namesWinner && isDealing && outcomeOf(view, hand);
    const word = outcome ? phrases.actions[outcome] : actionWord(hand, isNext, phrases);
    // A camera may see any number of backs on a hand.
    const cards = cardsIn(hand, width).slice(0, width).padEnd(width);
    return `${phrases.hands[hand.name][0]}${isNext ? ">" : " "}${cards} ${total} ${word}`;
  });
}

/** Banque's three hands in one row, by their ranks: `R:45K L>23 B:##`. */
export function threeHandsRow(view: DealingView, phrases: Phrases): string {
  const showsTotals = view.result || view.situation === "judging";
  const cells = view.coup.hands.map(({ name, cards, total }) => {
    const ranks = cards
      .slice(0, 3)
      .map((card) => (card ? rankOf(card) : "#"))
      .join("");
    const pointer = view.coup.next === name ? ">" : ":";
    return `${phrases.hands[name].charAt(0)}${pointer}${showsTotals ? (total ?? ranks) : ranks}`;
  });
  const padded = cells.map((cell) => cell.padEnd(5)).join(" ");
  // Three full hands are one column too wide, so the last one loses its colon.
  return fit([padded.trimEnd(), cells.join(" ").replace(/:(?=...$)/, "")], 16);
}

export function nextCardRow(coup: ShownCoup, hand: HandName, phrases: Phrases, columns: number): string {
  const { lcd, hands } = phrases;
  const [name, opening] = [hands[hand], nextOpeningCard(coup)];
  return fit(opening ? lcd.opening(name, ...opening) : lcd.cardTo(name.toUpperCase()), columns);
}

function cardsIn({ cards }: ShownHand, width: number): string {
  // Three cards in six columns leave no room for "10".
  if (width < 9)
    return cards.map((card) => (card ? rankOf(card) + (suitSymbolOf(card) || " ") : sayCard(card))).join("");
  return sayCards(cards).length <= width ? sayCards(cards) : cards.map(sayCard).join("");
}

function actionWord(hand: ShownHand, isNext: boolean, { actions, lcd }: Phrases): string {
  if (hand.action === "natural") return hand.total === null ? actions.natural : actions.stand;
  if (hand.action === "deal") return (isNext && lcd.openingCards[hand.cards.length]) || "";
  return hand.action === "stand" || (isNext && hand.action !== "wait") ? actions[hand.action] : "";
}
