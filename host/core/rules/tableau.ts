/** For Banker's totals 0 to 7, the values of Player's third card that Banker draws against. */
const BANKER_DRAWS_AGAINST: readonly (readonly number[])[] = [
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
  [0, 1, 2, 3, 4, 5, 6, 7, 9],
  [2, 3, 4, 5, 6, 7],
  [4, 5, 6, 7],
  [6, 7],
  [],
];

export function playerDraws(total: number): boolean {
  return total <= 5;
}

/** `third` is the value of Player's third card, not Player's new total; null if Player stood. */
export function bankerDraws(total: number, third: number | null): boolean {
  return third === null ? total <= 5 : (BANKER_DRAWS_AGAINST[total]?.includes(third) ?? false);
}
