/** Whole hundredths of a play chip. */
export type Cents = number;

export const CHIP: Cents = 100;
/** The most in one stake, buy-in or bank. It keeps every sum far below 2^53. */
const MOST_CHIPS: Cents = 1_000_000 * CHIP;

/** Reads `47.5` or `47,50`. `1,000` and `1.234` could be either of two amounts, and are refused. */
export function parseChips(text: string): Cents | undefined {
  const ungrouped = text
    .normalize("NFKC")
    .trim()
    .replace(/(\d) (?=\d{3})/g, "$1");
  const [, whole, part = ""] = /^(?=.*\d)(\d{0,12})(?:[.,](\d{0,2}))?$/.exec(ungrouped) ?? [];
  return whole === undefined ? undefined : Number(whole) * CHIP + Number(part.padEnd(2, "0"));
}

export function roundDown(amount: Cents, chip: Cents): Cents {
  return Math.floor(amount / chip) * chip;
}

/** To the nearest whole number of these chips. Exactly half a chip goes to the house. */
export function roundToChip(amount: Cents, chip: Cents): Cents {
  return roundDown(amount + Math.floor((chip - 1) / 2), chip);
}

export function sumOf<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((sum, item) => sum + amount(item), 0);
}

export function isAmount(amount: Cents): boolean {
  return Number.isInteger(amount) && amount > 0 && amount <= MOST_CHIPS;
}
