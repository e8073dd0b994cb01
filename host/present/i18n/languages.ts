import * as all from "./all.js";
import type { Catalogue } from "./catalogue.js";

export type Language = keyof typeof all;
export type Phrases = Catalogue & { readonly language: Language };

const CATALOGUES: Readonly<Record<Language, Catalogue>> = all;

export const LANGUAGES = Object.keys(CATALOGUES) as [Language, ...Language[]];

export const PHRASES = Object.fromEntries(
  LANGUAGES.map((language) => [language, { ...CATALOGUES[language], language }]),
) as Readonly<Record<Language, Phrases>>;

/** The spellings that any language has for one typed word. */
export function spellingsOf(pick: (phrases: Phrases) => string | undefined): string[] {
  return LANGUAGES.flatMap((language) => pick(PHRASES[language])?.split("|") ?? []);
}

/** The same spellings as a part of a regular expression. */
export function patternOf(pick: (phrases: Phrases) => string): string {
  return `(?:${spellingsOf(pick).join("|")})`;
}
