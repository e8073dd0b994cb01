import { formatCard } from "../rules/card.js";
import type { View } from "../table/view.js";
import { fit, hintRows } from "./fit.js";
import { handRows } from "./hand-rows.js";
import { jobRows } from "./job-rows.js";
import { messagesOf } from "./messages.js";
import { overlayRows } from "./overlay-rows.js";
import type { Phrases } from "./phrases/types.js";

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
  const tall = size.rows > 2;
  if (view.overlay) return [fill(overlayRows(view, view.overlay, phrases, size.columns, tall), size)];
  return (tall ? tallPages : shortPages)(view, phrases, size).map((rows) => fill(rows, size));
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
    const counts = fit(phrases.lcd.counts(view.shoe, view.coupNumber), columns);
    asides.push(view.job ? (hintRows(view.situation, phrases, columns)[1] ?? "") : (echo ?? counts));
  }
  return [...alarms.map((alarm) => page(true, ...alarm)), ...asides.map((aside) => page(false, call, aside))];
}

/** Two rows hold either the hands or a message. The hands come first, unless a message matters more. */
function shortPages(view: View, phrases: Phrases, { columns }: LcdSize): (readonly string[])[] {
  const { alarms, reminders } = messagesOf(view, phrases, columns);
  const [top = "", bottom] = head(view, phrases, columns, true);
  const hands = [top, bottom || callOf(view, phrases, columns)];
  const isNews = view.notice?.code === "cut-card" || view.coup.hands.every((hand) => hand.cards.length === 0);
  return isNews && !view.burn && !view.job
    ? [...alarms, ...reminders, hands]
    : [...alarms, hands, ...reminders];
}

function head(view: View, phrases: Phrases, columns: number, crown: boolean): string[] {
  if (view.job) return jobRows(view.job, phrases, columns);
  if (view.blind) return phrases.lcd.blind.map((wording) => (wording ? fit(wording, columns) : ""));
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
  if (view.burn || view.job)
    return hintRows(view.job ? view.situation : "burning", phrases, columns)[0] ?? "";
  if (view.blind) return "";
  const totals = coup.hands.map((hand) => hand.total);
  if (winner === "tie") return fit(lcd.tie(Math.max(...totals)), columns);
  if (winner)
    return fit(lcd.wins(hands[winner].toUpperCase(), Math.max(...totals), Math.min(...totals)), columns);
  return coup.next && view.ending !== "shuffle"
    ? fit(lcd.cardTo(hands[coup.next].toUpperCase()), columns)
    : "";
}
