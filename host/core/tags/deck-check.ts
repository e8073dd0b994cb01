import type { Drawn } from "../dealing/schema.js";
import { type Card, DECK } from "../rules/card.js";
import { deckOfLabel, formatLabel } from "../rules/label.js";
import type { CardMeaning } from "./tags.js";

/** Twelve decks, with room for mistakes. Reads past this are not counted. */
const MOST_CHECKED = 1000;

/** A card, or a code that is none. */
export type Checked = (Drawn & { readonly uid?: string | undefined }) | { readonly code: string };

export interface DeckCheck {
  /** Null leaves it to the number of cards. */
  readonly decks: number | null;
  readonly seen: readonly Checked[];
  /** Each tag that was taken from a card because it named the wrong one. */
  readonly lifted: readonly { readonly uid: string; readonly was: CardMeaning }[];
}

/** Cards are given by label where the reader can tell which deck they are from, and else by face. */
export interface DeckReport {
  readonly cards: number;
  readonly decks: number;
  readonly missing: readonly string[];
  readonly doubled: readonly string[];
  /** Codes that are no card of ours, and strays from other decks. */
  readonly foreign: readonly string[];
  /** Cards that mending has left with no tag. Absent if there are none. */
  readonly untagged?: readonly string[];
}

function identity(read: Checked | undefined): string | undefined {
  return read && ("code" in read ? read.code : read.tag);
}

export function checkCard(check: DeckCheck, read: Checked): DeckCheck {
  const repeat = identity(read) !== undefined && identity(read) === identity(check.seen.at(-1));
  return repeat || check.seen.length >= MOST_CHECKED ? check : { ...check, seen: [...check.seen, read] };
}

export function reportOn(check: DeckCheck): DeckReport {
  const cards = check.seen.filter((read) => "card" in read);
  const decks = check.decks ?? Math.max(1, Math.round(cards.length / DECK.length));
  const labels = cards.flatMap((read) => read.tag ?? []);
  const sizeOf = (deck: number): number => labels.filter((label) => deckOfLabel(label) === deck).length;
  const ownDecks = [...new Set(labels.map(deckOfLabel))]
    .sort((one, other) => sizeOf(other) - sizeOf(one))
    .slice(0, decks);

  const missing: string[] = [];
  const doubled: string[] = [];
  for (const card of DECK) {
    const copies = cards.filter((read) => read.card === card);
    const tags = copies.flatMap((read) => read.tag ?? []);
    const twice = tags.filter((tag, index) => tags.indexOf(tag) !== index);
    const surplus = copies.length - twice.length - decks;
    const absent = ownDecks
      .map((deck) => formatLabel({ deck, card }))
      .filter((label) => !tags.includes(label));
    doubled.push(...twice, ...repeated(card, surplus));
    missing.push(...repeated(card, -surplus).map((face, index) => absent[index] ?? face));
  }

  const codes = check.seen.flatMap((read) => ("code" in read ? [read.code] : []));
  const strays = labels.filter((label) => !ownDecks.includes(deckOfLabel(label)));
  return { cards: cards.length, decks, missing, doubled, foreign: [...new Set([...strays, ...codes])] };
}

export function isClean({ missing, doubled, foreign, untagged = [] }: DeckReport): boolean {
  return missing.length + doubled.length + foreign.length + untagged.length === 0;
}

function repeated(card: Card, times: number): Card[] {
  return Array<Card>(Math.max(0, times)).fill(card);
}
