import { awaitsCount, cardsOnFelt } from "../dealing/check.js";
import { MOST_COUNT } from "../dealing/commands.js";
import { awaitsTurning, realCoup } from "../dealing/layout.js";
import { rulingFor } from "../rules/check.js";
import { PUNTO_BANCO } from "../rules/game.js";
import type { TableState } from "./state.js";

/** The command that a table which deals by itself gives next. Undefined if a card is due. */
export function nextWord({ dealing: { shoe } }: TableState): string | undefined {
  if (awaitsCount(shoe)) return `COUNT${Math.min(MOST_COUNT, cardsOnFelt(shoe.layout.deal))}`;
  if (awaitsTurning(shoe)) return "OK";
  const coup = realCoup(shoe);
  const hand = coup.hands.find(({ action }) => action === "choose");
  return hand && rulingFor(PUNTO_BANCO, coup, hand).toUpperCase();
}
