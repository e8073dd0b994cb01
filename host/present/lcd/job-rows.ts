import { formatCard } from "../../core/rules/card.js";
import type { JobView } from "../../core/table/view.js";
import { shortItem } from "../card-lists.js";
import type { Phrases } from "../i18n/languages.js";
import { fit } from "./fit.js";

/** Two rows on the job in hand: what to pass, and how far it has come. */
export function jobRows(job: JobView, { cards }: Phrases, columns: number): [string, string] {
  const [what, progress] = rowsOf(job, cards, columns);
  return [what, job.again ? fit(cards.lcd.again, columns) : progress];
}

function rowsOf(job: JobView, cards: Phrases["cards"], columns: number): [string, string] {
  const { lcd } = cards;
  if (job.type === "find") return [fit(lcd.find, columns), ""];
  if (job.type === "check") {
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
