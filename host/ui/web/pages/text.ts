import type { Cents } from "../../../core/wagers/chips.js";
import type { Night } from "../../../core/wagers/night.js";
import { type Language, PHRASES, type Phrases } from "../../../present/i18n/languages.js";
import { formatChips } from "../../../present/numbers.js";

export const language = document.documentElement.lang as Language;
export const phrases: Phrases = PHRASES[language];
export const { pages: pageText, school: schoolText } = phrases;

/** The page phrases that take no values. */
export type Word = {
  [Key in keyof typeof pageText]: (typeof pageText)[Key] extends string ? Key : never;
}[keyof typeof pageText];

export function chipsText(cents: Cents): string {
  return formatChips(cents, language).replace(/\B(?=(\d{3})+\b)(?=\d{3})/g, "\u202f");
}

export function scoreText(scoring: Night["scoring"], amount: number): string {
  return scoring === "points" ? String(amount) : chipsText(amount);
}

/** With its sign, so that colour is not all that tells a win from a loss. */
export function netText(scoring: Night["scoring"], net: number): string {
  return (net > 0 ? "+" : net < 0 ? "−" : "") + scoreText(scoring, Math.abs(net));
}

export function percentText(share: number, digits = 1): string {
  return share.toLocaleString(language, {
    style: "percent",
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function toneOf(net: number): string {
  return net > 0 ? "gain" : net < 0 ? "loss" : "";
}
