import { type Card, RANKS, rankOf, SUITS } from "./card.js";
import type { Finish } from "./finish.js";
import { bankerDraws, playerDraws } from "./tableau.js";

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** How many cards of each rank a shoe holds, from ace to king. */
export type Stock = readonly number[];

export function stockOf(decks: number, without: readonly Card[] = []): Stock {
  return RANKS.map((rank) =>
    Math.max(0, decks * SUITS.length - without.filter((card) => rankOf(card) === rank).length),
  );
}

/** The same by value, from 0 to 9. */
export function valuesOf(stock: Stock): number[] {
  return [sizeOf(stock.slice(9)), ...stock.slice(0, 9)];
}

export function sizeOf(stock: Stock): number {
  return stock.reduce((sum, count) => sum + count, 0);
}

export interface Ways {
  readonly finish: Finish;
  /** Ordered six-card deals. All of them together pass 2^53 at nine decks, but no one finish does at twelve. */
  readonly ways: number;
}

/** Every way in which a coup of punto banco from this stock can end. Pairs go by rank, and are left out. */
export function finishesOf(stock: Stock): Ways[] {
  const left = valuesOf(stock);
  const size = sizeOf(stock);
  const ways = new Float64Array(400);
  const draws = DIGITS.map((total) => DIGITS.map((third) => bankerDraws(total, third)));
  /** Counts the deals in which Banker takes each card that is left, one of `third` being gone. */
  const withLast = (row: number, banker: number, deals: number, third: number): void => {
    for (let last = 0; last < 10; last++) {
      const index = row + ((banker + last) % 10);
      ways[index] = (ways[index] ?? 0) + deals * ((left[last] ?? 0) - (last === third ? 1 : 0));
    }
  };
  const count = (index: number, deals: number): void => {
    ways[index] = (ways[index] ?? 0) + deals;
  };
  // An index is 200 if Player drew, 100 if Banker did, ten times Player's total, and Banker's.
  const play = (player: number, banker: number, deals: number): void => {
    const natural = player > 7 || banker > 7;
    if (natural || !playerDraws(player)) {
      if (natural || !bankerDraws(banker, null)) count(player * 10 + banker, deals * (size - 4) * (size - 5));
      else withLast(100 + player * 10, banker, deals * (size - 5), -1);
      return;
    }
    for (let third = 0; third < 10; third++) {
      const more = deals * (left[third] ?? 0);
      const row = 200 + ((player + third) % 10) * 10;
      if (draws[banker]?.[third]) withLast(row + 100, banker, more, third);
      else count(row + banker, more * (size - 5));
    }
  };
  eachHand(left, (player, some) => eachHand(left, (banker, more) => play(player, banker, some * more)));

  return [...ways].flatMap((deals, index) => {
    const player = { total: Math.floor(index / 10) % 10, drew: index >= 200, pair: false };
    const banker = { total: index % 10, drew: index % 200 >= 100, pair: false };
    return deals > 0 ? [{ finish: { player, banker }, ways: deals }] : [];
  });
}

/** Visits each two-card hand with its ordered deals, and with its cards out of `left` meanwhile. */
export function eachHand(left: number[], visit: (total: number, deals: number) => void): void {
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

/** The chance that a hand's first two cards are of one rank. */
export function pairChance(stock: Stock): number {
  const size = sizeOf(stock);
  return sizeOf(stock.map((count) => count * (count - 1))) / (size * (size - 1));
}
