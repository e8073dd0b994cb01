import * as all from "./all.js";
import type { Catalogue } from "./catalogue.js";

export type Language = keyof typeof all;
export type Phrases = Catalogue & { readonly language: Language };

const CATALOGUES: Readonly<Record<Language, Catalogue>> = all;

export const LANGUAGES = Object.keys(CATALOGUES) as [Language, ...Language[]];

export const PHRASES = Object.fromEntries(
  LANGUAGES.map((language) => [language, { ...CATALOGUES[language], language }]),
) as Readonly<Record<Language, Phrases>>;

/** What a letter outside ASCII becomes when the file was saved as Windows-1252. */
export const LOST_LETTER = "\ufffd";

function withLostLetters(word: string): string {
  return word.replace(/\P{ASCII}/gu, LOST_LETTER);
}

/** The spellings that any language has for one typed word, also with their letters lost. */
export function spellingsOf(pick: (phrases: Phrases) => string | undefined): string[] {
  const words = LANGUAGES.flatMap((language) => pick(PHRASES[language])?.split("|") ?? []);
  return [...new Set([...words, ...words.map(withLostLetters)])];
}

const TYPED_WORDS = JSON.stringify(
  LANGUAGES.map((language) => [PHRASES[language].typed, PHRASES[language].cardNames]),
);
const LOST_WORDS = [...new Set(withLostLetters(TYPED_WORDS).match(/[a-z]*\ufffd[a-z]*/gi))];
const LOST_WORD_OR_MARK = new RegExp([...LOST_WORDS, LOST_LETTER].join("|"), "gi");

/** A lost letter that is in none of Sabot's words was a quote or a space. */
export function spaceOutLostMarks(text: string): string {
  return text.replace(LOST_WORD_OR_MARK, (found) => (found === LOST_LETTER ? " " : found));
}

/** The same spellings as a part of a regular expression. */
export function patternOf(pick: (phrases: Phrases) => string): string {
  return `(?:${spellingsOf(pick).join("|")})`;
}

/** Text that ends where one of those words has its lost letter, as "kl" does for "kløver". */
export const BEFORE_LOST_LETTER = new RegExp(
  `(${LOST_WORDS.flatMap((word) => word.split(LOST_LETTER)[0] || []).join("|")})$`,
  "i",
);
