import type { Command } from "../dealing/moves.js";
import { type Card, DECK } from "../rules/card.js";
import { type DeckCard, formatLabel } from "../rules/label.js";

/** What a tag stands for. A card has one tag; a command, such as the cut card, may have several. */
export type Meaning = DeckCard | { readonly command: Command };

/** By UID, in upper-case hex or decimal digits as the reader gives it. */
export type Tags = ReadonlyMap<string, Meaning>;

export interface TagBook {
  readonly tags: Tags;
  /** The order that the last deck was enrolled in, to resume it by. */
  readonly order: string;
}

export const EMPTY_BOOK: TagBook = { tags: new Map(), order: "bicycle" };

/** `D03AS` or `CUT`. */
export function formatMeaning(meaning: Meaning): string {
  return "card" in meaning ? formatLabel(meaning) : meaning.command.toUpperCase();
}

/** Reads a UID of 3 to 10 bytes, with or without colons, spaces, dashes and `0x`. */
export function parseUid(text: string): string | undefined {
  const groups = text
    .trim()
    .toUpperCase()
    .split(/[\s:-]+/)
    .map((group) => group.replace(/^0X/, ""));
  // Tools that print byte by byte often drop a byte's leading zero.
  const bytewise = groups.every((group) => /^[\dA-F]{1,2}$/.test(group));
  const uid = groups.map((group) => (bytewise ? group.padStart(2, "0") : group)).join("");
  return /^(\d{6,20}|([\dA-F]{2}){3,10})$/.test(uid) ? uid : undefined;
}

export function lookUp(tags: Tags, uid: string): Meaning | undefined {
  // A whole file of ten-digit numbers that lost two zeros each looks like one of four-byte UIDs.
  return tags.get(uid) ?? (/^00\d{8}$/.test(uid) ? tags.get(uid.slice(2)) : undefined);
}

export function cardsOfDeck(tags: Tags, deck: number): Set<Card> {
  return new Set(
    [...tags.values()].flatMap((meaning) =>
      "card" in meaning && meaning.deck === deck ? [meaning.card] : [],
    ),
  );
}

/** The numbers of the decks that have any tag, in order. */
export function deckNumbers(tags: Tags): number[] {
  const decks = [...tags.values()].flatMap((meaning) => ("card" in meaning ? [meaning.deck] : []));
  return [...new Set(decks)].sort((one, other) => one - other);
}

export function isComplete(tags: Tags, deck: number): boolean {
  return cardsOfDeck(tags, deck).size === DECK.length;
}

/** The decks that enrolment can go on with: each unfinished one, then the first unused number. */
export function decksToEnrol(tags: Tags): [number, ...number[]] {
  const used = deckNumbers(tags);
  let fresh = 1;
  while (used.includes(fresh)) fresh++;
  const [first = fresh, ...rest] = [...used.filter((deck) => !isComplete(tags, deck)).reverse(), fresh];
  return [first, ...rest];
}
