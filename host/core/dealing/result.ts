import type { Card } from "../rules/card.js";
import { type Coup, type Winner, winnerOf } from "../rules/coup.js";
import { type Finish, finishOf } from "../rules/finish.js";
import type { HandName, Side } from "../rules/game.js";

export interface ResultHand {
  readonly cards: readonly Card[];
  readonly total: number;
}

export type Winners = { readonly [side in Side]?: Winner };

/** In banque the hands are right, left and banker, and `winners` takes the place of `winner`. */
export interface Result {
  readonly type: "result";
  readonly id: number;
  readonly shoe: number;
  readonly coup: number;
  readonly hands: { readonly [hand in HandName]?: ResultHand };
  readonly winner?: Winner;
  readonly winners?: Winners;
}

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
