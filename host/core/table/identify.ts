import type { Command } from "../dealing/moves.js";
import { formatLabel } from "../rules/label.js";
import { lookUp, type Meaning, parseUid } from "../tags/tags.js";
import { act } from "./activities/dealing.js";
import { jobCard, jobTag } from "./activities/job.js";
import { toDealer, typedInLesson } from "./activities/lesson.js";
import { BUTTONS, effectOf } from "./controls.js";
import type { Reading } from "./inputs.js";
import type { Notice } from "./notices.js";
import { situationOf } from "./situation.js";
import { notify, quiet, type Step, type TableState } from "./state.js";

/** Looks tags up, and gives each card to the job in hand or else to the deal. */
export function read(state: TableState, reading: Exclude<Reading, { type: "shoe-report" }>): Step {
  switch (reading.type) {
    case "card":
      return state.job ? jobCard(state, reading) : toDealer(state, reading);
    case "command":
      return obey(state, reading.command);
    case "tag":
      return readTag(state, reading.uid, reading.unsure ?? false);
    case "tag-confirmed":
      return state.job && state.unconfirmed === reading.uid
        ? readTag(state, reading.uid, false)
        : quiet(state);
    case "collision": {
      // Beside a stranger, such as a bank card, one card of ours still has its place.
      const ours = reading.uids.filter((uid) => meaningOf(state, uid));
      if (state.job || ours.length > 1) return warn(state, { code: "collision" });
      return readTag(state, ours[0] ?? reading.uids[0] ?? "", false);
    }
    case "unknown": {
      const answered = typedInLesson(state, reading.code);
      if (answered) return answered;
      const uid = parseUid(reading.code);
      if (uid && (state.job || meaningOf(state, uid))) return readTag(state, uid, false);
      return state.job
        ? jobCard(state, { code: reading.code })
        : warn(state, { code: "unknown-card", text: reading.code }, reading.detail);
    }
    case "garbled":
      return warn(state, { code: "garbled-read" });
    case "no-read":
      return warn(state, { code: "no-read" });
  }
}

function meaningOf({ book }: TableState, uid: string): Meaning | undefined {
  return lookUp(book.tags, uid);
}

function readTag(state: TableState, uid: string, unsure: boolean): Step {
  const meaning = meaningOf(state, uid);
  const { job } = state;
  if (job && !meaning && unsure && state.unconfirmed !== uid) {
    return { state: { ...state, unconfirmed: uid }, events: [{ type: "job", read: false }] };
  }
  // In enrolment a tag that is a command is still only a tag that is taken.
  if (job?.type === "enrol" || (job && !meaning)) return jobTag({ ...state, unconfirmed: null }, uid);
  if (!meaning) return warn(state, { code: "unknown-card", text: uid });
  // The label stands for the card, so that a tag which is replaced in mid-shoe is still the same card.
  return read(
    state,
    "card" in meaning
      ? { type: "card", card: meaning.card, tag: formatLabel(meaning) }
      : { type: "command", ...meaning },
  );
}

/** A word that is also a button does what that button would. But the word NEW does not ask first. */
function obey(state: TableState, command: Command): Step {
  const button = BUTTONS.find((each) => each === command && (state.job || each !== "new"));
  const effect = button && effectOf(situationOf(state), button);
  return state.job && !effect ? quiet(state) : act(state, effect ?? command);
}

function warn(state: TableState, notice: Notice, detail?: string): Step {
  return notify({ ...state, overlay: null }, notice, [], detail);
}
