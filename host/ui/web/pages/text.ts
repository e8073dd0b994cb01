import type { Cents } from "../../../core/wagers/chips.js";
import type { Night } from "../../../core/wagers/schema.js";
import { type Language, PHRASES, type Phrases } from "../../../present/i18n/languages.js";
import { formatChips } from "../../../present/numbers.js";

export const language = document.documentElement.lang as Language;
export const phrases: Phrases = PHRASES[language];
export const { pages: pageText, school: schoolText, coupScreen: screenText, board: boardText } = phrases;

/** The page phrases that take no values. */
export type PlainPhrase = {
  [Key in keyof typeof pageText]: (typeof pageText)[Key] extends string ? Key : never;
}[keyof typeof pageText];

/** With a narrow space between the thousands, which no language can take for a decimal mark. */
export function chipsText(cents: Cents): string {
  return formatChips(cents, language).replace(/\B(?=(\d{3})+\b)(?=\d{3})/g, "\u202f");
}

export function scoreText(scoring: Night["scoring"], amount: number): string {
  return scoring === "points" ? String(amount) : chipsText(amount);
}

/** Has a sign, for people who cannot tell a win from a loss by its colour. */
export function netText(scoring: Night["scoring"], net: number): string {
  if (net < 0) return `−${scoreText(scoring, -net)}`;
  return (net > 0 ? "+" : "") + scoreText(scoring, net);
}

export function percentText(share: number, digits = 1): string {
  return share.toLocaleString(language, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function netClass(net: number): string {
  if (net === 0) return "";
  return net > 0 ? "gain" : "loss";
}
