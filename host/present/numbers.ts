import { type Cents, CHIP } from "../core/wagers/chips.js";

/** With exactly this many decimals, and no mark between thousands. */
export function formatDecimal(value: number, locale: string, digits = 1): string {
  const options = { minimumFractionDigits: digits, maximumFractionDigits: digits, useGrouping: false };
  // Adding 0 turns -0 into 0, which has no sign.
  return (value + 0).toLocaleString(locale, options);
}

/** With as many decimals as it has. */
export function formatNumber(value: number, locale: string): string {
  return value.toLocaleString(locale, { maximumFractionDigits: 20, useGrouping: false });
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
