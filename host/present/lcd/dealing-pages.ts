import { formatCard } from "../../core/rules/card.js";
import { mustChoose } from "../../core/rules/coup.js";
import type { DealingView } from "../../core/table/view/view.js";
import type { Phrases } from "../i18n/languages.js";
import { outcomeOf } from "../outcome.js";
import { hintRows, type Row, type Rows } from "./fit.js";
import { lcdText } from "./glyphs.js";
import { handRows, nextCardRow, threeHandsRow } from "./hand-rows.js";
import { messagesOf } from "./messages.js";
import type { LcdSize } from "./sizes.js";

export function dealingPages(view: DealingView, phrases: Phrases, { columns, rows }: LcdSize): Rows[] {
  return (rows > 2 ? tallPages : shortPages)(view, phrases, columns);
}

/** The hands stay on every page, and the rows below them take turns. */
function tallPages(view: DealingView, phrases: Phrases, columns: number): Rows[] {
  const { alarms, reminders, lastAction } = messagesOf(view, phrases, columns);
  const page = (namesWinner: boolean, ...foot: Rows): Rows => [
    ...topRows(view, phrases, { columns, rows: 4 - foot.length }, namesWinner),
    ...foot,
  ];
  const call = callRow(view, phrases, columns);
  const hasThreeHands = view.game === "banque" && !view.burn;
  if (alarms.length > 0 || reminders.length > 0)
    return [
      ...alarms.map((alarm) => page(true, ...alarm)),
      ...reminders.map(([what]) => page(false, hasThreeHands ? "" : call, what)),
    ];
  if (hasThreeHands) return [page(true, lastAction ?? call)];
  return [page(false, call, lastAction ?? spareRow(view, phrases, columns))];
}

/** Who must choose, or else the numbers of the shoe and the coup, and the button for the count. */
function spareRow(view: DealingView, phrases: Phrases, columns: number): Row {
  if (view.chooser) return lcdText(view.chooser).slice(0, columns);
  const counts = phrases.lcd.counts(view.shoe, view.coupNumber);
  const [countKey] = view.situation === "dealing" ? hintRows(view.hints, phrases, columns) : [];
  return countKey ? [...counts.map((each) => `${each}  ${countKey}`), countKey] : counts;
}

/** Two rows hold either the hands or a message. The hands come first, unless a message matters more. */
function shortPages(view: DealingView, phrases: Phrases, columns: number): Rows[] {
  const { alarms, reminders } = messagesOf(view, phrases, columns);
  const call = callRow(view, phrases, columns);
  const [top = "", bottom] = topRows(view, phrases, { columns, rows: 2 }, true);
  const hands = [top, bottom || call];
  if (view.situation === "turning" && view.game !== "banque" && alarms.length === 0)
    return [hands, [call], ...reminders];
  const hasNoCards = view.coup.hands.every((hand) => hand.cards.length === 0);
  const remindersFirst = !view.burn && (view.notice?.code === "cut-card" || hasNoCards);
  return remindersFirst ? [...alarms, ...reminders, hands] : [...alarms, hands, ...reminders];
}

function topRows(view: DealingView, phrases: Phrases, size: LcdSize, namesWinner: boolean): Rows {
  const { lcd } = phrases;
  const { blind, burn, coup } = view;
  if (blind) return lcd.blind;
  if (burn) return [lcd.burn(burn.owed), burn.last ? lcd.burned(formatCard(burn.last)) : ""];
  if (coup.hands.length <= size.rows) return handRows(view, phrases, size.columns, namesWinner);
  return [threeHandsRow(view, phrases), callRow(view, phrases, size.columns)];
}

/** Where the next card goes, or who won. */
function callRow(view: DealingView, phrases: Phrases, columns: number): Row {
  const { lcd, hands, actions } = phrases;
  const { coup, result } = view;
  if (view.blind) return "";
  if (view.burn || view.situation === "turning" || view.situation === "inserting")
    return hintRows(view.hints, phrases, columns)[0] ?? "";
  if (coup.next && mustChoose(coup)) return lcd.choose(hands[coup.next].toUpperCase());
  if (result?.winners) {
    const sides = coup.hands.slice(0, -1);
    return sides.map((hand) => `${hands[hand.name][0]} ${actions[outcomeOf(view, hand) ?? "tie"]}`).join(" ");
  }
  const totals = coup.hands.map((hand) => hand.total ?? 0);
  const [high, low] = [Math.max(...totals), Math.min(...totals)];
  if (result?.winner === "tie") return lcd.tie(high);
  if (result?.winner) return lcd.wins(hands[result.winner].toUpperCase(), high, low);
  if (view.hasBacks && !coup.next) return lcd.hints.turn;
  if (!coup.next || view.ending === "shuffle") return "";
  return nextCardRow(coup, coup.next, phrases, columns);
}
