// The library API. Whatever is exported here keeps working in every later release.
export {
  type Card,
  cardValue,
  DECK,
  formatCard,
  handTotal,
  type Rank,
  type Suit,
} from "./core/rules/card.js";
export { checkCoup, type Verdict } from "./core/rules/check.js";
export {
  type Action,
  type Coup,
  dealCard,
  type Hand,
  handOf,
  playCoup,
  startCoup,
  type Winner,
  winnerOf,
} from "./core/rules/coup.js";
export { type Finish, finishOf } from "./core/rules/finish.js";
export type { HandName } from "./core/rules/game.js";
export { type Stock, stockOf } from "./core/rules/odds.js";
export { type Bead, type Roads, roadsOf } from "./core/rules/roads.js";
export { bankerDraws, playerDraws } from "./core/rules/tableau.js";
export { type Odds, oddsOf } from "./core/wagers/edges.js";
export { BET_KINDS, type BetKind, netOf, type PayRules } from "./core/wagers/pay.js";
export { cardName, parseCard } from "./present/card-names.js";
export type { Language } from "./present/i18n/languages.js";
