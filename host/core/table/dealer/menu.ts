import { SUITS, type Suit, type SuitedCard } from "../../rules/card.js";
import { type Deck, enrolledDecks, type TagBook } from "../../tags/tags.js";
import type { Level } from "../../training/lessons/lesson.js";

export const DEALING_ITEMS = ["cut", "burn", "void", "redo", "new"] as const;
export const CARD_ITEMS = ["replace", "check", "enrol", "commands"] as const;
type OccasionalItem = "counts" | "train" | "insert" | "sensor-off" | "sensor-on" | "pages" | "shut-down";

/** An item of a submenu also holds the choices that led to it. The display shows its last choice. */
export interface MenuItem {
  readonly top: (typeof DEALING_ITEMS | typeof CARD_ITEMS)[number] | OccasionalItem;
  readonly deck?: Deck;
  readonly order?: string;
  readonly suit?: Suit;
  readonly card?: SuitedCard;
  /** An `id` of 0 is a new trainee. */
  readonly trainee?: { readonly id: number; readonly name: string };
  readonly level?: Level | "exam";
}

export interface Menu {
  readonly type: "menu";
  readonly items: readonly MenuItem[];
  readonly index: number;
}

export function menuOf(items: readonly MenuItem[]): Menu {
  return { type: "menu", items, index: 0 };
}

export function moveInMenu(menu: Menu, by: 1 | -1): Menu {
  return { ...menu, index: (menu.index + by + menu.items.length) % menu.items.length };
}

/** For a card whose old tag is dead: its deck, if there are several, then its suit and rank. */
export function cardPicker(book: TagBook): Menu {
  const decks = enrolledDecks(book.tags);
  if (decks.length > 1) return menuOf(decks.map((deck) => ({ top: "replace", deck })));
  return menuOf(SUITS.map((suit) => ({ top: "replace", deck: decks[0] ?? 1, suit })));
}
