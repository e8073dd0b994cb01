import { finishesOf, pairChance, type Stock } from "../rules/odds.js";
import { BET_KINDS, type BetKind, netOf, type PayRules, USUAL_PAY } from "./pay.js";

/** So round that no rounding of the commission touches it. */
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
  const count = (lead: number): bigint =>
    finishes.reduce(
      (sum, { finish, ways }) =>
        Math.sign(finish.banker.total - finish.player.total) === lead ? sum + BigInt(ways) : sum,
      0n,
    );
  const [banker, player, tie] = [count(1), count(-1), count(0)];
  const deals = banker + player + tie;

  // No bet looks at both a pair and a total, so the two can be weighed as if they were independent.
  const pair = pairChance(stock);
  const edgeOf = (on: BetKind): number => {
    let net = 0;
    for (const { finish, ways } of finishes) {
      const plain = netOf(on, STAKE, finish, rules);
      const paired = on.endsWith("-pair")
        ? netOf(
            on,
            STAKE,
            { player: { ...finish.player, pair: true }, banker: { ...finish.banker, pair: true } },
            rules,
          )
        : plain;
      net += ways * (plain + pair * (paired - plain));
    }
    return -net / STAKE / Number(deals);
  };
  const edges = Object.fromEntries(BET_KINDS.map((on) => [on, edgeOf(on)])) as Odds["edges"];
  return { deals, banker, player, tie, edges };
}
