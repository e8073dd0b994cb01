import type { TagBook, Tags } from "../../tags/tags.js";
import { actionOf, BUTTONS, type ButtonAction, type Situation } from "../dealer/controls.js";
import type { Code, Identified } from "../sources/identify.js";
import { type Job, noEvents, notify, type Step, type TableState } from "../state.js";
import type { JobProgress } from "../view/view.js";
import { type ActivityRules, IDLE_SECONDS } from "./rules.js";

/** What sets one job apart from another. */
interface JobParts<Current extends Job> {
  /** Undefined for a command that the job has no use for as a code. It then acts as its button. */
  read(state: TableState, job: Current, code: Code): Step | undefined;
  press(state: TableState, job: Current, action: ButtonAction): Step;
  progress(job: Current): JobProgress;
}

/** Adds what all jobs share: they wait out noise, obey words as buttons, and end when left alone. */
export function jobRules<Current extends Job>(parts: JobParts<Current>): ActivityRules<Current> {
  const readCode = (state: TableState, job: Current, code: Code): Step => {
    const step = parts.read(state, job, code);
    if (step) return step;
    const button = BUTTONS.find((each) => code.type === "command" && each === code.command);
    const action = button && actionOf(situationOf(job), button);
    return action ? parts.press(state, job, action) : noEvents(state);
  };

  const read = (state: TableState, job: Current, read: Identified): Step => {
    if (read.type === "collision") return notify(state, { code: "collision" });
    const isSecondRead = read.uid !== undefined && read.uid === job.unconfirmed;
    if (read.type === "tag-confirmed" && !isSecondRead) return noEvents(state);
    if (read.type === "unknown" && read.unsure && !isSecondRead) {
      const activity = { ...job, unconfirmed: read.uid };
      return { state: { ...state, activity }, events: [{ type: "job", read: false }] };
    }
    const code: Code =
      read.type === "tag-confirmed" ? { type: "unknown", text: read.uid, uid: read.uid } : read;
    const activity = job.unconfirmed ? { ...job, unconfirmed: undefined } : job;
    return readCode({ ...state, activity }, activity, code);
  };

  return {
    situation: (_state, job) => situationOf(job),
    read,
    press: parts.press,
    waits: (_state, job) => ({ job: { seconds: IDLE_SECONDS, subject: job } }),
    timeOut: (state, job, timer) => (timer === "job" ? parts.press(state, job, "finish") : noEvents(state)),
    view: (_state, job, common) => ({ ...common, ...parts.progress(job), again: Boolean(job.unconfirmed) }),
  };
}

function situationOf(job: Job): Situation {
  if (job.type !== "checking") return job.type;
  return job.justMended ? "mended" : "counting";
}

/** No card is taken while a question is open. `inHand` is the tag that it is about, which may be read again. */
export function readDuringQuestion(state: TableState, code: Code, inHand?: string): Step | undefined {
  if (code.type === "command" && !code.uid) return undefined;
  return code.uid && code.uid === inHand ? noEvents(state) : notify(state, { code: "answer-first" });
}

/** The job has begun or moved on, and any `tags` are saved. `read` is true if a card moved it. */
export function continueJob(
  before: TableState,
  job: Job,
  { read = false, tags = before.book.tags }: { read?: boolean; tags?: Tags } = {},
): Step {
  const { state, events } = withBook(before, { ...before.book, tags });
  return { state: { ...state, activity: job, notice: null }, events: [...events, { type: "job", read }] };
}

export function withBook(state: TableState, book: TagBook): Step {
  const same = book.tags === state.book.tags && book.order === state.book.order;
  return same ? noEvents(state) : { state: { ...state, book }, events: [{ type: "save-tags", book }] };
}
