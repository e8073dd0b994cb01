import { RANKS, type Suit, type SuitedCard } from "../rules/card.js";

/** Each suit runs from ace to king, or from king to ace where a minus follows it. */
export const ORDERS: Readonly<Record<string, string>> = {
  // Bicycle and the other USPCC decks, dealt from the top.
  bicycle: "HCD-S-",
  "bicycle-face": "SDC-H-",
  suits: "SHDC",
};

/** The 52 cards in a named order, or in one spelt out such as `SHCD`. */
export function cardsInOrder(order: string): SuitedCard[] | undefined {
  const spelt = (Object.hasOwn(ORDERS, order) ? ORDERS[order] : order.toUpperCase()) ?? "";
  const runs = spelt.match(/[SHDC]-?/g) ?? [];
  if (runs.join("") !== spelt || runs.length !== 4 || new Set(runs.map((run) => run[0])).size !== 4)
    return undefined;
  return runs.flatMap((run) =>
    (run.endsWith("-") ? RANKS.toReversed() : RANKS).map((rank): SuitedCard => `${rank}${run[0] as Suit}`),
  );
}
