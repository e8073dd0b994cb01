import { formatCard, SUIT_SYMBOLS } from "../../core/rules/card.js";
import type { MenuItem } from "../../core/table/dealer/menu.js";
import type { Overlay } from "../../core/table/state.js";
import type { View } from "../../core/table/view/view.js";
import { firstOfEachSuit } from "../cards/card-lists.js";
import type { Phrases } from "../i18n/languages.js";
import { longest, type Wordings } from "../i18n/messages.js";
import { addressRows } from "./address-rows.js";
import { fit, hintRows, type Rows } from "./fit.js";
import { lcdText } from "./glyphs.js";
import { messagesOf } from "./messages.js";
import type { LcdSize } from "./sizes.js";

/** A question or a menu, on the whole LCD. */
export function overlayRows(
  { hints: keys, pagesUrl }: View,
  overlay: Overlay,
  phrases: Phrases,
  { columns, rows }: LcdSize,
  pin: string,
): Rows {
  const { lcd } = phrases;
  const hints = hintRows(keys, phrases, columns);
  if (overlay.type === "new-shoe-question") return [lcd.askNew, ...hints];
  if (overlay.type === "shut-down-question") return [lcd.askShutDown, ...hints];
  if (overlay.type === "decks-question") return [phrases.cards.offer(overlay.decks), ...hints];

  if (overlay.type === "address") {
    const [place, port] = addressRows(pagesUrl ?? "", columns);
    return [place, [`${port} PIN ${pin}`.trim(), `${port} ${pin}`]];
  }
  if (overlay.type !== "menu") return hints;
  const item = overlay.items[overlay.index] as MenuItem;
  const place = `${overlay.index + 1}/${overlay.items.length}`;
  const row = (lead: string): string => `${lead} ${fit(wordingOf(item, phrases), columns - lead.length - 1)}`;
  const title =
    item.deck === undefined && !item.trainee
      ? lcd.menuTitle
      : fit(lcd.menu[item.top], columns - place.length - 1);
  return rows > 2
    ? [`${title} ${place}`, row(">"), ...hints]
    : [row(place.length > 3 ? `${overlay.index + 1}.` : place), ...hints];
}

function wordingOf(item: MenuItem, { lcd, cards, school }: Phrases): Wordings {
  const { top, deck, order, suit, card, trainee, level } = item;
  if (level) return [school[level]];
  if (trainee) {
    const name = trainee.id ? lcdText(trainee.name) : school["lcd-new"];
    return [name, name.slice(0, 12), name.slice(0, 11)];
  }
  if (card) return [formatCard(card)];
  if (suit) return [`${SUIT_SYMBOLS[suit]} ${cards.suits[suit]}`];
  if (order) {
    const firsts = firstOfEachSuit(order).map(formatCard);
    return [firsts.join(".. "), firsts.join(" ")];
  }
  return deck === undefined ? lcd.menu[top] : [cards.deck(deck)];
}

/** Every item of the open menu, for a display that has room for them all. */
export function menuLabels(view: View, phrases: Phrases): string[] | undefined {
  const menu = view.activity === "dealing" && view.overlay?.type === "menu" ? view.overlay : undefined;
  return menu?.items.map((item) =>
    item.trainee?.id && !item.level ? item.trainee.name : longest(wordingOf(item, phrases)),
  );
}

/** The count's question shows totals and no cards, so that the dealer counts the felt and not the display. */
export function countPages(view: View, phrases: Phrases, { columns, rows }: LcdSize): Rows[] {
  const words = phrases.lcd.count;
  const { alarms, reminders } = messagesOf({ ...view, mistake: null }, phrases, columns);
  const usual = view.mistake?.code === "overdraw" ? words.extra : words.question;
  const question = view.pickedCount ? words.picked(view.pickedCount) : usual;
  const keys = hintRows(view.hints, phrases, columns);
  const totals = (name: (hand: string) => string, gap: string): string =>
    view.coup.hands
      .flatMap((hand) => (hand.total === null ? [] : [`${name(phrases.hands[hand.name])}${hand.total}`]))
      .join(gap);
  const short = totals((hand) => hand.charAt(0), " ");

  if (rows > 2) {
    const top = [totals((hand) => `${hand.toUpperCase()} `, "  "), short];
    return [keys, ...alarms, ...reminders].map((foot) => [top, question, ...foot]);
  }
  const top = [...question.map((each) => `${short} ${each}`.trim()), ...question];
  // The three usual numbers fit one row only without their colons.
  const each = view.hints.flatMap((hint) => hintRows([hint], phrases, columns));
  const numbers = each.slice(0, 3).join(" ").replaceAll(":", "");
  const feet = view.pickedCount ? keys : [numbers, each.slice(3).join(" ")];
  return [...feet.map((foot) => [top, foot]), ...alarms, ...reminders];
}
