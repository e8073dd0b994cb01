import { addDeck, nextWanted, undoCard } from "../../tags/enrolment.js";
import { confirmSuit, forgetSuit } from "../../tags/suit-questions.js";
import type { CardMeaning } from "../../tags/tags.js";
import { andThen, noEvents, notify } from "../state.js";
import { continueEnrolment, finishEnrolment } from "./enrolling.js";
import { continueJob, jobRules, readDuringQuestion } from "./job.js";
import type { ActivityOf } from "./rules.js";

export const SUIT_QUESTION_RULES = jobRules<ActivityOf<"suit-question">>({
  situation: () => "suit-question",

  read: (state, { question }, code) => readDuringQuestion(state, code, question.uid),

  press: (state, job, action) => {
    const { enrolment, question } = job;
    const { tags } = state.book;
    switch (action) {
      case "yes": {
        const withLast = new Map(tags).set(question.uid, question.meaning);
        return continueEnrolment(state, { enrolment: confirmSuit(enrolment), tags: withLast }, true);
      }
      case "no": {
        const earlier = forgetSuit(enrolment, tags);
        const from = nextWanted(earlier.enrolment) as CardMeaning;
        return andThen(continueEnrolment(state, earlier), (now) =>
          notify(now, { code: "suit-forgotten", from }),
        );
      }
      case "undo":
        return continueEnrolment(state, undoCard(enrolment, tags));
      case "finish":
        // The last card's tag has not been saved, so that card is not done.
        return finishEnrolment(state, undoCard(enrolment, tags).enrolment);
      default:
        return continueJob(state, job);
    }
  },

  view: ({ question }, common) => ({ ...common, activity: "suit-question", named: question.meaning }),
});

export const DECK_DONE_RULES = jobRules<ActivityOf<"deck-done">>({
  situation: () => "deck-done",

  read: (state, { enrolment }, code) => readDuringQuestion(state, code, enrolment.answers.at(-1)?.uid),

  press: (state, { enrolment }, action) => {
    if (action === "finish") return finishEnrolment(state, enrolment);
    if (action !== "next-deck") return noEvents(state);
    const { tags, order } = state.book;
    return continueEnrolment(state, { enrolment: addDeck(enrolment, tags, order), tags });
  },

  view: ({ enrolment }, common) => ({
    ...common,
    activity: "deck-done",
    deck: (enrolment.wanted.at(-1) as CardMeaning).deck,
  }),
});
