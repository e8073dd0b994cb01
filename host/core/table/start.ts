import type { HouseRules } from "../config/rules.js";
import { USUAL_HOUSE } from "../config/rules.js";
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
import type { PlainNotice } from "./notices.js";
import { updateNight } from "./requests/pages.js";
import { CLEAR_SENSOR } from "./sources/sensor.js";
import { andThen, DEALING, notify, type Step, type TableState } from "./state.js";

/** What the config and the data folder hold when a table starts. */
export interface Start {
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
  let step = updateNight({ state, events: [{ type: "ready" }, promptFor(dealing.shoe), ...announced] });
  const addNotice = (code: PlainNotice): void => {
    step = andThen(step, (now) => notify(now, { code }));
  };

  const { decks } = from.settings;
  if (from.dealsTags && hasTooFewDecks(state.book.tags, decks)) {
    const enrolled = enrolledDecks(state.book.tags).length;
    step = andThen(step, (now) => notify(now, { code: "few-decks", enrolled, decks }));
  }
  const reason = announced.find((each) => each.type === "closed")?.reason;
  if (reason === "settings-changed" || reason === "replays-differently" || reason === "records-lost")
    addNotice(reason);
  const mistake = mistakeOf(dealing.shoe);
  if (mistake) step = { ...step, events: [...step.events, { type: "mistake", mistake }] };
  if (awaitsCount(dealing.shoe)) step = { ...step, events: [...step.events, { type: "check" }] };
  else if (
    inMidCoup(dealing.shoe) &&
    dealing.shoe.layout.counted === null &&
    !isBehind(dealing.shoe.layout.deal)
  )
    addNotice("check-cards");
  for (const fault of from.newFaults ?? []) step = andThen(step, (now) => raiseDataFault(now, fault));
  return step;
}
