import type { Translated } from "../../core/rules/translated.js";
import { LANGUAGES, type Language, PHRASES, type Phrases } from "./languages.js";

type Wording = (problems: Phrases["problems"], phrases: Phrases) => string;

export function translate(wording: Wording): Translated {
  return Object.fromEntries(
    LANGUAGES.map((language) => [language, wording(PHRASES[language].problems, PHRASES[language])]),
  ) as Translated;
}

export function inLanguage(text: Translated, language: Language): string {
  return text[language] ?? text.en;
}

/** A failure that may reach a page. Its `message` is the English text. */
export class Problem extends Error {
  readonly text: Translated;

  constructor(wording: Wording) {
    const text = translate(wording);
    super(text.en);
    this.text = text;
  }
}

export function textOf(error: unknown): Translated {
  return error instanceof Problem
    ? error.text
    : translate(({ cause }) => `${cause(error).replace(/\.$/, "")}.`);
}

export function joinTexts(...texts: readonly Translated[]): Translated {
  return translate((_, { language }) => texts.map((text) => inLanguage(text, language)).join(" "));
}
