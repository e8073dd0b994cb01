export const LONGEST_NAME = 20;

/** Invisible, but part of a name: joiners as in Persian and emoji, direction marks, and the letters of a flag. */
const SPELLING_MARKS = /[\u200c\u200e\u200f\u061c\u{e0020}-\u{e007f}]|\u200d/gu;

/** A phone puts these around a name that is copied. One that is not closed would turn the text after it. */
const DIRECTION_BRACKETS = /[\u202a-\u202c\u2066-\u2069]/g;

/** The name with its spacing tidied. Undefined if it is too long, is invisible, or has control characters. */
export function tidyName(typed: string): string | undefined {
  const name = typed.normalize("NFC").replace(DIRECTION_BRACKETS, "").replace(/\s+/g, " ").trim();
  const fits = [...name].length <= LONGEST_NAME && /[\p{L}\p{N}\p{S}]/u.test(comparableName(name));
  return fits && !/\p{C}/u.test(name.replace(SPELLING_MARKS, "")) ? name : undefined;
}

export function isSameName(one: string, other: string): boolean {
  return comparableName(one) === comparableName(other);
}

export function comparableName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, "");
}
