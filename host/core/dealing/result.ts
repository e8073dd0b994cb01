import type { Card } from "../rules/card.js";
import { type Coup, type Winner, winnerOf } from "../rules/coup.js";
import { type Finish, finishOf } from "../rules/finish.js";
import type { HandName, Side } from "../rules/game.js";
import type { Result, ResultHand } from "./schema.js";

type Winners = { readonly [side in Side]?: Winner };

export function resultOf(coup: Coup, place: Pick<Result, "id" | "shoe" | "coup">): Result {
  const hands = Object.fromEntries(coup.hands.map(({ name, cards, total }) => [name, { cards, total }]));
  const winners: Winners = Object.fromEntries(coup.game.sides.map((side) => [side, winnerOf(coup, side)]));
  return { type: "result", ...place, hands, ...(winners.player ? { winner: winners.player } : { winners }) };
}

/** How each side fared against the banker, in any game. */
export function winnersOf({ winner, winners = { player: winner } }: Result): [Side, Winner][] {
  return Object.entries(winners) as [Side, Winner][];
}

/** In deal order. */
export function handsOf({ hands }: Result): [HandName, ResultHand][] {
  return Object.entries(hands) as [HandName, ResultHand][];
}

export function cardsOf(result: Result): Card[] {
  return handsOf(result).flatMap(([, { cards }]) => cards);
}

export function finishOfSide({ hands }: Result, side: Side = "player"): Finish {
  return finishOf(hands[side]?.cards ?? [], hands.banker?.cards ?? []);
}
