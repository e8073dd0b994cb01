import type { Lesson } from "../../training/lessons/lesson.js";
import type { Context } from "../setup.js";
import type { Step, TableState } from "../state.js";
import { continueLesson, endLesson } from "./lesson.js";
import type { ActivityOf, ActivityRules } from "./rules.js";

type LessonRules = ActivityRules<ActivityOf<"lesson">>;

function setAsking(state: TableState, lesson: Lesson, asksToEnd: boolean): Step {
  return continueLesson(state, { ...lesson, asksToEnd }, false);
}

function answerQuestion(state: TableState, lesson: Lesson, isYes: boolean, context: Context): Step {
  return isYes ? endLesson(state, lesson, context) : setAsking(state, lesson, false);
}

/** A long NEW is easy to press by mistake, so it asks before it ends an exam. A card closes the question. */
export function askingBeforeExamEnds(rules: LessonRules): LessonRules {
  return {
    ...rules,

    situation: (state, activity) => (activity.lesson.asksToEnd ? "offer" : rules.situation(state, activity)),

    press: (state, activity, action, context) => {
      const { lesson } = activity;
      if (lesson.asksToEnd) return answerQuestion(state, lesson, action === "accept", context);
      const endsExam = lesson.exam !== null && (action === "end-lesson" || action === "menu");
      return endsExam ? setAsking(state, lesson, true) : rules.press(state, activity, action, context);
    },

    read: (state, activity, read, context) => {
      const { lesson } = activity;
      if (lesson.asksToEnd && read.type === "command")
        return answerQuestion(state, lesson, read.command === "ok", context);
      return rules.read(state, activity, read, context);
    },
  };
}
