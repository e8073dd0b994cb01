import type { ShownCoup } from "../core/dealing/layout.js";
import type { Translated } from "../core/rules/translated.js";
import type { PublicEvent } from "../core/table/events.js";
import { isFault, type Notice } from "../core/table/notices.js";
import { isJobView, type JobView, type View } from "../core/table/view/view.js";
import { formatMeaning } from "../core/tags/tags.js";
import { cardToCompare } from "./cards/large-card.js";
import type { Phrases } from "./i18n/languages.js";
import { inLanguage } from "./i18n/problem.js";
import { lessonLines } from "./school/lesson-lines.js";
import { noticeMessage, sayJob, sayMistake } from "./sentences.js";

/** A JSON line. Users' scripts depend on its field names. A line with a `message` is also shown as text. */
export interface Line {
  readonly type: string;
  readonly code?: string;
  readonly message?: string | undefined;
  readonly [field: string]: unknown;
}

export function linesOf(event: PublicEvent, view: View, phrases: Phrases): Line[] {
  const { say } = phrases;
  const messageLine = (fault: boolean, code: string, said: string, detail?: Translated): Line => ({
    type: fault ? "fault" : "notice",
    code,
    message: detail ? `${said} ${inLanguage(detail, phrases.language)}` : said,
  });
  switch (event.type) {
    case "ready":
    case "check":
      return [event];
    case "prompt":
      return [{ type: "prompt", next: event.coup.next, hands: handsOf(event.coup) }];
    case "device": {
      const { device, online, changed, detail } = event;
      const said = say.device(event.isCamera ? "camera" : device, online);
      const { message } = messageLine(!online, device, said, detail);
      return changed || detail ? [{ type: "device", device, online, changed, message }] : [];
    }
    case "mistake": {
      const { mistake } = event;
      return [{ ...messageLine(true, mistake.code, sayMistake(mistake, phrases)), ...mistake }];
    }
    case "placed": {
      const count = view.mistake && "waiting" in view.mistake ? view.mistake.waiting : 0;
      return count > 0 ? [{ ...messageLine(false, "cards-wait", say.slips.waiting(count)), count }] : [];
    }
    case "notice": {
      const { notice, detail } = event;
      const said = noticeMessage(notice, phrases).say;
      return [{ ...messageLine(isFault(notice), notice.code, said, detail), ...fieldsOf(notice) }];
    }
    case "journal": {
      const { logging, detail } = event;
      return [messageLine(!logging, logging ? "logging" : "not-logging", say.logging(logging), detail)];
    }
    case "pages":
      return event.detail ? [messageLine(false, "no-pages", inLanguage(event.detail, phrases.language))] : [];
    case "lesson": {
      if (view.activity !== "lesson") return [];
      const { level, coups, call, loose } = view.lesson;
      const said = lessonLines(view, phrases);
      const message = [...said.teaching, `${said.call} ${said.keys}`.trim()].join("\n");
      return [{ type: "lesson", level, coups, call, hands: handsOf(view.coup), loose, message }];
    }
    case "job":
      return isJobView(view) ? [{ ...progressOf(view), message: sayJob(view, phrases) }] : [];
    default:
      return [];
  }
}

/** Whether the line tells of something that is wrong. */
export function isTrouble(line: Line): boolean {
  return line.type === "fault" || line.online === false;
}

function handsOf({ hands }: ShownCoup): object {
  return Object.fromEntries(hands.map(({ name, cards, total, action }) => [name, { cards, total, action }]));
}

function fieldsOf(notice: Notice): object {
  if (notice.code === "enrolled")
    return { count: notice.count, missing: notice.missing.map(formatMeaning), offer: notice.offer };
  if (notice.code === "lesson-over") return notice;
  if (notice.code === "deck-checked") return notice.report;
  return notice.code === "result-differs" ? notice.dispute : {};
}

function progressOf(job: JobView): Line {
  switch (job.activity) {
    case "enrolling":
      return { type: "enrolling", next: formatMeaning(job.next), done: job.done, total: job.total };
    case "suit-question":
      return { type: "suit-question", card: job.named.card, deck: job.named.deck };
    case "deck-done":
      return { type: "deck-done", deck: job.deck };
    case "finding":
      return { type: "finding" };
    case "checking":
      return { type: "counting", count: job.count, card: cardToCompare(job) ?? undefined };
    case "naming":
      return { type: "naming", card: job.shown.card, deck: job.shown.deck, guess: job.isGuess };
  }
}
