import { type HouseRules, USUAL_HOUSE } from "../config/rules.js";
import { awaitsCount } from "../dealing/check.js";
import { isBehind } from "../dealing/deal.js";
import { mistakeOf } from "../dealing/mistakes.js";
import { type BrokenShoe, resume, type ShoeLog } from "../dealing/replay.js";
import type { Settings } from "../dealing/schema.js";
import { inMidCoup } from "../dealing/shoe.js";
import { EMPTY_BOOK, enrolledDecks, hasTooFewDecks, type TagBook } from "../tags/tags.js";
import { type Classroom, classroomOf } from "../training/school/classroom.js";
import { NO_NIGHT } from "../wagers/night.js";
import type { Night } from "../wagers/schema.js";
import { promptFor } from "./apply-deal.js";
import type { DataFault } from "./data-fault.js";
import { raiseDataFault } from "./dealer/unseen-faults.js";
import { updateNight } from "./requests/pages.js";
import { CLEAR_SENSOR } from "./sources/sensor.js";
import { andThen, DEALING, type Step, type TableState, thenNotify } from "./state.js";

/** What the config and the data folder hold when a table starts. */
interface Start {
  readonly settings: Settings;
  readonly given?: TableState["given"];
  readonly house?: HouseRules;
  /** The journal's last shoe. */
  readonly log?: ShoeLog | BrokenShoe | null;
  readonly classroom?: Classroom | undefined;
  readonly night?: Night;
  readonly book?: TagBook;
  /** Whether the cards will come from a reader that can read those tags. */
  readonly dealsTags?: boolean;
  /** Those from before this start, and those that it has found. */
  readonly unseenFaults?: readonly DataFault[];
  readonly newFaults?: readonly DataFault[];
  readonly coupsToDeal?: number;
}

export function start(from: Start): Step {
  const { dealing, announced } = resume(from.log ?? null, from.settings);
  const state: TableState = {
    activity: DEALING,
    dealing,
    sensor: CLEAR_SENSOR,
    camera: null,
    recentReads: [],
    heldCode: null,
    pickedCount: null,
    pressAtCount: null,
    isCutReported: false,
    notice: null,
    unseenFaults: from.unseenFaults ?? [],
    online: {},
    logging: true,
    given: from.given ?? {},
    book: from.book ?? EMPTY_BOOK,
    house: from.house ?? USUAL_HOUSE,
    night: from.night ?? NO_NIGHT,
    classroom: from.classroom ?? classroomOf(),
    pagesUrl: null,
    coupsToDeal: from.coupsToDeal ?? null,
  };
  const { shoe } = dealing;
  const { decks } = from.settings;
  const { tags } = state.book;
  let step = updateNight({ state, events: [{ type: "ready" }, promptFor(shoe), ...announced] });
  if (from.dealsTags && hasTooFewDecks(tags, decks))
    step = thenNotify(step, { code: "few-decks", enrolled: enrolledDecks(tags).length, decks });
  const reason = announced.find((each) => each.type === "closed")?.reason;
  if (reason && reason !== "finished" && reason !== "dealer") step = thenNotify(step, { code: reason });
  const mistake = mistakeOf(shoe);
  if (mistake) step = { ...step, events: [...step.events, { type: "mistake", mistake }] };
  if (awaitsCount(shoe)) step = { ...step, events: [...step.events, { type: "check" }] };
  else if (inMidCoup(shoe) && shoe.layout.counted === null && !isBehind(shoe.layout.deal))
    step = thenNotify(step, { code: "check-cards" });
  for (const fault of from.newFaults ?? []) step = andThen(step, (now) => raiseDataFault(now, fault));
  return step;
}
