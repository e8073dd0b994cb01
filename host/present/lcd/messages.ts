import { isWarning } from "../../core/table/notices.js";
import type { View } from "../../core/table/view/view.js";
import { firstAndCount } from "../cards/card-lists.js";
import type { Phrases } from "../i18n/languages.js";
import { mistakeMessage } from "../mistakes.js";
import { noticeMessage } from "../sentences.js";
import { fit, hintRows, type Rows } from "./fit.js";

type TwoRows = readonly [what: string, cure: string];

interface Messages {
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
  const fitRows = ([what = "", cure = ""]: Rows): TwoRows => [fit(what, columns), fit(cure, columns)];
  const allHints = hintRows(view.hints, phrases, columns);
  const [hints = ""] = allHints;

  const noticePages = notice ? noticeMessage(notice, phrases).lcd : [];
  const needsRows = isWarning(notice) || noticePages.some(([, cure]) => cure);
  const alarms = needsRows ? noticePages.map(([what = "", cure = hints]) => fitRows([what, cure])) : [];
  if (mistake) {
    const [what = [], cure] = mistakeMessage(mistake, phrases).lcd.flat();
    // In a doubt each row of buttons gets a page, so that the dealer sees every answer.
    const rows = situation === "doubt" || mistake.code === "misdealt" ? allHints : [hints];
    const keys = cure && situation !== "doubt" ? [] : rows;
    alarms.push(...[...(cure ? [cure] : []), ...keys].map((each) => fitRows([what, each])));
  }

  const reminders = view.troubles.map((trouble) => fitRows(lcd.troubles[trouble]));
  if (situation === "result" && hints) reminders.push([hints, ""]);
  if (view.betting?.open && view.betting.bank && view.betting.bank.stage !== "held")
    reminders.push(fitRows([lcd.noBank]));
  if (overlay?.type === "gap") reminders.unshift(fitRows([lcd.slips.gap, hints]));
  if (setAside.length > 0) reminders.push(fitRows(lcd.slips.setAside(firstAndCount(setAside))));
  if (ending) reminders.push(fitRows(lcd.endings[ending]));

  const lastAction = !needsRows && noticePages[0] ? fitRows(noticePages[0])[0] : null;
  return { alarms, reminders, lastAction };
}
