import type { Language } from "../../../core/rules/card-names.js";
import { type Cents, formatChips } from "../../../core/wagers/chips.js";
import type { Night } from "../../../core/wagers/night.js";
import { PHRASES } from "../../../present/i18n/languages.js";
import { PAGE_WORDS } from "../../../present/i18n/pages.js";
import { fill } from "../../../present/i18n/pairs.js";
import { schoolWords } from "../../../present/i18n/school.js";
import type { Phrases } from "../../../present/i18n/types.js";

export const language: Language = document.documentElement.lang === "nb" ? "nb" : "en";
export const phrases: Phrases = PHRASES[language];

export type Word = keyof typeof PAGE_WORDS;

export function t(word: Word, ...values: (string | number)[]): string {
  return fill(PAGE_WORDS[word], language, ...values);
}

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

/** The dealer school's words. */
export const s = schoolWords(language);
