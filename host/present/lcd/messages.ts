import type { Mistake } from "../../core/dealing/announcements.js";
import { isWarning } from "../../core/table/notices.js";
import type { View } from "../../core/table/view.js";
import { firstAndCount } from "../card-lists.js";
import type { Phrases } from "../i18n/languages.js";
import type { LcdMessage } from "../i18n/messages.js";
import { wordsFor } from "../sentences.js";
import { fit, hintRows } from "./fit.js";

export type Message = readonly [what: string, cure: string];

export interface Messages {
  /** Mistakes and warnings, which need both their rows. */
  readonly alarms: readonly Message[];
  /** What holds for now and must be seen, on any LCD. */
  readonly reminders: readonly Message[];
  /** What the dealer just did. It is shown only where there is a row to spare. */
  readonly echo: string | null;
}

export function messagesOf(view: View, phrases: Phrases, columns: number): Messages {
  const { lcd } = phrases;
  const { notice, situation } = view;
  const { mistake = null, ending = null } = view.activity === "dealing" ? view : {};
  const plain = ([what = [], cure]: LcdMessage): Message => [
    fit(what, columns),
    cure ? fit(cure, columns) : "",
  ];
  const [hints = ""] = hintRows(situation, phrases, columns);

  const told = notice ? wordsFor(notice, phrases).lcd : [];
  const needsRows = isWarning(notice) || told.some(([, cure]) => cure);
  const warnings = needsRows ? [...told] : [];
  if (mistake) warnings.push(tellMistake(mistake, phrases));
  const alarms = warnings.map(([what = [], cure]) => plain([what, cure ?? [hints]]));

  const reminders = view.troubles.map((trouble) => plain(lcd.troubles[trouble]));
  if (situation === "confirm") reminders.push([hints, ""]);
  if (view.betting?.open && view.betting.bank && view.betting.bank.stage !== "held")
    reminders.push(plain([lcd.noBank]));
  if (ending) reminders.push(plain(lcd.endings[ending]));

  return {
    alarms,
    reminders,
    echo: !needsRows && told[0] ? plain(told[0])[0] : null,
  };
}

function tellMistake(mistake: Mistake, { lcd, hands }: Phrases): LcdMessage {
  if (mistake.code === "underdraw") return lcd.underdraw(hands[mistake.hand].toUpperCase());
  if (mistake.code === "early-card") return [lcd.early(hands[mistake.hand].toUpperCase())];
  if (mistake.code === "irregular") {
    const [breach] = mistake.breaches;
    return [breach ? lcd.breach(hands[breach.hand], breach) : lcd.impossible(firstAndCount(mistake.cards))];
  }
  const cards = firstAndCount(mistake.cards);
  return [mistake.code === "overdraw" ? lcd.overdraw(cards) : lcd.impossible(cards)];
}
