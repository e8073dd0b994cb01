import { formatCard } from "../rules/card.js";
import { MENU } from "../table/controls.js";
import type { View } from "../table/view.js";
import { fit, hintRows } from "./fit.js";
import { handRows } from "./hand-rows.js";
import { messagesOf } from "./messages.js";
import type { Phrases } from "./phrases.js";

export interface LcdSize {
  readonly columns: number;
  readonly rows: number;
}

export const LCD_SIZES = {
  "20x4": { columns: 20, rows: 4 },
  "16x2": { columns: 16, rows: 2 },
} as const satisfies Record<string, LcdSize>;

/** One screenful: every row, at full width. */
export type Page = readonly string[];

/** What the LCD shows: one page, or several in turn when there is more to say than fits. */
export function pagesOf(view: View, phrases: Phrases, size: LcdSize): Page[] {
  const overlaid = view.situation === "menu" || view.situation === "asking";
  const layOut = overlaid ? overlayPages : size.rows > 2 ? tallPages : shortPages;
  return layOut(view, phrases, size).map((rows) => fill(rows, size));
}

export function stoppedPage(phrases: Phrases, size: LcdSize): Page {
  return fill([fit(phrases.lcd.stopped, size.columns)], size);
}

function fill(text: readonly string[], { columns, rows }: LcdSize): Page {
  return Array.from({ length: rows }, (_, row) => (text[row] ?? "").padEnd(columns));
}

function tallPages(view: View, phrases: Phrases, { columns }: LcdSize): string[][] {
  const { alarms, reminders, echo } = messagesOf(view, phrases, columns);
  const page = (crown: boolean, ...foot: string[]): string[] => [
    ...head(view, phrases, columns, crown),
    ...foot,
  ];
  const call = callOf(view, phrases, columns);
  const asides = reminders.map(([what]) => what);
  if (alarms.length === 0 && asides.length === 0) {
    asides.push(echo ?? fit(phrases.lcd.counts(view.shoe, view.coupNumber), columns));
  }
  return [...alarms.map((alarm) => page(true, ...alarm)), ...asides.map((aside) => page(false, call, aside))];
}

/** Two rows hold either the hands or a message. The hands come first, unless a message matters more. */
function shortPages(view: View, phrases: Phrases, { columns }: LcdSize): (readonly string[])[] {
  const { alarms, reminders } = messagesOf(view, phrases, columns);
  const [top = "", bottom] = head(view, phrases, columns, true);
  const hands = [top, bottom || callOf(view, phrases, columns)];
  const isNews = view.notice?.code === "cut-card" || view.coup.hands.every((hand) => hand.cards.length === 0);
  return isNews && !view.burn ? [...alarms, ...reminders, hands] : [...alarms, hands, ...reminders];
}

function head(view: View, phrases: Phrases, columns: number, crown: boolean): string[] {
  if (!view.burn) return handRows(view, phrases, columns, crown);
  const { owed, last } = view.burn;
  return [
    fit(phrases.lcd.burn(owed), columns),
    last ? fit(phrases.lcd.burned(formatCard(last)), columns) : "",
  ];
}

/** Where the next card goes, or who won. */
function callOf(view: View, phrases: Phrases, columns: number): string {
  const { lcd, hands } = phrases;
  const { coup, winner } = view;
  if (view.burn) return hintRows("burning", phrases, columns)[0] ?? "";
  const totals = coup.hands.map((hand) => hand.total);
  if (winner === "tie") return fit(lcd.tie(Math.max(...totals)), columns);
  if (winner)
    return fit(lcd.wins(hands[winner].toUpperCase(), Math.max(...totals), Math.min(...totals)), columns);
  return coup.next && view.ending !== "shuffle"
    ? fit(lcd.cardTo(hands[coup.next].toUpperCase()), columns)
    : "";
}

function overlayPages(
  { situation, menuItem }: View,
  phrases: Phrases,
  { columns, rows }: LcdSize,
): string[][] {
  const { lcd } = phrases;
  const hints = hintRows(situation, phrases, columns);
  if (!menuItem) return [[fit(lcd.askNew, columns), ...hints]];
  const place = `${MENU.indexOf(menuItem) + 1}/${MENU.length}`;
  const item = (lead: string): string => `${lead} ${fit(lcd.menu[menuItem], columns - lead.length - 1)}`;
  return [rows > 2 ? [`${lcd.menuTitle} ${place}`, item(">"), ...hints] : [item(place), ...hints]];
}
