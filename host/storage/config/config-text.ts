import { LOST_LETTER } from "../../present/i18n/languages.js";
import { InputError } from "../errors.js";
import { readSavedText } from "../files/saved-text.js";

export const MOST_CONFIG_BYTES = 64 * 1024;
/** A quoted value or a comment, which is left alone; or else a space that TOML forbids. */
const QUOTED_OR_ODD_SPACE = /("[^"\n]*"|'[^'\n]*'|#.*)|[^\S\t\r\n]|[\u200b\ufffd]/g;

export function readConfigText(path: string): string {
  return tidyConfigText(readSavedText(path, MOST_CONFIG_BYTES), path);
}

/** A config's text, without the odd spaces and line ends that come from pasting it together. */
export function tidyConfigText(text: string, path: string): string {
  return text.replace(/\r(?!\n)/g, "\n").replace(QUOTED_OR_ODD_SPACE, (_space, kept?: string) => {
    if (kept === undefined) return " ";
    // With a letter lost, a value such as a folder's name would mean something else.
    if (!kept.startsWith("#")) refuseLostLetters(kept, path);
    return kept;
  });
}

export function refuseLostLetters(text: string, path: string): void {
  if (text.includes(LOST_LETTER)) {
    throw new InputError(
      `${path} has letters that are not UTF-8. Open it in an editor and save it as UTF-8.`,
    );
  }
}

/** Errors end up in the system's log, and in what users paste when they ask for help. */
export function hidePassword(text: string): string {
  return text
    .replace(/((?:passw?ord|\bpin\b)(?:\W*?[=:]|(?=\s))).*/i, "$1 ...")
    .replace(/\/\/.*@/, "//...@")
    .replace(/(:\/\/[^?]*)\?.*/, "$1?...");
}
