import { awaitsCount, cardsOnFelt } from "../dealing/check.js";
import { MOST_COUNT } from "../dealing/commands.js";
import { awaitsTurning, realCoup } from "../dealing/layout.js";
import { cardValue } from "../rules/card.js";
import { bankerDraws, playerDraws } from "../rules/tableau.js";
import type { TableState } from "./state.js";

/** The command that a table which deals by itself gives next. Undefined if a card is due. */
export function nextWord({ dealing: { shoe } }: TableState): string | undefined {
  if (awaitsCount(shoe)) return `COUNT${Math.min(MOST_COUNT, cardsOnFelt(shoe.layout.deal))}`;
  if (awaitsTurning(shoe)) return "OK";
  const { hands } = realCoup(shoe);
  const hand = hands.find(({ action }) => action === "choose");
  if (!hand) return undefined;
  const third = hands[0]?.cards[2];
  const draws =
    hand.name === "banker"
      ? bankerDraws(hand.total, third ? cardValue(third) : null)
      : playerDraws(hand.total);
  return draws ? "DRAW" : "STAND";
}
