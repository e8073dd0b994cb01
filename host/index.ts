// The library API. Whatever is exported here keeps working in every later release.
export { type Card, cardValue, DECK, formatCard, handTotal, type Rank, type Suit } from "./rules/card.js";
export { cardName, type Language, parseCard } from "./rules/card-names.js";
export { checkCoup, type Verdict } from "./rules/check.js";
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
} from "./rules/coup.js";
export { type Finish, finishOf } from "./rules/finish.js";
export type { HandName } from "./rules/game.js";
export { type Stock, stockOf } from "./rules/odds.js";
export { type Bead, type Roads, roadsOf } from "./rules/roads.js";
export { bankerDraws, playerDraws } from "./rules/tableau.js";
export { type Odds, oddsOf } from "./wagers/edges.js";
export { BET_KINDS, type BetKind, netOf, type PayRules } from "./wagers/pay.js";
