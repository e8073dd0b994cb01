import type { TableStatus } from "../core/room/schema.js";
import { isFault, type Notice } from "../core/table/notices.js";
import type { Trouble, View } from "../core/table/view/view.js";
import type { Phrases } from "./i18n/languages.js";
import { printable } from "./printable.js";
import { publicPromptOf } from "./prompt.js";
import { noticeMessage, sayMistake } from "./sentences.js";

/** A fault can list any number of cards, and a room refuses a state that is too large. */
const LONGEST_FAULT = 300;

/** The view, as the table tells it to other machines. */
export function statusOf(
  view: View,
  phrases: Phrases,
): Omit<TableStatus, "run" | "virtual" | "pace" | "coups" | "winners"> {
  const { shoe, coupNumber, coup, pagesUrl } = view;
  const lesson = view.activity === "lesson" ? view.lesson : null;
  return {
    shoe,
    coupNumber: lesson ? lesson.coups + Number(!lesson.finished) : coupNumber,
    coup,
    result: view.activity === "dealing" ? view.result : null,
    call: publicPromptOf(view, phrases).call,
    trainee: lesson?.name || null,
    faults: sayFaults(view, phrases).map((fault) => printable(fault, LONGEST_FAULT)),
    url: pagesUrl,
  };
}

function sayFaults(view: View, phrases: Phrases): string[] {
  const faults = view.troubles.map((trouble) => sayTrouble(trouble, phrases));
  if (view.mistake) faults.push(sayMistake(view.mistake, phrases));
  if (view.activity === "lesson" && view.lesson.mistake) faults.push(phrases.room["trainee-mistake"]);
  if (view.notice && isFault(view.notice)) faults.push(sayNotice(view.notice, phrases));
  return [...new Set(faults)];
}

const DEVICES = {
  "reader-offline": "reader",
  "camera-blind": "camera",
  "panel-offline": "panel",
  "sensor-offline": "sensor",
} as const;

function sayTrouble(trouble: Trouble, phrases: Phrases): string {
  if (trouble === "not-logging") return phrases.say.logging(false);
  if (trouble === "sensor-stuck" || trouble === "sensor-dead") return sayNotice({ code: trouble }, phrases);
  return phrases.say.device(DEVICES[trouble], false);
}

/** What was typed or scanned by mistake could be the PIN or the dealer's link, so it stays at the table. */
function sayNotice(notice: Notice, phrases: Phrases): string {
  return "text" in notice ? phrases.room["unknown-code"] : noticeMessage(notice, phrases).say;
}
