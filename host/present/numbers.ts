import { type Cents, CHIP } from "../core/wagers/chips.js";

/** A formatter is slow to make and large, and `toLocaleString` would make one for each number. */
const formatters = new Map<string, Intl.NumberFormat>();

function formatterFor(locale: string, leastDigits: number, mostDigits: number): Intl.NumberFormat {
  const key = `${locale} ${leastDigits} ${mostDigits}`;
  const options = {
    minimumFractionDigits: leastDigits,
    maximumFractionDigits: mostDigits,
    useGrouping: false,
  };
  const formatter = formatters.get(key) ?? new Intl.NumberFormat(locale, options);
  formatters.set(key, formatter);
  return formatter;
}

/** With exactly this many decimals, and no mark between thousands. */
export function formatDecimal(value: number, locale: string, digits = 1): string {
  // Adding 0 turns -0 into 0, which has no sign.
  return formatterFor(locale, digits, digits).format(value + 0);
}

/** With as many decimals as it has. */
export function formatNumber(value: number, locale: string): string {
  return formatterFor(locale, 0, 20).format(value);
}

/** `35` or `33.25`. */
export function formatChips(cents: Cents, locale = "en"): string {
  return formatDecimal(cents / CHIP, locale, cents % CHIP === 0 ? 0 : 2);
}

export function formatNet(cents: Cents): string {
  return (cents > 0 ? "+" : "") + formatChips(cents);
}

type NounForms = Partial<Record<Intl.LDMLPluralRule, string>> & { readonly other: string };

const pluralRules: Record<string, Intl.PluralRules> = {};

/** A count and the form of its noun that the language asks for. */
export function formatCount(count: number, noun: NounForms, locale: string): string {
  pluralRules[locale] ??= new Intl.PluralRules(locale);
  return `${count} ${noun[pluralRules[locale].select(count)] ?? noun.other}`;
}

/** For a regular English noun: `1 deck`, `2 decks`. */
export function plural(count: number, noun: string): string {
  return formatCount(count, { one: noun, other: `${noun}s` }, "en");
}
