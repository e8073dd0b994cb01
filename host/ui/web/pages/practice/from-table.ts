import type { House } from "../../../../core/training/house.js";
import { LANGUAGES, type Language } from "../../../../present/i18n/languages.js";

/** What a table has written into the page, if it was downloaded from one. */
export const fromTable: {
  readonly language: Language;
  readonly house: House;
  readonly url: string | null;
} | null = JSON.parse(document.getElementById("table")?.textContent ?? "null");

const asked =
  new URLSearchParams(location.search).get("language") ?? navigator.language.replace(/^(no|nn)\b/, "nb");

// The page's words are chosen from this when they load.
document.documentElement.lang =
  fromTable?.language ?? LANGUAGES.find((code) => asked.startsWith(code)) ?? "en";
