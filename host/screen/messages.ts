import type { Mistake } from "../dealing/announcements.js";
import { type Card, formatCard } from "../rules/card.js";
import { isWarning, type Notice } from "../table/state.js";
import type { View } from "../table/view.js";
import { fit, hintRows } from "./fit.js";
import type { Phrases, Told } from "./phrases.js";
import { printable } from "./printable.js";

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
  const { notice, mistake, situation, ending } = view;
  const plain = ([what, cure]: Told): Message => [fit(what, columns), cure ? fit(cure, columns) : ""];
  const [hints = ""] = hintRows(situation, phrases, columns);

  const warnings: Told[] = [];
  if (notice && isWarning(notice)) warnings.push(tellNotice(notice, phrases));
  if (mistake) warnings.push(tellMistake(mistake, phrases));
  const alarms = warnings.map(([what, cure]) => plain([what, cure ?? [hints]]));

  const reminders = view.troubles.map((trouble) => plain(lcd.troubles[trouble]));
  if (situation === "confirm") reminders.push([hints, ""]);
  if (ending) reminders.push(plain(lcd.endings[ending]));

  return {
    alarms,
    reminders,
    echo: notice && !isWarning(notice) ? plain(tellNotice(notice, phrases))[0] : null,
  };
}

function tellMistake(mistake: Mistake, { lcd, hands }: Phrases): Told {
  if (mistake.code === "underdraw") return lcd.underdraw(hands[mistake.hand].toUpperCase());
  const cards = firstAndCount(mistake.cards);
  return [mistake.code === "overdraw" ? lcd.overdraw(cards) : lcd.impossible(cards)];
}

function firstAndCount([first, ...rest]: readonly Card[]): string {
  return (first ? formatCard(first) : "") + (rest.length > 0 ? `+${rest.length}` : "");
}

function tellNotice(notice: Notice, { lcd }: Phrases): Told {
  if (notice.code === "unknown-card") return lcd.unknown(printable(notice.text));
  if (notice.code === "extras-burned") return lcd.extrasBurned(firstAndCount(notice.cards));
  if (notice.code !== "repaired") return lcd.notices[notice.code];
  if (notice.card === "cut") return [lcd.cutTakenBack];
  return [lcd.repaired[notice.repair](notice.card ? formatCard(notice.card) : "")];
}
