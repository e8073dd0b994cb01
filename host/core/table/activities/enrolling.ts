import { MOST_DECKS } from "../../dealing/commands.js";
import { DECK, hasSuit } from "../../rules/card.js";
import { deckOfLabel } from "../../rules/label.js";
import {
  addDeck,
  type Enrolment,
  type EnrolmentStep,
  enrolTag,
  enrolThese,
  nextWanted,
  skipCard,
  undoCard,
} from "../../tags/enrolment.js";
import { canUndo, confirmSuit, forgetSuit, hasSuitEnded, questionFor } from "../../tags/suit-questions.js";
import { type CardMeaning, enrolledDecks, isComplete, isSameFace, type Meaning } from "../../tags/tags.js";
import { cardPicker } from "../dealer/menu.js";
import type { Code } from "../sources/identify.js";
import { andThen, noEvents, notify, type Step, showOverlay, type TableState, thenNotify } from "../state.js";
import { continueJob, jobRules, readDuringQuestion } from "./job.js";
import type { ActivityOf } from "./rules.js";

export const ENROLLING_RULES = jobRules<ActivityOf<"enrolling">>({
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
    if (action === "undo" && canUndo(enrolment))
      return continueEnrolment(state, undoCard(enrolment, state.book.tags));
    return action === "finish" ? finishEnrolment(state, enrolment) : noEvents(state);
  },

  progress: ({ enrolment }) => {
    const { deck, wanted, answers } = enrolment;
    // An enrolment ends when nothing more is wanted, so there always is a next one.
    const next = nextWanted(enrolment) as Meaning;
    const left = wanted
      .slice(answers.length)
      .filter((each) => deck === null || deckOf(each) === deckOf(next));
    // Each deck is counted by itself, and one that is resumed counts its earlier cards too.
    const total = deck === null ? wanted.length : DECK.length;
    return { activity: "enrolling", next, done: total - left.length, total };
  },
});

export const SUIT_QUESTION_RULES = jobRules<ActivityOf<"suit-question">>({
  read: (state, { question }, code) => readDuringQuestion(state, code, question.uid),

  press: (state, job, action) => {
    const { enrolment, question } = job;
    const { tags } = state.book;
    if (action === "yes") {
      const withLast = new Map(tags).set(question.uid, question.meaning);
      return continueEnrolment(state, { enrolment: confirmSuit(enrolment), tags: withLast }, true);
    }
    if (action === "no") {
      const earlier = forgetSuit(enrolment, tags);
      const from = nextWanted(earlier.enrolment) as CardMeaning;
      return thenNotify(continueEnrolment(state, earlier), { code: "suit-forgotten", from });
    }
    if (action === "undo") return continueEnrolment(state, undoCard(enrolment, tags));
    // The last card's tag has not been saved, so that card is not done.
    if (action === "finish") return finishEnrolment(state, undoCard(enrolment, tags).enrolment);
    return continueJob(state, job);
  },

  progress: ({ question }) => ({ activity: "suit-question", named: question.meaning }),
});

export const DECK_DONE_RULES = jobRules<ActivityOf<"deck-done">>({
  read: (state, { enrolment }, code) => readDuringQuestion(state, code, enrolment.answers.at(-1)?.uid),

  press: (state, { enrolment }, action) => {
    if (action === "finish") return finishEnrolment(state, enrolment);
    if (action !== "next-deck") return noEvents(state);
    const { tags, order } = state.book;
    return continueEnrolment(state, { enrolment: addDeck(enrolment, tags, order), tags });
  },

  progress: ({ enrolment }) => ({
    activity: "deck-done",
    deck: (enrolment.wanted.at(-1) as CardMeaning).deck,
  }),
});

export const FINDING_RULES = jobRules<ActivityOf<"finding">>({
  read: (state, _job, code) => {
    if (code.type === "command") return undefined;
    if (code.type === "unknown" && code.uid)
      return notify(state, { code: "unknown-card", text: code.uid, cause: code.cause });
    if (code.type === "unknown" || !(code.tag || code.uid) || !hasSuit(code.card))
      return refuseCode(state, code);
    const enrolment = enrolThese([{ deck: code.tag ? deckOfLabel(code.tag) : "any", card: code.card }]);
    return continueEnrolment(state, { enrolment, tags: state.book.tags }, true);
  },

  press: (state, _job, action) => {
    if (action === "finish") return finishEnrolment(state, enrolThese([]));
    return action === "pick-card" ? showOverlay(state, cardPicker(state.book)) : noEvents(state);
  },

  progress: () => ({ activity: "finding" }),
});

function deckOf(meaning: Meaning): CardMeaning["deck"] | null {
  return "card" in meaning ? meaning.deck : null;
}

function refuseCode(state: TableState, code: Code): Step {
  if (code.type !== "unknown" || !code.cause) return notify(state, { code: "not-a-tag" });
  return notify(state, { code: "unknown-card", text: code.text, cause: code.cause });
}

/** Saves the tags. Then it asks about the suit that has ended, or asks for the next tag, or ends. */
export function continueEnrolment(state: TableState, { enrolment, tags }: EnrolmentStep, read = false): Step {
  if (hasSuitEnded(enrolment)) {
    const question = questionFor(enrolment);
    if (!question) return continueEnrolment(state, { enrolment: confirmSuit(enrolment), tags }, read);
    // The suit's last tag is saved only on a yes. So a run that stops now resumes in this suit, and asks again.
    const withoutLast = undoCard(enrolment, tags).tags;
    return continueJob(state, { type: "suit-question", enrolment, question }, { read, tags: withoutLast });
  }
  const isOver = !nextWanted(enrolment);
  if (isOver && enrolment.confirmed)
    return continueJob(state, { type: "deck-done", enrolment }, { read, tags });
  const step = continueJob(state, { type: "enrolling", enrolment }, { read, tags });
  return isOver ? andThen(step, (now) => finishEnrolment(now, enrolment)) : step;
}

function finishEnrolment(state: TableState, enrolment: Enrolment): Step {
  const offer = decksToOffer(state, enrolment);
  const missing = enrolment.wanted.filter((_, index) => !enrolment.answers[index]);
  const count = enrolment.answers.filter((answer) => answer && !answer.isFromEarlierRun).length;
  const asked = showOverlay(state, offer === null ? null : { type: "decks-question", decks: offer });
  return thenNotify(asked, { code: "enrolled", count, missing, offer });
}

/** After a whole deck, the table offers to play with as many decks as are complete. */
function decksToOffer({ book: { tags }, dealing }: TableState, { deck, wanted }: Enrolment): number | null {
  const isAnyWhole = [deck, ...new Set(wanted.map(deckOf))].some((each) => each && isComplete(tags, each));
  if (deck === null || !isAnyWhole || enrolledDecks(tags).includes("any")) return null;
  const decks = Math.min(MOST_DECKS, enrolledDecks(tags).filter((each) => isComplete(tags, each)).length);
  return decks === dealing.settings.decks ? null : decks;
}
