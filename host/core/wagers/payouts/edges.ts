import type { Finish } from "../../rules/finish.js";
import { finishesOf, pairChancesOf, type Stock } from "../../rules/odds.js";
import { sumOf } from "../chips.js";
import { BET_KINDS, type BetKind, netByLines, type PayRules, payLinesOf, USUAL_PAY } from "./pay.js";

/** The commission on this stake is a whole number of chips, so it is never rounded. */
const STAKE = 10_000;

/** Counts of ordered six-card deals, and the house's edge on each bet. */
export interface Odds {
  readonly deals: bigint;
  readonly banker: bigint;
  readonly player: bigint;
  readonly tie: bigint;
  readonly edges: Readonly<Record<BetKind, number>>;
}

/** The exact odds for the next coup of punto banco, from a stock of six cards to twelve decks. */
export function oddsOf(stock: Stock, rules: PayRules = USUAL_PAY): Odds {
  const finishes = finishesOf(stock);
  const dealsWithLead = (sign: number): bigint =>
    finishes
      .filter(({ finish }) => Math.sign(finish.banker.total - finish.player.total) === sign)
      .reduce((sum, { ways }) => sum + BigInt(ways), 0n);
  const [banker, player, tie] = [dealsWithLead(1), dealsWithLead(-1), dealsWithLead(0)];
  const deals = banker + player + tie;

  const pairs = pairChancesOf(stock);
  const edgeOf = (on: BetKind): number => {
    const lines = payLinesOf(on, rules);
    const net = (finish: Finish): number => netByLines(lines, STAKE, finish);
    // Pairs are weighed apart from totals. That is exact as long as no bet depends on both.
    const withoutPairs = sumOf(finishes, ({ finish, ways }) => ways * net(finish));
    return -(withoutPairs / Number(deals) + gainFromPairs(net, pairs)) / STAKE;
  };
  const edges = Object.fromEntries(BET_KINDS.map((on) => [on, edgeOf(on)])) as Odds["edges"];
  return { deals, banker, player, tie, edges };
}

/** What pairs add to a bet's mean result. The totals do not matter to it, so any will do. */
function gainFromPairs(netOf: (finish: Finish) => number, chances: { one: number; both: number }): number {
  const hand = (pair: boolean): Finish["player"] => ({ total: 0, drew: true, pair });
  const net = (player: boolean, banker: boolean): number =>
    netOf({ player: hand(player), banker: hand(banker) });
  const plain = net(false, false);
  const gainFromEach = net(true, false) - plain + (net(false, true) - plain);
  const gainFromBoth = net(true, true) - plain - gainFromEach;
  return chances.one * gainFromEach + chances.both * gainFromBoth;
}
