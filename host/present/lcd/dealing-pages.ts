import { formatCard } from "../../core/rules/card.js";
import { mustChoose } from "../../core/rules/coup.js";
import type { DealingView } from "../../core/table/view/view.js";
import type { Phrases } from "../i18n/languages.js";
import { outcomeOf } from "../outcome.js";
import { fit, hintRows } from "./fit.js";
import { lcdText } from "./glyphs.js";
import { handRows, nextCardRow, threeHandRows } from "./hand-rows.js";
import { messagesOf } from "./messages.js";
import type { LcdSize } from "./sizes.js";

export function dealingPages(view: DealingView, phrases: Phrases, size: LcdSize): (readonly string[])[] {
  return (size.rows > 2 ? tallPages : shortPages)(view, phrases, size.columns);
}

/** The hands stay on every page, and the rows below them take turns. */
function tallPages(view: DealingView, phrases: Phrases, columns: number): string[][] {
  const { alarms, reminders, lastAction } = messagesOf(view, phrases, columns);
  const page = (namesWinner: boolean, ...foot: string[]): string[] => [
    ...topRows(view, phrases, columns, namesWinner, 4 - foot.length),
    ...foot,
  ];
  const call = callRow(view, phrases, columns);
  const hasThreeHands = view.game === "banque" && !view.burn;
  const notes = reminders.map(([what]) => what);
  if (alarms.length === 0 && notes.length === 0) {
    if (hasThreeHands) return [page(true, lastAction ?? call)];
    const counts = fit(phrases.lcd.counts(view.shoe, view.coupNumber), columns);
    const chooser = view.chooser && lcdText(view.chooser).slice(0, columns);
    const [countKey] = view.situation === "dealing" ? hintRows(view.hints, phrases, columns) : [];
    notes.push(
      lastAction ??
        chooser ??
        (countKey
          ? fit(
              [
                `${counts}  ${countKey}`,
                `${fit(phrases.lcd.counts(view.shoe, view.coupNumber), 0)}  ${countKey}`,
                countKey,
              ],
              columns,
            )
          : counts),
    );
  }
  return [
    ...alarms.map((alarm) => page(true, ...alarm)),
    ...notes.map((note) => page(false, hasThreeHands ? "" : call, note)),
  ];
}

/** Two rows hold either the hands or a message. The hands come first, unless a message matters more. */
function shortPages(view: DealingView, phrases: Phrases, columns: number): (readonly string[])[] {
  const { alarms, reminders } = messagesOf(view, phrases, columns);
  const call = callRow(view, phrases, columns);
  const [top = "", bottom] = topRows(view, phrases, columns, true, 2);
  const hands = [top, bottom || call];
  if (view.situation === "turning" && view.game !== "banque" && alarms.length === 0)
    return [hands, [call], ...reminders];
  const hasNoCards = view.coup.hands.every((hand) => hand.cards.length === 0);
  const remindersFirst = !view.burn && (view.notice?.code === "cut-card" || hasNoCards);
  return remindersFirst ? [...alarms, ...reminders, hands] : [...alarms, hands, ...reminders];
}

function topRows(
  view: DealingView,
  phrases: Phrases,
  columns: number,
  namesWinner: boolean,
  rows: number,
): string[] {
  const { lcd } = phrases;
  if (view.blind) return lcd.blind.map((wordings) => fit(wordings, columns));
  if (view.burn) {
    const { owed, last } = view.burn;
    return [fit(lcd.burn(owed), columns), last ? fit(lcd.burned(formatCard(last)), columns) : ""];
  }
  if (view.coup.hands.length > rows) return threeHandRows(view, phrases, callRow(view, phrases, columns));
  return handRows(view, phrases, columns, namesWinner);
}

/** Where the next card goes, or who won. */
function callRow(view: DealingView, phrases: Phrases, columns: number): string {
  const { lcd, hands } = phrases;
  const { coup, result } = view;
  if (view.blind) return "";
  if (view.burn || view.situation === "turning" || view.situation === "inserting")
    return hintRows(view.hints, phrases, columns)[0] ?? "";
  if (coup.next && mustChoose(coup)) return fit(lcd.choose(hands[coup.next].toUpperCase()), columns);
  if (result?.winners) {
    const sides = coup.hands.slice(0, -1);
    return sides
      .map((hand) => `${hands[hand.name][0]} ${phrases.actions[outcomeOf(view, hand) ?? "tie"]}`)
      .join(" ");
  }
  const totals = coup.hands.map((hand) => hand.total ?? 0);
  const [high, low] = [Math.max(...totals), Math.min(...totals)];
  if (result?.winner === "tie") return fit(lcd.tie(high), columns);
  if (result?.winner) return fit(lcd.wins(hands[result.winner].toUpperCase(), high, low), columns);
  if (view.hasBacks && !coup.next) return fit(lcd.hints.turn, columns);
  if (!coup.next || view.ending === "shuffle") return "";
  return nextCardRow(coup, coup.next, phrases, columns);
}
