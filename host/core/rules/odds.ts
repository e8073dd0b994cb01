import { type Card, DIGITS, RANKS, rankOf, SUITS } from "./card.js";
import type { Finish } from "./finish.js";
import { bankerDraws, playerDraws } from "./tableau.js";

/** How many cards of each rank a shoe holds, from ace to king. */
export type Stock = readonly number[];

export function stockOf(decks: number, without: readonly Card[] = []): Stock {
  return RANKS.map((rank) =>
    Math.max(0, decks * SUITS.length - without.filter((card) => rankOf(card) === rank).length),
  );
}

/** How many cards of each value a stock holds, from 0 to 9. */
export function valuesOf(stock: Stock): number[] {
  return [sizeOf(stock.slice(9)), ...stock.slice(0, 9)];
}

export function sizeOf(stock: Stock): number {
  return stock.reduce((sum, count) => sum + count, 0);
}

interface Ways {
  readonly finish: Finish;
  /** How many ordered six-card deals end so. It is exact up to twelve decks, but a sum of them needs a bigint. */
  readonly ways: number;
}

/** Every way in which a coup of punto banco from this stock can end. Pairs go by rank, and are left out. */
export function finishesOf(stock: Stock): Ways[] {
  const left = valuesOf(stock);
  const size = sizeOf(stock);
  // An index is the sum of these two flags, ten times Player's total, and Banker's total.
  const [PLAYER_DREW, BANKER_DREW] = [200, 100];
  const ways = new Float64Array(400);
  const addDeals = (index: number, deals: number): void => {
    ways[index] = (ways[index] ?? 0) + deals;
  };
  /** Banker takes each card that is left. `third` is the value that Player drew, which `left` still counts. */
  const addBankerDraws = (row: number, banker: number, deals: number, third: number | null): void => {
    for (const last of DIGITS) {
      const copies = (left[last] ?? 0) - Number(last === third);
      addDeals(row + BANKER_DREW + ((banker + last) % 10), deals * copies);
    }
  };
  // Every deal counts as six cards. An unused fifth can be any of `size - 4`, and a sixth any of `size - 5`.
  const playOut = (player: number, banker: number, deals: number): void => {
    const natural = player > 7 || banker > 7;
    if (natural || !playerDraws(player)) {
      if (natural || !bankerDraws(banker, null))
        addDeals(player * 10 + banker, deals * (size - 4) * (size - 5));
      else addBankerDraws(player * 10, banker, deals * (size - 5), null);
      return;
    }
    for (const third of DIGITS) {
      const withThird = deals * (left[third] ?? 0);
      const row = PLAYER_DREW + ((player + third) % 10) * 10;
      if (bankerDraws(banker, third)) addBankerDraws(row, banker, withThird, third);
      else addDeals(row + banker, withThird * (size - 5));
    }
  };
  forEachHand(left, (player, some) =>
    forEachHand(left, (banker, more) => playOut(player, banker, some * more)),
  );

  return [...ways].flatMap((deals, index) => {
    const player = { total: Math.floor(index / 10) % 10, drew: index >= PLAYER_DREW, pair: false };
    const banker = { total: index % 10, drew: index % PLAYER_DREW >= BANKER_DREW, pair: false };
    return deals > 0 ? [{ finish: { player, banker }, ways: deals }] : [];
  });
}

/** Visits each two-card hand, with the number of ways to deal it. During the visit, `left` lacks its cards. */
export function forEachHand(left: number[], visit: (total: number, deals: number) => void): void {
  for (let one = 0; one < 10; one++) {
    const ones = left[one] ?? 0;
    left[one] = ones - 1;
    for (let other = one; other < 10 && ones > 0; other++) {
      const others = left[other] ?? 0;
      left[other] = others - 1;
      if (others > 0) visit((one + other) % 10, ones * others * (one === other ? 1 : 2));
      left[other] = others;
    }
    left[one] = ones;
  }
}

/** The chance that one given hand starts with a pair, and the chance that both hands do. */
export function pairChancesOf(stock: Stock): { one: number; both: number } {
  const size = sizeOf(stock);
  const pairsIn = (count: number): number => count * (count - 1);
  const pairs = sizeOf(stock.map(pairsIn));
  const twoPairs = sizeOf(
    stock.map((count) => pairsIn(count) * (pairs - pairsIn(count) + pairsIn(count - 2))),
  );
  return { one: pairs / pairsIn(size), both: twoPairs / (pairsIn(size) * pairsIn(size - 2)) };
}
