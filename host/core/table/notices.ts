import type { Announcement } from "../dealing/announcements.js";
import type { Dispute } from "../dealing/schema.js";
import type { Card } from "../rules/card.js";
import type { DeckReport } from "../tags/deck-check.js";
import { isClean } from "../tags/deck-check.js";
import type { CardMeaning, Meaning } from "../tags/tags.js";
import type { verdictOf } from "../training/school/school.js";
import type { MisreadCause } from "./inputs.js";

/**
 * An echo confirms what the dealer did. A warning asks something of the dealer, and sounds. A fault is a
 * warning that something has gone wrong, and lights the alert lamp too.
 */
const SEVERITY = {
  repaired: "echo",
  "nothing-to-repair": "echo",
  "counted-already": "echo",
  "nothing-to-count": "warning",
  "count-first": "warning",
  "not-graded": "warning",
  "not-checked": "fault",
  "new-shoe": "echo",
  "cut-card": "echo",
  "decks-set": "echo",
  "rules-set": "echo",
  amended: "echo",
  address: "echo",
  "shutting-down": "echo",
  "not-shut-down": "fault",
  "lesson-over": "echo",
  stacked: "echo",
  "no-lesson": "warning",
  "decks-not-set": "warning",
  "not-that-card": "fault",
  "no-choice": "fault",
  "night-damaged": "fault",
  enrolled: "echo",
  "suit-forgotten": "echo",
  "tag-mended": "echo",
  "answer-first": "warning",
  "cannot-mend": "warning",
  "deck-checked": "echo",
  "check-cards": "warning",
  "pass-again": "warning",
  inserted: "echo",
  "not-inserted": "fault",
  "place-removed": "echo",
  "sensor-on": "echo",
  "sensor-off": "warning",
  "sensor-stuck": "fault",
  "sensor-dead": "fault",
  "extras-burned": "warning",
  "no-read": "warning",
  reminder: "warning",
  "few-decks": "warning",
  "settings-changed": "warning",
  "replays-differently": "warning",
  "values-withheld": "echo",
  "unknown-card": "fault",
  "garbled-read": "fault",
  "reader-alarm": "fault",
  collision: "fault",
  "tag-taken": "fault",
  "not-a-tag": "fault",
  "not-saved": "fault",
  "journal-damaged": "fault",
  "tags-damaged": "fault",
  overdraw: "fault",
  "shoe-error": "fault",
  "card-missed": "fault",
  "result-differs": "fault",
} as const;

type Detailed =
  | { readonly code: "unknown-card"; readonly text: string; readonly cause?: MisreadCause | undefined }
  | { readonly code: "garbled-read"; readonly wrongBaud?: boolean | undefined }
  | { readonly code: "reader-alarm"; readonly text: string }
  | { readonly code: "few-decks"; readonly enrolled: number; readonly decks: number }
  | { readonly code: "extras-burned"; readonly cards: readonly (Card | null)[] }
  | ({ readonly code: "repaired" } & Omit<Extract<Announcement, { type: "repaired" }>, "type">)
  /** `mayBeShared` is true if the tag is the wanted face, but in another deck. */
  | { readonly code: "tag-taken"; readonly meaning: Meaning; readonly mayBeShared?: boolean }
  | {
      readonly code: "enrolled";
      readonly count: number;
      readonly missing: readonly Meaning[];
      readonly offer: number | null;
    }
  | { readonly code: "suit-forgotten"; readonly from: CardMeaning }
  /** `untagged` is a card that the mending has left with no tag. */
  | { readonly code: "tag-mended"; readonly meaning: CardMeaning; readonly untagged: CardMeaning | null }
  | { readonly code: "deck-checked"; readonly report: DeckReport }
  | {
      readonly code: "lesson-over";
      readonly right: number;
      readonly asked: number;
      readonly verdict: ReturnType<typeof verdictOf> | null;
    }
  | { readonly code: "address"; readonly url: string }
  | { readonly code: "inserted"; readonly at: number }
  | { readonly code: "decks-set"; readonly decks: number }
  | { readonly code: "shoe-error"; readonly number: number }
  | { readonly code: "result-differs"; readonly dispute: Dispute };

export type PlainNotice = Exclude<keyof typeof SEVERITY, Detailed["code"]>;

/** A word to the dealer. It stays until the next move, and never holds up the deal. */
export type Notice = Detailed | { readonly code: PlainNotice };

export function isFault(notice: Notice | null): boolean {
  return notice !== null && SEVERITY[notice.code] === "fault";
}

export function isWarning(notice: Notice | null): boolean {
  if (notice?.code === "deck-checked") return !isClean(notice.report);
  return notice !== null && SEVERITY[notice.code] !== "echo";
}
