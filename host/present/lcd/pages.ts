import { formatCard } from "../../core/rules/card.js";
import { mustChoose } from "../../core/rules/coup.js";
import type { View } from "../../core/table/view.js";
import type { Phrases } from "../i18n/languages.js";
import { fit, hintRows } from "./fit.js";
import { lcdText } from "./glyphs.js";
import { crowning, handRows, threeHandRows } from "./hand-rows.js";
import { jobRows } from "./job-rows.js";
import { lessonPages } from "./lesson-pages.js";
import { messagesOf } from "./messages.js";
import { overlayRows } from "./overlay-rows.js";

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
  if (view.lesson) return lessonPages(view, view.lesson, phrases, size).map((rows) => fill(rows, size));
  return (tall ? tallPages : shortPages)(view, phrases, size).map((rows) => fill(rows, size));
}

export function stoppedPage({ lcd }: Phrases, size: LcdSize, poweringOff = false): Page {
  return fill(
    (poweringOff ? lcd.shutDown : [lcd.stopped]).map((wording) =>
      wording ? fit(wording, size.columns) : "",
    ),
    size,
  );
}

function fill(text: readonly string[], { columns, rows }: LcdSize): Page {
  return Array.from({ length: rows }, (_, row) => (text[row] ?? "").padEnd(columns));
}

function tallPages(view: View, phrases: Phrases, { columns }: LcdSize): string[][] {
  const { alarms, reminders, echo } = messagesOf(view, phrases, columns);
  const page = (crown: boolean, ...foot: string[]): string[] => [
    ...head(view, phrases, columns, crown, 4 - foot.length),
    ...foot,
  ];
  const call = callOf(view, phrases, columns);
  const asides = reminders.map(([what]) => what);
  if (alarms.length === 0 && asides.length === 0) {
    // Banque's three hands leave one row, and a message that needs more takes its turn with them.
    if (view.game === "banque" && !view.job && !view.burn) return [page(true, echo ?? call)];
    const counts = fit(phrases.lcd.counts(view.shoe, view.coupNumber), columns);
    const chooser = view.chooser && lcdText(view.chooser).slice(0, columns);
    asides.push(
      view.job ? (hintRows(view.situation, phrases, columns)[1] ?? "") : (echo ?? chooser ?? counts),
    );
  }
  const beside = (aside: string): string[] =>
    view.game === "banque" && !view.job && !view.burn ? page(false, "", aside) : page(false, call, aside);
  return [...alarms.map((alarm) => page(true, ...alarm)), ...asides.map(beside)];
}

/** Two rows hold either the hands or a message. The hands come first, unless a message matters more. */
function shortPages(view: View, phrases: Phrases, { columns }: LcdSize): (readonly string[])[] {
  const { alarms, reminders } = messagesOf(view, phrases, columns);
  const [top = "", bottom] = head(view, phrases, columns, true, 2);
  const hands = [top, bottom || callOf(view, phrases, columns)];
  if (view.situation === "turning" && view.game !== "banque" && alarms.length === 0)
    return [hands, [callOf(view, phrases, columns)], ...reminders];
  const isNews = view.notice?.code === "cut-card" || view.coup.hands.every((hand) => hand.cards.length === 0);
  return isNews && !view.burn && !view.job
    ? [...alarms, ...reminders, hands]
    : [...alarms, hands, ...reminders];
}

function head(view: View, phrases: Phrases, columns: number, crown: boolean, rows: number): string[] {
  if (view.job) return jobRows(view.job, phrases, columns);
  if (view.blind) return phrases.lcd.blind.map((wording) => (wording ? fit(wording, columns) : ""));
  if (!view.burn && view.coup.hands.length > rows)
    return threeHandRows(view, phrases, callOf(view, phrases, columns));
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
  const { coup, result } = view;
  if (view.burn || view.job)
    return hintRows(view.job ? view.situation : "burning", phrases, columns)[0] ?? "";
  if (view.blind) return "";
  if (view.situation === "turning") return hintRows("turning", phrases, columns)[0] ?? "";
  if (coup.next && mustChoose(coup)) return fit(lcd.choose(hands[coup.next].toUpperCase()), columns);
  if (result?.winners) {
    return coup.hands
      .slice(0, -1)
      .map((hand) => `${hands[hand.name][0]} ${crowning(view, hand, phrases)}`)
      .join(" ");
  }
  const winner = result?.winner;
  const totals = coup.hands.map((hand) => hand.total ?? 0);
  if (winner === "tie") return fit(lcd.tie(Math.max(...totals)), columns);
  if (winner)
    return fit(lcd.wins(hands[winner].toUpperCase(), Math.max(...totals), Math.min(...totals)), columns);
  return coup.next && view.ending !== "shuffle"
    ? fit(lcd.cardTo(hands[coup.next].toUpperCase()), columns)
    : "";
}
