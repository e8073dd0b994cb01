import { type Card, formatCard, rankOf, suitSymbolOf } from "../../core/rules/card.js";
import type { JobView } from "../../core/table/view/view.js";
import { shortItem } from "../cards/card-lists.js";
import { largeRank } from "../cards/large-card.js";
import type { Phrases } from "../i18n/languages.js";
import { fit, hintRows, type Row, type Rows } from "./fit.js";
import { messagesOf } from "./messages.js";
import type { LcdSize } from "./sizes.js";

type JobOf<Name> = Extract<JobView, { activity: Name }>;

/** Two rows say what to pass and how far the job has come. The rest are for buttons and messages. */
export function jobPages(job: JobView, phrases: Phrases, { columns, rows }: LcdSize): Rows[] {
  const [what, progress] = rowsOf(job, phrases, columns);
  const second = job.again ? phrases.cards.lcd.again : progress;
  const hints = hintRows(job.hints, phrases, columns);
  const { alarms, reminders } = messagesOf(job, phrases, columns);
  if (rows === 2) {
    // A question needs its buttons more than it needs a second row.
    const seconds = isQuestion(job) && !job.again ? hints : [second || (hints[0] ?? "")];
    return [...alarms, ...seconds.map((row) => [what, row]), ...reminders];
  }
  const feet = [...alarms, ...reminders.map(([reminder]) => [hints[0] ?? "", reminder])];
  if (feet.length > 0) {
    const pages = feet.map((foot) => [what, second, ...foot]);
    return isQuestion(job) ? [...pages, [what, second, ...hints]] : pages;
  }
  if (job.activity === "checking" && job.last && "card" in job.last && !job.again)
    return [largeCardRows(job, job.last, phrases, columns)];
  return [second || !isQuestion(job) ? [what, second, ...hints] : [what, ...hints]];
}

function isQuestion({ activity }: JobView): boolean {
  return activity === "suit-question" || activity === "deck-done" || activity === "naming";
}

/** The rank, drawn large with the suit's symbol. Beside it are the card, the count and two buttons. */
function largeCardRows(
  { count, hints: keys }: JobOf<"checking">,
  { card, tag }: { readonly card: Card; readonly tag?: string | undefined },
  { proving, buttons, lcd }: Phrases,
  columns: number,
): Rows {
  const hints = keys.map(([press, hint]) => `${buttons[press]}:${lcd.hints[hint].at(-1)}`);
  const beside = [shortItem(tag ?? card), proving.lcd.count(count), ...hints];
  return largeRank(card).map(
    (row, index) =>
      row.replaceAll("#", suitSymbolOf(card)) + (beside[index] ?? "").padStart(columns - row.length),
  );
}

function rowsOf(job: JobView, phrases: Phrases, columns: number): [Row, Row] {
  const { cards, proving } = phrases;
  switch (job.activity) {
    case "enrolling":
      return enrollingRows(job, cards, columns);
    case "suit-question":
      return [proving.lcd.suitQuestion(formatCard(job.named.card)), proving.lcd.look];
    case "deck-done":
      return [proving.lcd.deckDone(cards.deck(job.deck)), ""];
    case "finding":
      return [cards.lcd.find, ""];
    case "checking":
      return checkingRows(job, phrases, columns);
    case "naming":
      return [proving.lcd[job.isGuess ? "guess" : "which"](formatCard(job.shown.card)), ""];
  }
}

function checkingRows({ count, last }: JobOf<"checking">, phrases: Phrases, columns: number): [Row, Row] {
  const { cards, cardNames, buttons, lcd } = phrases;
  if (!last || "code" in last) return [cards.lcd.check(count), last ? "?" : ""];
  const short = shortItem(last.tag ?? last.card);
  const name = cardNames.name(last.card).toUpperCase();
  const shortName = `${cardNames.ranks[rankOf(last.card)]} ${suitSymbolOf(last.card)}`.toUpperCase();
  const wrong = `${buttons.stand}:${lcd.hints.wrong.at(-1)}`;
  return [[`${name} ${short}`, name, shortName], `${count}`.padEnd(columns - wrong.length) + wrong];
}

function enrollingRows(job: JobOf<"enrolling">, cards: Phrases["cards"], columns: number): [Row, Row] {
  const { lcd } = cards;
  const { next, done, total } = job;
  const what = "card" in next ? formatCard(next.card) : cards.paper.commands[next.command].name;
  const place = `${done + 1}/${total}`;
  const subject = "card" in next ? cards.deck(next.deck) : lcd.enrol;
  const width = columns - place.length - 1;
  const withDeck = `${fit(lcd.pass(what), columns)}, ${subject}`;
  const bar = "#".repeat(Math.floor((width * done) / total)).padEnd(width, ".");
  return "card" in next && withDeck.length <= columns
    ? [withDeck, `${bar} ${place}`]
    : [lcd.pass(what), `${subject} ${place}`];
}
