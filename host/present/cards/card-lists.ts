import type { Command } from "../../core/dealing/commands.js";
import { type Card, formatCard } from "../../core/rules/card.js";
import { deckOfLabel } from "../../core/rules/label.js";
import { cardsInOrder } from "../../core/tags/orders.js";
import type { Meaning } from "../../core/tags/tags.js";
import { printable } from "../printable.js";

/** Names an order of the deck. These four cards say more to someone who holds the deck than a name would. */
export function firstOfEachSuit(order: string): Card[] {
  return cardsInOrder(order)?.filter((_, index) => index % 13 === 0) ?? [];
}

/** A face-down card is `##`. */
export function sayCard(card: Card | null): string {
  return card ? formatCard(card) : "##";
}

export function sayCards(cards: readonly (Card | null)[]): string {
  return cards.map(sayCard).join(" ");
}

/** `8♦`, or `8♦+2` for three cards. */
export function firstAndCount([first = null, ...rest]: readonly (Card | null)[]): string {
  return sayCard(first) + (rest.length > 0 ? `+${rest.length}` : "");
}

/** `A♠/3` is deck 3's ace of spades. */
export function shortMeaning(meaning: Meaning, commands: Record<Command, { name: string }>): string {
  if ("command" in meaning) return commands[meaning.command].name;
  return formatCard(meaning.card) + (meaning.deck === "any" ? "" : `/${meaning.deck}`);
}

/** An item of a deck check's report: a face, a label, or a code that is neither. */
export function shortItem(item: string): string {
  const [, deck, face] = /^(D\d\d)?([2-9ATJQK][SHDC])$/.exec(item) ?? [];
  if (!face) return printable(item);
  return formatCard(face as Card) + (deck ? `/${deckOfLabel(deck)}` : "");
}

/** A list as wordings for the LCD: its first six items, and then fewer and fewer. */
export function listWordings(items: readonly string[]): [string, ...string[]] {
  const some = (count: number): string =>
    items.slice(0, count).join(" ") + (count < items.length ? " ..." : "");
  return [some(6), ...[5, 4, 3, 2, 1].map(some), `${some(1).slice(0, 12)}...`];
}
