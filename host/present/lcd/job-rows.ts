import { formatCard } from "../../core/rules/card.js";
import type { JobView } from "../../core/table/view.js";
import { shortItem } from "../card-lists.js";
import type { Phrases } from "../i18n/languages.js";
import { fit, hintRows } from "./fit.js";
import { messagesOf } from "./messages.js";
import type { LcdSize } from "./sizes.js";

/** Two rows say what to pass and how far the job has come. The rest are for buttons and messages. */
export function jobPages(job: JobView, phrases: Phrases, { columns, rows }: LcdSize): (readonly string[])[] {
  const [what, progress] = rowsOf(job, phrases.cards, columns);
  const second = job.again ? fit(phrases.cards.lcd.again, columns) : progress;
  const [hints = "", moreHints = ""] = hintRows(job.situation, phrases, columns);
  const { alarms, reminders } = messagesOf(job, phrases, columns);
  if (rows === 2) return [...alarms, [what, second || hints], ...reminders];
  const feet = [...alarms, ...reminders.map(([reminder]) => [hints, reminder])];
  return (feet.length > 0 ? feet : [[hints, moreHints]]).map((foot) => [what, second, ...foot]);
}

function rowsOf(job: JobView, cards: Phrases["cards"], columns: number): [string, string] {
  const { lcd } = cards;
  if (job.activity === "finding") return [fit(lcd.find, columns), ""];
  if (job.activity === "checking") {
    const { count, last } = job;
    return [
      fit(lcd.check(count), columns),
      last ? shortItem("code" in last ? "?" : (last.tag ?? last.card)) : "",
    ];
  }
  const { next, done, total } = job;
  const what = "card" in next ? formatCard(next.card) : cards.paper.commands[next.command].name;
  const place = `${done + 1}/${total}`;
  const subject = "card" in next ? cards.deck(next.deck) : lcd.enrol;
  const width = columns - place.length - 1;
  const withDeck = `${fit(lcd.pass(what), columns)}, ${subject}`;
  const bar = "#".repeat(Math.floor((width * done) / total)).padEnd(width, ".");
  return "card" in next && withDeck.length <= columns
    ? [withDeck, `${bar} ${place}`]
    : [fit(lcd.pass(what), columns), `${subject} ${place}`];
}
