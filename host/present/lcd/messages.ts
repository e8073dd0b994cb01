import type { Mistake } from "../../core/dealing/mistakes.js";
import type { FeltDoubt } from "../../core/table/camera/sighting.js";
import { isFeltDoubt } from "../../core/table/camera/sighting.js";
import { isWarning } from "../../core/table/notices.js";
import type { View } from "../../core/table/view/view.js";
import { firstAndCount } from "../cards/card-lists.js";
import type { Phrases } from "../i18n/languages.js";
import type { LcdMessage } from "../i18n/messages.js";
import { feltMessage, noticeMessage } from "../sentences.js";
import { fit, hintRows } from "./fit.js";

type TwoRows = readonly [what: string, cure: string];

export interface Messages {
  /** Mistakes and warnings, which need both their rows. */
  readonly alarms: readonly TwoRows[];
  /** States that last, such as an offline reader. Every size of LCD shows them. */
  readonly reminders: readonly TwoRows[];
  /** What the dealer just did. It is shown only where there is a row to spare. */
  readonly lastAction: string | null;
}

export function messagesOf(view: View, phrases: Phrases, columns: number): Messages {
  const { lcd } = phrases;
  const { notice, mistake, situation } = view;
  const { ending = null, setAside = [], overlay = null } = view.activity === "dealing" ? view : {};
  const fitRows = ([what = [], cure]: LcdMessage): TwoRows => [
    fit(what, columns),
    cure ? fit(cure, columns) : "",
  ];
  const [hints = ""] = hintRows(view.hints, phrases, columns);

  const noticePages = notice ? noticeMessage(notice, phrases).lcd : [];
  const needsRows = isWarning(notice) || noticePages.some(([, cure]) => cure);
  const warnings = needsRows ? noticePages : [];
  const alarms = warnings.map(([what = [], cure]) => fitRows([what, cure ?? [hints]]));
  if (mistake) {
    const [what = [], cure] = mistakeMessage(mistake, phrases);
    // In a doubt each row of buttons gets a page, so that the dealer sees every answer.
    const rows =
      situation === "doubt" || mistake.code === "misdealt" ? hintRows(view.hints, phrases, columns) : [hints];
    const keys = cure && situation !== "doubt" ? [] : rows.map((row) => [row]);
    alarms.push(...[...(cure ? [cure] : []), ...keys].map((each) => fitRows([what, each])));
  }

  const reminders = view.troubles.map((trouble) => fitRows(lcd.troubles[trouble]));
  if (situation === "result" && hints) reminders.push([hints, ""]);
  if (view.betting?.open && view.betting.bank && view.betting.bank.stage !== "held")
    reminders.push(fitRows([lcd.noBank]));
  if (overlay?.type === "gap") reminders.unshift(fitRows([phrases.lcd.slips.gap, [hints]]));
  if (setAside.length > 0) reminders.push(fitRows(phrases.lcd.slips.setAside(firstAndCount(setAside))));
  if (ending) reminders.push(fitRows(lcd.endings[ending]));

  return {
    alarms,
    reminders,
    lastAction: !needsRows && noticePages[0] ? fitRows(noticePages[0])[0] : null,
  };
}

function mistakeMessage(mistake: Mistake | FeltDoubt, phrases: Phrases): LcdMessage {
  const { lcd, hands } = phrases;
  if (isFeltDoubt(mistake)) return feltMessage(mistake, phrases).lcd[0] ?? [];
  if (mistake.code === "misdealt") return [lcd.count.misdealt];
  if (mistake.code === "count-differs") {
    const asked = mistake.next && lcd.count.pass(hands[mistake.next.hand].toUpperCase(), mistake.next.card);
    if (!asked) return [lcd.count.differs];
    return mistake.isPassing ? [asked] : [lcd.count.differs, asked];
  }
  if (mistake.code === "unread-card") return [lcd.slips.unread(mistake.count)];
  if (mistake.code === "collision") return [lcd.slips.together];
  if (mistake.code === "stray-card") return [lcd.slips.stray(firstAndCount(mistake.cards))];
  if (mistake.code === "underdraw") return lcd.underdraw(hands[mistake.hand].toUpperCase());
  if (mistake.code === "early-card") return [lcd.early(hands[mistake.hand].toUpperCase())];
  if (mistake.code === "irregular") {
    const [breach] = mistake.breaches;
    return [breach ? lcd.breach(hands[breach.hand], breach) : lcd.impossible(firstAndCount(mistake.cards))];
  }
  const cards = firstAndCount(mistake.cards);
  return [mistake.code === "overdraw" ? lcd.overdraw(cards) : lcd.impossible(cards)];
}
