import { applyDeal, type EvidenceSink } from "../apply-deal.js";
import type { Context } from "../setup.js";
import { type Activity, lessonAtTable } from "../state.js";
import { CHECKING_RULES, NAMING_RULES } from "./checking.js";
import { DEALING_RULES } from "./dealing.js";
import { askingBeforeExamEnds } from "./ending-exam.js";
import { DECK_DONE_RULES, ENROLLING_RULES, FINDING_RULES, SUIT_QUESTION_RULES } from "./enrolling.js";
import { LESSON_RULES, lessonDealer } from "./lesson.js";
import type { ActivityOf, ActivityRules } from "./rules.js";

const RULES: { readonly [Type in Activity["type"]]: ActivityRules<ActivityOf<Type>> } = {
  dealing: DEALING_RULES,
  enrolling: ENROLLING_RULES,
  "suit-question": SUIT_QUESTION_RULES,
  "deck-done": DECK_DONE_RULES,
  finding: FINDING_RULES,
  checking: CHECKING_RULES,
  naming: NAMING_RULES,
  lesson: askingBeforeExamEnds(LESSON_RULES),
};

export function rulesFor(activity: Activity): ActivityRules<Activity> {
  return RULES[activity.type];
}

/** Sends evidence to the deal that is on the table: the lesson's, or else the shoe's. */
export function evidenceSinkFor(context: Context): EvidenceSink {
  return (state, move) => (lessonAtTable(state) ? lessonDealer(context) : applyDeal)(state, move);
}
