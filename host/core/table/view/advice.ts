import type { ShownHand } from "../../dealing/layout.js";
import { seenCards } from "../../dealing/shoe.js";
import { shownCoup } from "../../dealing/shown.js";
import { type Advice, advise } from "../../rules/advice.js";
import type { Card } from "../../rules/card.js";
import type { HandName } from "../../rules/game.js";
import { stockOf } from "../../rules/odds.js";
import type { TableState } from "../state.js";

/** The chances against one other hand. */
export interface SideAdvice extends Advice {
  readonly against: HandName;
}

/** Advice for the hand that must choose. It uses only open cards and those of the `own` hands. */
export function adviceFor({ dealing: { shoe }, house }: TableState, own: readonly HandName[]): SideAdvice[] {
  if (!house.advice) return [];
  const { hands } = shownCoup(shoe, own);
  const chooser = hands.find((hand) => hand.action === "choose");
  if (!chooser || chooser.total === null) return [];
  const faceUp = (hand: ShownHand): Card[] => hand.cards.filter((card) => card !== null);
  const unseen = stockOf(shoe.settings.decks, [...seenCards(shoe), ...hands.flatMap(faceUp)]);
  const isBanker = chooser.name === "banker";
  const known = { isBanker, own: faceUp(chooser), unseen, playerFree: shoe.settings.playerFree };
  return hands
    .filter(({ name, action }) => (name === "banker") !== isBanker && action !== "natural")
    .map(({ name, cards }) => ({ against: name, ...advise({ ...known, other: cards }) }));
}
