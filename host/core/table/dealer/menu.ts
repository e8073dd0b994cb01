import { type Command, countCardsOf, NAMED_COMMANDS } from "../../dealing/commands.js";
import type { Dealing } from "../../dealing/dealing.js";
import { lastPlaceToInsert } from "../../dealing/repairs.js";
import { DECK, SUITS, type Suit, type SuitedCard, suitOf } from "../../rules/card.js";
import { ORDERS } from "../../tags/orders.js";
import type { JobRequest } from "../../tags/requests.js";
import { type Deck, decksToEnrol, enrolledDecks, type TagBook } from "../../tags/tags.js";
import { LEVELS, type Level } from "../../training/lessons/lesson.js";
import type { Classroom } from "../../training/school/classroom.js";
import type { TableSetup } from "../setup.js";

const DEALING_ITEMS = ["cut", "burn", "void", "redo", "new"] as const satisfies readonly Command[];
const CARD_ITEMS = ["replace", "check", "enrol", "commands"] as const;

export type TopItem =
  | (typeof DEALING_ITEMS)[number]
  | (typeof CARD_ITEMS)[number]
  | "counts"
  | "train"
  | "insert"
  | "sensor-off"
  | "sensor-on"
  | "pages"
  | "shut-down";

/** An item of a submenu also holds the choices that led to it. The display shows its last choice. */
export interface MenuItem {
  readonly top: TopItem;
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

function menuOf(items: readonly MenuItem[]): Menu {
  return { type: "menu", items, index: 0 };
}

/** What the menus are made from. */
interface Listed {
  readonly dealing: Dealing;
  readonly book: TagBook;
  readonly classroom: Classroom;
  readonly pagesUrl: string | null;
  readonly sensor: { readonly switchedOff: boolean };
}

type Picked =
  | Menu
  | JobRequest
  | { readonly type: "address" | "shut-down-question" }
  | { readonly type: "open-gap" | "switch-sensor" }
  | { readonly type: "command"; readonly command: Command }
  | { readonly type: "lesson"; readonly item: MenuItem };

export function moveInMenu(menu: Menu, by: 1 | -1): Menu {
  return { ...menu, index: (menu.index + by + menu.items.length) % menu.items.length };
}

export function mainMenu({ dealing, pagesUrl, sensor }: Listed, setup: TableSetup): Menu {
  const { readsTags, appliance, sensorWindowMs } = setup;
  const tops: TopItem[] = [...DEALING_ITEMS, ...(readsTags ? CARD_ITEMS : [])];
  if (readsTags && dealing.settings.check !== "none") tops.push("counts");
  if (!dealing.settings.followsShoe) tops.push("train");
  if (lastPlaceToInsert(dealing.shoe) > 0) tops.push("insert");
  if (sensorWindowMs !== null) tops.push(sensor.switchedOff ? "sensor-on" : "sensor-off");
  if (pagesUrl) tops.push("pages");
  if (appliance) tops.push("shut-down");
  return menuOf(tops.map((top) => ({ top })));
}

/** For a card whose old tag is dead: its deck, if there are several, then its suit and rank. */
export function cardPicker(book: TagBook): Menu {
  const decks = enrolledDecks(book.tags);
  if (decks.length > 1) return menuOf(decks.map((deck) => ({ top: "replace", deck })));
  return menuOf(SUITS.map((suit) => ({ top: "replace", deck: decks[0] ?? 1, suit })));
}

/** What the item on display leads to. */
export function pickItem({ items, index }: Menu, { book, classroom, dealing }: Listed): Picked {
  const item = items[index] as MenuItem;
  const { top, deck, order, suit, card } = item;
  const { tags, order: lastOrder } = book;
  switch (top) {
    case "check":
      return { type: "check-deck" };
    case "train": {
      if (item.level) return { type: "lesson", item };
      if (item.trainee) return menuOf([...LEVELS, "exam" as const].map((level) => ({ ...item, level })));
      const trainees = [...classroom.school.trainees, { id: 0, name: "" }];
      return menuOf(trainees.map(({ id, name }) => ({ top, trainee: { id, name } })));
    }
    case "commands":
      return { type: "enrol-these", wanted: NAMED_COMMANDS.map((command) => ({ command })) };
    case "counts":
      return {
        type: "enrol-these",
        wanted: countCardsOf(dealing.settings.game).map((command) => ({ command })),
      };
    case "enrol":
      if (deck === undefined) return menuOf(decksToEnrol(tags).map((each) => ({ top, deck: each })));
      if (order) return { type: "enrol-deck", deck, order, confirm: true };
      return menuOf(
        [...new Set([lastOrder, ...Object.keys(ORDERS)])].map((each) => ({ ...item, order: each })),
      );
    case "replace":
      if (deck === undefined) return { type: "find-card" };
      if (card) return { type: "enrol-these", wanted: [{ deck, card }] };
      if (!suit) return menuOf(SUITS.map((each) => ({ ...item, suit: each })));
      return menuOf(DECK.filter((each) => suitOf(each) === suit).map((each) => ({ ...item, card: each })));
    case "insert":
      return { type: "open-gap" };
    case "sensor-off":
    case "sensor-on":
      return { type: "switch-sensor" };
    case "pages":
      return { type: "address" };
    case "shut-down":
      return { type: "shut-down-question" };
    default:
      return { type: "command", command: top };
  }
}
