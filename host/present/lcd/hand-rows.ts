import type { ShownHand } from "../../core/dealing/layout.js";
import { winnersOf } from "../../core/dealing/result.js";
import { rankOf, SUIT_SYMBOLS, suitOf } from "../../core/rules/card.js";
import type { DealingView, View } from "../../core/table/view.js";
import { sayCard, sayCards } from "../card-lists.js";
import type { Phrases } from "../i18n/languages.js";

/** The initial, the pointer, the total and a five-letter word, with their spaces. */
const BESIDE_CARDS = 10;

/** A row for each hand, such as `B>A♦ 3♣      4 DRAW`. With `crown`, the rows also name the winner. */
export function handRows(view: View, phrases: Phrases, columns: number, crown: boolean): string[] {
  const width = columns - BESIDE_CARDS;
  return view.coup.hands.map((hand) => {
    const isNext =
      view.coup.next === hand.name && !(view.activity === "dealing" && view.ending === "shuffle");
    const total = hand.cards.length > 0 ? (hand.total ?? "?") : " ";
    const word =
      (crown && view.activity === "dealing" && crowning(view, hand, phrases)) ||
      action(hand, isNext, phrases);
    return `${phrases.hands[hand.name][0]}${isNext ? ">" : " "}${cardsIn(hand, width).padEnd(width)} ${total} ${word}`;
  });
}

/** Banque's three hands in two rows: their ranks, as in `R45K L>23 B##`, and then the call or who won. */
export function threeHandRows(view: DealingView, phrases: Phrases, call: string): string[] {
  const { coup, result } = view;
  const initial = ({ name }: ShownHand): string => phrases.hands[name].charAt(0);
  const cells = coup.hands.map((hand) => {
    const ranks = hand.cards.map((card) => (card ? rankOf(card) : "#")).join("");
    return `${initial(hand)}${coup.next === hand.name ? ">" : ":"}${result || view.situation === "judging" ? hand.total : ranks}`;
  });
  const spaced = cells
    .map((cell) => cell.padEnd(5))
    .join(" ")
    .trimEnd();
  return [spaced.length <= 16 ? spaced : cells.join(" ").replace(/:(?=...$)/, ""), call];
}

function cardsIn({ cards }: ShownHand, width: number): string {
  // Three cards in six columns leave no room for "10".
  if (width < 9)
    return cards.map((card) => (card ? rankOf(card) + SUIT_SYMBOLS[suitOf(card)] : sayCard(card))).join("");
  return sayCards(cards).length <= width ? sayCards(cards) : cards.map(sayCard).join("");
}

/** The word for how a hand fared. In banque the banker gets one only by beating both sides. */
export function crowning(
  { result }: Pick<DealingView, "result">,
  { name }: ShownHand,
  { actions }: Phrases,
): string {
  if (!result) return "";
  if (result.winner)
    return result.winner === "tie" ? actions.tie : result.winner === name ? actions.wins : "";
  if (name === "banker")
    return winnersOf(result).every(([, winner]) => winner === "banker") ? actions.wins : "";
  const winner = result.winners?.[name];
  return winner ? { player: actions.wins, banker: actions.loses, tie: actions.tie }[winner] : "";
}

function action(hand: ShownHand, isNext: boolean, { actions }: Phrases): string {
  if (hand.action === "natural") return hand.total === null ? actions.natural : actions.stand;
  return hand.action === "stand" || (isNext && hand.action !== "wait") ? actions[hand.action] : "";
}
