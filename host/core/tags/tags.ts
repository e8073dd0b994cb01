import type { Command } from "../dealing/commands.js";
import { DECK, type SuitedCard } from "../rules/card.js";
import { formatLabel } from "../rules/label.js";

/** A deck's number. `any` is for bought cards that have the same codes in every deck. */
export type Deck = number | "any";

export interface CardMeaning {
  readonly deck: Deck;
  readonly card: SuitedCard;
}

/** What a tag stands for. A card has one tag; a command, such as the cut card, may have several. */
export type Meaning = CardMeaning | { readonly command: Command };

/** By code, as `parseUid` gives it. */
export type Tags = ReadonlyMap<string, Meaning>;

export interface TagBook {
  readonly tags: Tags;
  /** The order that the last deck was enrolled in, to resume it by. */
  readonly order: string;
}

export const EMPTY_BOOK: TagBook = { tags: new Map(), order: "bicycle" };

/** `D03AS`, `CUT`, or just `AS` in the deck `any`. */
export function formatMeaning(meaning: Meaning): string {
  if ("command" in meaning) return meaning.command.toUpperCase();
  const { deck, card } = meaning;
  return deck === "any" ? card : formatLabel({ deck, card });
}

/** Whether they are the same face in two decks, as when every deck has the same codes. */
export function isSameFace(one: Meaning, other: Meaning): boolean {
  return "card" in one && "card" in other && one.card === other.card && one.deck !== other.deck;
}

export function tagOf(tags: Tags, { deck, card }: CardMeaning): string | undefined {
  return [...tags].find(([, each]) => "card" in each && each.deck === deck && each.card === card)?.[0];
}

export function cardsOfDeck(tags: Tags, deck: Deck): Set<SuitedCard> {
  return new Set(
    [...tags.values()].flatMap((meaning) =>
      "card" in meaning && meaning.deck === deck ? [meaning.card] : [],
    ),
  );
}

/** The decks that have a tag: the numbered ones in order, and then `any`. */
export function enrolledDecks(tags: Tags): Deck[] {
  const decks = new Set([...tags.values()].flatMap((meaning) => ("card" in meaning ? [meaning.deck] : [])));
  const numbered = [...decks].filter((deck) => deck !== "any").sort((one, other) => one - other);
  return decks.has("any") ? [...numbered, "any"] : numbered;
}

/** Whether a shoe of this many decks has more than were enrolled. A table with no tags reads labels. */
export function hasTooFewDecks(tags: Tags, decksInShoe: number): boolean {
  const decks = enrolledDecks(tags);
  return decks.length > 0 && decks.length < decksInShoe && !decks.includes("any");
}

export function isComplete(tags: Tags, deck: Deck): boolean {
  return cardsOfDeck(tags, deck).size === DECK.length;
}

/** The decks that enrolment can go on with: each unfinished one, then the first unused number. */
export function decksToEnrol(tags: Tags): [Deck, ...Deck[]] {
  const used = enrolledDecks(tags);
  let fresh = 1;
  while (used.includes(fresh)) fresh++;
  const [first = fresh, ...rest] = [...used.filter((deck) => !isComplete(tags, deck)).reverse(), fresh];
  return [first, ...rest];
}
