import { MOST_DECKS } from "../../dealing/moves.js";
import { DECK } from "../../rules/card.js";
import { deckOfLabel } from "../../rules/label.js";
import {
  type Enrolment,
  type EnrolmentStep,
  enrolTag,
  enrolThese,
  nextWanted,
  skipCard,
  undoCard,
} from "../../tags/enrolment.js";
import { enrolledDecks, isComplete, isSameFace, type Meaning, type TagBook } from "../../tags/tags.js";
import type { Code } from "../identify.js";
import { cardPicker } from "../menu.js";
import { andThen, DEALING, noEvents, notify, type Step, type TableState } from "../state.js";
import { continueJob, jobRules } from "./job.js";
import type { ActivityOf } from "./rules.js";

export const ENROLLING_RULES = jobRules<ActivityOf<"enrolling">>({
  situation: () => "enrolling",

  read: (state, { enrolment }, code) => {
    // A command's tag is not obeyed here: it is a tag like any other, and is taken.
    if (!code.uid) return code.type === "command" ? undefined : refuseCode(state, code);
    // It may as well be a new code that differs from an enrolled one only in Y and Z.
    if (code.byOtherLayout) return notify(state, { code: "unknown-card", text: code.uid, cause: "layout" });
    const enrolled = enrolTag(enrolment, state.book.tags, code.uid);
    if (!enrolled) return noEvents(state);
    if ("tags" in enrolled) return continueEnrolment(state, enrolled, true);
    const { taken: meaning } = enrolled;
    const wanted = nextWanted(enrolment);
    if (wanted && isSameFace(meaning, wanted))
      return notify(state, { code: "tag-taken", meaning, mayBeShared: true });
    return notify(state, { code: "tag-taken", meaning });
  },

  press: (state, { enrolment }, action) => {
    if (action === "skip") return continueEnrolment(state, skipCard(enrolment, state.book.tags));
    if (action === "undo") return continueEnrolment(state, undoCard(enrolment, state.book.tags));
    return action === "finish" ? finishEnrolment(state, enrolment) : noEvents(state);
  },

  view: ({ enrolment }, common) => {
    const { deck, wanted, answers } = enrolment;
    // A deck that is resumed counts its earlier cards too.
    const total = deck === null ? wanted.length : DECK.length;
    const done = total - wanted.length + answers.length;
    // An enrolment ends when nothing more is wanted, so there always is a next one.
    return { ...common, activity: "enrolling", next: nextWanted(enrolment) as Meaning, done, total };
  },
});

export const FINDING_RULES = jobRules<ActivityOf<"finding">>({
  situation: () => "finding",

  read: (state, _job, code) => {
    if (code.type === "command") return undefined;
    if (code.type === "unknown" && code.uid)
      return notify(state, { code: "unknown-card", text: code.uid, cause: code.cause });
    if (code.type === "unknown" || !(code.tag || code.uid)) return refuseCode(state, code);
    const enrolment = enrolThese([{ deck: code.tag ? deckOfLabel(code.tag) : "any", card: code.card }]);
    return continueEnrolment(state, { enrolment, tags: state.book.tags }, true);
  },

  press: (state, _job, action) => {
    if (action === "finish") return finishEnrolment(state, enrolThese([]));
    if (action !== "pick-card") return noEvents(state);
    return noEvents({
      ...state,
      notice: null,
      activity: { type: "dealing", overlay: cardPicker(state.book) },
    });
  },

  view: (_job, common) => ({ ...common, activity: "finding" }),
});

function refuseCode(state: TableState, code: Code): Step {
  if (code.type !== "unknown" || !code.cause) return notify(state, { code: "not-a-tag" });
  return notify(state, { code: "unknown-card", text: code.text, cause: code.cause });
}

/** Saves the tags, and asks for the next one or ends. */
export function continueEnrolment(state: TableState, { enrolment, tags }: EnrolmentStep, read = false): Step {
  const saved = withBook(state, { ...state.book, tags });
  const step = andThen(saved, (now) => continueJob(now, { type: "enrolling", enrolment }, read));
  return nextWanted(enrolment) ? step : andThen(step, (now) => finishEnrolment(now, enrolment));
}

function finishEnrolment(state: TableState, enrolment: Enrolment): Step {
  const offer = decksToOffer(state, enrolment);
  const missing = enrolment.wanted.filter((_, index) => !enrolment.answers[index]);
  const count = enrolment.wanted.length - missing.length;
  const activity =
    offer === null
      ? DEALING
      : ({ type: "dealing", overlay: { type: "decks-question", decks: offer } } as const);
  return notify({ ...state, activity }, { code: "enrolled", count, missing, offer });
}

/** After a whole deck, the table offers to play with as many decks as are complete. */
function decksToOffer({ book: { tags }, dealing }: TableState, { deck }: Enrolment): number | null {
  if (deck === null || !isComplete(tags, deck) || enrolledDecks(tags).includes("any")) return null;
  const decks = Math.min(MOST_DECKS, enrolledDecks(tags).filter((each) => isComplete(tags, each)).length);
  return decks === dealing.settings.decks ? null : decks;
}

export function withBook(state: TableState, book: TagBook): Step {
  const same = book.tags === state.book.tags && book.order === state.book.order;
  return same ? noEvents(state) : { state: { ...state, book }, events: [{ type: "save-tags", book }] };
}
