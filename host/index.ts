// The library API. Whatever is exported here keeps working in every later release.
import type { SuitedCard as Card } from "./core/rules/card.js";
import * as checks from "./core/rules/check.js";
import * as coups from "./core/rules/coup.js";
import type { Game, HandName } from "./core/rules/game.js";

// Inside Sabot a card may be a rank alone. A program's cards have suits, and a coup holds only the cards that
// it was given. So the types of these functions are narrowed to cards with suits.
export interface Hand extends coups.Hand {
  readonly cards: readonly Card[];
}
export interface Coup extends coups.Coup {
  readonly hands: readonly Hand[];
}
export interface Verdict extends checks.Verdict {
  readonly coup: Coup;
}
export const startCoup = coups.startCoup as (game?: Game) => Coup;
export const dealCard = coups.dealCard as (coup: Coup, card: Card) => Coup;
export const playCoup = coups.playCoup as (cards: readonly Card[], game?: Game) => Coup;
export const handOf = coups.handOf as (coup: Coup, name: HandName) => Hand;
export const checkCoup = checks.checkCoup as (player: readonly Card[], banker: readonly Card[]) => Verdict;

export {
  cardValue,
  DECK,
  formatCard,
  handTotal,
  type Rank,
  type Suit,
  type SuitedCard as Card,
} from "./core/rules/card.js";
export { type Action, type Winner, winnerOf } from "./core/rules/coup.js";
export { type Finish, finishOf } from "./core/rules/finish.js";
export type { HandName } from "./core/rules/game.js";
export { type Stock, stockOf } from "./core/rules/odds.js";
export { type Bead, type Roads, roadsOf } from "./core/rules/roads.js";
export { bankerDraws, playerDraws } from "./core/rules/tableau.js";
export { type Odds, oddsOf } from "./core/wagers/payouts/edges.js";
export { BET_KINDS, type BetKind, netOf, type PayRules } from "./core/wagers/payouts/pay.js";
export { cardName, parseCard } from "./present/cards/card-names.js";
export type { Language } from "./present/i18n/languages.js";
