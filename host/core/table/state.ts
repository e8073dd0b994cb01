import type { HouseRules } from "../config/rules.js";
import type { Deal } from "../dealing/deal.js";
import type { Dealing } from "../dealing/dealing.js";
import type { Drawn } from "../dealing/schema.js";
import type { SuitedCard } from "../rules/card.js";
import type { Translated } from "../rules/translated.js";
import type { DeckCheck } from "../tags/deck-check.js";
import type { Enrolment } from "../tags/enrolment.js";
import type { SuitQuestion } from "../tags/suit-questions.js";
import type { CardMeaning, TagBook } from "../tags/tags.js";
import type { Lesson } from "../training/lessons/lesson.js";
import type { Classroom } from "../training/school/classroom.js";
import type { RefusalCode } from "../wagers/refusal.js";
import type { Night } from "../wagers/schema.js";
import type { Camera } from "./camera/sighting.js";
import type { DataFault } from "./data-fault.js";
import type { Press } from "./dealer/controls.js";
import type { Menu } from "./dealer/menu.js";
import type { TableEvent } from "./events.js";
import type { Device, Hotspot, TableKeys } from "./inputs.js";
import { isWarning, type Notice } from "./notices.js";

/** A question or a menu, over the hands. Any card from the shoe closes it and is dealt. */
export type Overlay =
  | { readonly type: "count" | "new-shoe-question" | "shut-down-question" | "address" }
  | { readonly type: "decks-question"; readonly decks: number }
  /** Where a missed card is to go, counted from 1. The next card that is passed by hand goes there. */
  | { readonly type: "gap"; readonly at: number }
  | Menu;

/** Work on the cards themselves. While it lasts, no card is dealt and the coup waits as it is. */
export type Job = (
  | { readonly type: "enrolling"; readonly enrolment: Enrolment }
  | { readonly type: "suit-question"; readonly enrolment: Enrolment; readonly question: SuitQuestion }
  /** The dealer chooses whether to enrol one more deck. */
  | { readonly type: "deck-done"; readonly enrolment: Enrolment }
  /** Reading a damaged card's old tag, to learn which card needs a new one. */
  | { readonly type: "finding" }
  | { readonly type: "checking"; readonly check: DeckCheck; readonly justMended?: boolean }
  /** The dealer picks the card that a tag is on. `was` is the card that it named, if the dealer called that wrong. */
  | {
      readonly type: "naming";
      readonly check: DeckCheck;
      readonly uid: string;
      readonly shown: CardMeaning;
      readonly was: SuitedCard | null;
    }
) & {
  /** A tag that may be noise. The job takes it if it is read again. */
  readonly unconfirmed?: string | undefined;
};

/** The one thing that the table is doing. Each has its rules in `activities/`. */
export type Activity =
  | { readonly type: "dealing"; readonly overlay: Overlay | null }
  | { readonly type: "lesson"; readonly lesson: Lesson }
  | Job;

export const DEALING: Activity = { type: "dealing", overlay: null };

export interface Sensor {
  readonly cover: "clear" | "covered" | "stuck";
  /** How long the sensor was covered last time. */
  readonly lastCoverMs: number | null;
  /** The gap before this cover, if only the cover's length can tell whether it was a pip. */
  readonly shortGapMs: number | null;
  readonly switchedOff: boolean;
}

export interface RecentRead extends Drawn {
  readonly at: number;
  /** Set for a label that was read again: how long after the read before. */
  readonly repeatedAfter?: number;
}

export interface TableState {
  readonly activity: Activity;
  readonly dealing: Dealing;
  readonly sensor: Sensor;
  /** Null until a camera reports. */
  readonly camera: Camera | null;
  readonly recentReads: readonly RecentRead[];
  /** The code that a scanner sent last, if it was a command or went to a job. */
  readonly heldCode: { readonly code: string; readonly at: number } | null;
  /** The number on display, while the dealer picks a count that has no button of its own. */
  readonly pickedCount: number | null;
  /** The last press, if it opened or answered the count. */
  readonly pressAtCount: { readonly press: Press; readonly at: number } | null;
  /** A casino shoe has reported its cut card. */
  readonly isCutReported: boolean;
  readonly notice: Notice | null;
  readonly unseenFaults: readonly DataFault[];
  /** A device is absent until it first reports. */
  readonly online: { readonly [device in Device]?: boolean };
  readonly logging: boolean;
  /** The keys of the config's `table` section that are set, in the file or since the start. */
  readonly given: Partial<TableKeys>;
  readonly book: TagBook;
  readonly house: HouseRules;
  readonly night: Night;
  readonly classroom: Classroom;
  readonly pagesUrl: string | null;
  readonly hotspot?: Hotspot | undefined;
  /** The process ends after this many more results. */
  readonly coupsToDeal: number | null;
}

export interface Step {
  readonly state: TableState;
  readonly events: readonly TableEvent[];
}

export function noEvents(state: TableState): Step {
  return { state, events: [] };
}

/** Joins a step and the one that follows it. */
export function andThen(first: Step, next: (state: TableState) => Step): Step {
  const second = next(first.state);
  return { state: second.state, events: [...first.events, ...second.events] };
}

/** A warning closes an overlay that would hide it. The count and the gap leave room for one. */
export function notify(
  state: TableState,
  notice: Notice,
  events: readonly TableEvent[] = [],
  detail?: Translated,
): Step {
  const type = overlayOf(state)?.type;
  const shown = isWarning(notice) && type !== "count" && type !== "gap" ? closeOverlay(state) : state;
  return { state: { ...shown, notice }, events: [...events, { type: "notice", notice, detail }] };
}

/** Ends a step with a notice. */
export function thenNotify({ state, events }: Step, notice: Notice): Step {
  return notify(state, notice, events);
}

export function refuseInput(state: TableState, refused: RefusalCode): Step {
  return { state, events: [{ type: "refused", refused }] };
}

export function overlayOf({ activity }: TableState): Overlay | null {
  return activity.type === "dealing" ? activity.overlay : null;
}

export function showOverlay(state: TableState, overlay: Overlay | null): Step {
  return noEvents({ ...state, activity: { type: "dealing", overlay }, notice: null });
}

export function closeOverlay(state: TableState): TableState {
  return overlayOf(state) ? { ...state, activity: DEALING } : state;
}

/** A notice that closes any overlay, also the count and the gap. */
export function closeOverlayAndNotify(state: TableState, notice: Notice, detail?: Translated): Step {
  return notify(closeOverlay(state), notice, [], detail);
}

export function lessonAtTable({ activity }: TableState): Lesson | null {
  return activity.type === "lesson" ? activity.lesson : null;
}

/** The cards on the table now. During a lesson they are the trainee's, and the shoe's wait as they are. */
export function dealAtTable(state: TableState): Deal {
  return lessonAtTable(state)?.deal ?? state.dealing.shoe.layout.deal;
}

export function isJob(activity: Activity): activity is Job {
  return activity.type !== "dealing" && activity.type !== "lesson";
}

/** Whether a rank alone is a card now. Enrolment and lessons always need the suit. */
export function takesRanks({ activity, dealing }: TableState): boolean {
  return activity.type === "dealing" && !dealing.settings.suits;
}
