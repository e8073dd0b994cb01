import type { View } from "../../core/table/view/view.js";
import type { Phrases } from "../i18n/languages.js";
import { fit, hintRows } from "./fit.js";
import { messagesOf } from "./messages.js";
import type { LcdSize } from "./sizes.js";

/** The count's question shows totals and no cards, so that the dealer counts the felt and not the display. */
export function countPages(view: View, phrases: Phrases, { columns, rows }: LcdSize): (readonly string[])[] {
  const words = phrases.lcd.count;
  const { alarms, reminders } = messagesOf({ ...view, mistake: null }, phrases, columns);
  const question = view.pickedCount
    ? words.picked(view.pickedCount)
    : view.mistake?.code === "overdraw"
      ? words.extra
      : words.question;
  const keys = hintRows(view.hints, phrases, columns);
  const totals = (name: (hand: string) => string, gap: string): string =>
    view.coup.hands
      .flatMap((hand) => (hand.total === null ? [] : [`${name(phrases.hands[hand.name])}${hand.total}`]))
      .join(gap);
  const short = totals((hand) => hand.charAt(0), " ");

  if (rows > 2) {
    const top = fit([totals((hand) => `${hand.toUpperCase()} `, "  "), short], columns);
    const asked = [top, fit(question, columns), ...keys];
    return [asked, ...[...alarms, ...reminders].map((message) => [...asked.slice(0, 2), ...message])];
  }
  const top = fit([...question.map((each) => `${short} ${each}`.trim()), ...question], columns);
  // The three usual numbers fit one row only without their colons.
  const [first, second, third, ...others] = view.hints.map((hint) =>
    hintRows([hint], phrases, columns).join(),
  );
  const feet = view.pickedCount
    ? keys
    : [`${first} ${second} ${third}`.replaceAll(":", ""), fit([others.join(" ")], columns)];
  return [...feet.map((foot) => [top, foot]), ...alarms, ...reminders];
}
