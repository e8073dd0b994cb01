import type { PublicEvent } from "../../core/table/events.js";
import { isSpoken } from "../../core/table/notices.js";
import { isJobView, type JobView, type View } from "../../core/table/view/view.js";
import { isClean } from "../../core/tags/deck-check.js";
import type { Phrases } from "../i18n/languages.js";
import { speakCalls } from "../school/spoken-calls.js";
import { noticeMessage, sayJob } from "../sentences.js";

/**
 * What is said aloud after this step. It replaces whatever is still being said, so an empty string means silence.
 * Null leaves that alone. `before` is the view of the step before.
 */
export function speechOf(
  view: View,
  events: readonly PublicEvent[],
  phrases: Phrases,
  before?: View,
): string | null {
  // The most urgent comes first, because only one is heard.
  const notice = speakJobNotice(view, events, phrases);
  if (notice !== null) return notice;
  if (isJobView(view) && events.some((event) => event.type === "job")) return wordsForJob(view, phrases);
  return speakCalls(view, events, phrases, before);
}

function speakJobNotice(view: View, events: readonly PublicEvent[], phrases: Phrases): string | null {
  const notice = events.findLast((event) => event.type === "notice")?.notice;
  const { aloud } = phrases.proving;
  if (notice?.code === "deck-checked") return isClean(notice.report) ? aloud.clean : aloud.notClean;
  if (notice?.code === "enrolled") return notice.missing.length === 0 ? aloud.enrolled : aloud.notEnrolled;
  return notice && isJobView(view) && isSpoken(notice) ? noticeMessage(notice, phrases).say : null;
}

/** A dealer passes about one card a second, so what is said for each card is short. */
function wordsForJob(job: JobView, phrases: Phrases): string {
  const { cardNames, proving } = phrases;
  if (job.again) return sayJob(job, phrases);
  if (job.activity === "enrolling" && "card" in job.next)
    return proving.aloud.next(cardNames.name(job.next.card));
  if (job.activity === "checking" && job.last)
    return "card" in job.last ? cardNames.name(job.last.card) : proving.aloud.unknown;
  if (job.activity === "naming" && !job.isGuess) return proving.aloud.which(cardNames.name(job.shown.card));
  return sayJob(job, phrases);
}
