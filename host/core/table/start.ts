import type { Settings } from "../dealing/moves.js";
import { resume, type ShoeLog, type UnreadableShoe } from "../dealing/replay.js";
import { inMidCoup } from "../dealing/shoe.js";
import { EMPTY_BOOK, type TagBook } from "../tags/tags.js";
import { type Classroom, classroomOf } from "../training/classroom.js";
import { type HouseRules, type Night, NO_NIGHT, USUAL_HOUSE } from "../wagers/night.js";
import { promptFor } from "./apply-deal.js";
import { BETWEEN_COUPS } from "./casino-shoe.js";
import type { PlainNotice } from "./notices.js";
import { scored } from "./page-requests.js";
import { andThen, notify, type Step, type TableState } from "./state.js";

export interface Start {
  readonly settings: Settings;
  readonly remindSeconds?: number;
  readonly given?: TableState["given"];
  /** The journal's last shoe. */
  readonly log?: ShoeLog | UnreadableShoe | null;
  readonly house?: HouseRules;
  readonly classroom?: Classroom;
  readonly night?: Night;
  /** Whether a record of that night could not be read. */
  readonly nightDamaged?: boolean;
  readonly book?: TagBook;
  readonly readsTags?: boolean;
  readonly virtualShoe?: boolean;
  readonly appliance?: boolean | undefined;
  /** What became of a journal or a tag file that could not be read. */
  readonly journalDamage?: string | null;
  readonly tagDamage?: string | null;
}

export function start({
  settings,
  remindSeconds = 0,
  given = {},
  log = null,
  house = USUAL_HOUSE,
  classroom = classroomOf(),
  night = NO_NIGHT,
  nightDamaged,
  book = EMPTY_BOOK,
  readsTags = true,
  virtualShoe = false,
  appliance = false,
  journalDamage,
  tagDamage,
}: Start): Step {
  const { dealing, announced } = resume(log, settings);
  const state: TableState = {
    dealing,
    notice: null,
    overlay: null,
    online: {},
    logging: true,
    remindSeconds,
    given,
    book,
    readsTags,
    virtualShoe,
    job: null,
    unconfirmed: null,
    following: BETWEEN_COUPS,
    house,
    night,
    classroom,
    clock: 0,
    address: null,
    appliance,
  };
  let step = scored({ state, events: [{ type: "ready" }, promptFor(dealing.shoe), ...announced] });
  const say = (code: PlainNotice, detail?: string): void => {
    step = andThen(step, (now) => notify(now, { code }, [], detail));
  };

  const reason = announced.find((each) => each.type === "closed")?.reason;
  if (reason === "settings-changed" || reason === "replays-differently") say(reason);
  if (inMidCoup(dealing.shoe)) say("check-cards");
  if (journalDamage) say("journal-damaged", journalDamage);
  if (nightDamaged) say("night-damaged");
  if (tagDamage) say("tags-damaged", tagDamage);
  return step;
}
