import type { TakenBack } from "../dealing/announcements.js";
import type { Repair } from "../dealing/commands.js";
import type { Dispute } from "../dealing/schema.js";
import type { Card } from "../rules/card.js";
import { type DeckReport, isClean } from "../tags/deck-check.js";
import type { CardMeaning, Meaning } from "../tags/tags.js";
import type { verdictOf } from "../training/school/school.js";
import type { MisreadCause } from "./inputs.js";

/**
 * An echo confirms what the dealer did. A warning asks something of the dealer, and sounds. A fault is a
 * warning that something has gone wrong, and lights the alert lamp too.
 */
type Severity = "echo" | "warning" | "fault";

/** The voice says it during work on the cards. Its sentence must hold no codes, which a voice would spell out. */
const SPOKEN = true;

/** `Fields` are what its phrase is given. */
type Alert<Fields> = { severity: Severity; isSpoken: boolean; fields?: Fields };

function alert<Fields = unknown>(severity: Severity, isSpoken = false): Alert<Fields> {
  return { severity, isSpoken };
}

const NOTICES = {
  repaired: alert<{ repair: Repair; card: TakenBack }>("echo"),
  "nothing-to-repair": alert("echo"),
  "counted-already": alert("echo"),
  "nothing-to-count": alert("warning"),
  "count-first": alert("warning"),
  "not-graded": alert("warning"),
  "not-checked": alert("fault"),
  "new-shoe": alert("echo"),
  "cut-card": alert("echo"),
  "decks-set": alert<{ decks: number }>("echo"),
  "rules-set": alert("echo"),
  amended: alert("echo"),
  address: alert<{ url: string }>("echo"),
  "shutting-down": alert("echo"),
  "not-shut-down": alert("fault"),
  "lesson-over": alert<{ right: number; asked: number; verdict: ReturnType<typeof verdictOf> | null }>(
    "echo",
  ),
  stacked: alert("echo"),
  "no-lesson": alert("warning"),
  "decks-not-set": alert("warning"),
  "not-that-card": alert("fault"),
  "no-choice": alert("fault"),
  "night-damaged": alert("fault"),
  enrolled: alert<{ count: number; missing: readonly Meaning[]; offer: number | null }>("echo"),
  "suit-forgotten": alert<{ from: CardMeaning }>("echo", SPOKEN),
  /** `untagged` is a card that the mending has left with no tag. */
  "tag-mended": alert<{ meaning: CardMeaning; untagged: CardMeaning | null }>("echo", SPOKEN),
  "answer-first": alert("warning", SPOKEN),
  "cannot-mend": alert("warning", SPOKEN),
  "deck-checked": alert<{ report: DeckReport }>("echo"),
  "check-cards": alert("warning"),
  "pass-again": alert("warning"),
  inserted: alert<{ at: number }>("echo"),
  "not-inserted": alert("fault"),
  "place-removed": alert("echo"),
  "sensor-on": alert("echo"),
  "sensor-off": alert("warning"),
  "sensor-stuck": alert("fault"),
  "sensor-dead": alert("fault"),
  "extras-burned": alert<{ cards: readonly (Card | null)[] }>("warning"),
  "no-read": alert("warning", SPOKEN),
  reminder: alert("warning"),
  "few-decks": alert<{ enrolled: number; decks: number }>("warning"),
  "settings-changed": alert("warning"),
  "replays-differently": alert("warning"),
  "values-withheld": alert("echo"),
  "unknown-card": alert<{ text: string; cause?: MisreadCause }>("fault"),
  "garbled-read": alert<{ wrongBaud?: boolean }>("fault", SPOKEN),
  "reader-alarm": alert<{ text: string }>("fault"),
  collision: alert("fault", SPOKEN),
  /** `mayBeShared` is true if the tag is the wanted face, but in another deck. */
  "tag-taken": alert<{ meaning: Meaning; mayBeShared?: boolean }>("fault", SPOKEN),
  "not-a-tag": alert("fault"),
  "not-saved": alert("fault", SPOKEN),
  "journal-damaged": alert("fault"),
  "deck-damaged": alert("fault"),
  "pin-damaged": alert("fault"),
  "no-backup": alert("fault"),
  "records-lost": alert("warning"),
  "tags-damaged": alert("fault"),
  overdraw: alert("fault"),
  "shoe-error": alert<{ number: number }>("fault"),
  "card-missed": alert("fault"),
  "result-differs": alert<{ dispute: Dispute }>("fault"),
};

type Code = keyof typeof NOTICES;

type FieldsOf<Each extends Code> = Readonly<NonNullable<(typeof NOTICES)[Each]["fields"]>>;
type PlainNotice = { [Each in Code]: keyof FieldsOf<Each> extends never ? Each : never }[Code];

/** A word to the dealer. It stays until the next move, and never holds up the deal. */
export type Notice =
  | { readonly code: PlainNotice }
  | { [Each in Code]: { readonly code: Each } & FieldsOf<Each> }[Exclude<Code, PlainNotice>];

export function isFault(notice: Notice | null): boolean {
  return notice !== null && NOTICES[notice.code].severity === "fault";
}

export function isWarning(notice: Notice | null): boolean {
  if (notice?.code === "deck-checked") return !isClean(notice.report);
  return notice !== null && NOTICES[notice.code].severity !== "echo";
}

export function isSpoken({ code }: Notice): boolean {
  return NOTICES[code].isSpoken;
}
