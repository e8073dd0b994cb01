import { countIn } from "../../dealing/commands.js";
import { isBehind, isInDoubt } from "../../dealing/deal.js";
import { doubtOf } from "../../dealing/mistakes.js";
import { withoutDraw } from "../../dealing/shown.js";
import type { Card } from "../../rules/card.js";
import type { Ask } from "../../training/drills/all.js";
import { readAnswer } from "../../training/drills/questions.js";
import { applyLessonInput, type LessonInput } from "../../training/lessons/input.js";
import { dueCallOf, type Lesson, questionOf } from "../../training/lessons/lesson.js";
import { advanceStack, lessonCoup, lessonView } from "../../training/lessons/view.js";
import { type ClassStep, recordLessonStep, recordSchoolFacts } from "../../training/school/classroom.js";
import { traineeOf, verdictOf } from "../../training/school/school.js";
import { announceDoubt, type EvidenceSink, promptFor } from "../apply-deal.js";
import { answerWithButton, answerWithCard } from "../camera/answers.js";
import { isWatching } from "../camera/sighting.js";
import { type ButtonAction, hintsFor } from "../dealer/controls.js";
import { countSituation, pressInCount } from "../dealer/count-question.js";
import type { Notice } from "../notices.js";
import type { SchoolEntry } from "../records.js";
import type { Context } from "../setup.js";
import { dropForeignTags } from "../sources/identify.js";
import { takeCollision, takeRead } from "../sources/reads.js";
import { andThen, DEALING, lessonAtTable, noEvents, notify, type Step, type TableState } from "../state.js";
import { type ActivityOf, type ActivityRules, IDLE_SECONDS } from "./rules.js";

/** The answer that each button gives to each call. */
const ANSWERS: { readonly [ask in Ask]?: { readonly [action in ButtonAction]?: string } } = {
  natural: { stand: "yes", draw: "no" },
  player: { draw: "draw", stand: "stand" },
  banker: { draw: "draw", stand: "stand" },
  winner: { draw: "player", ok: "tie", stand: "banker" },
  burn: { ok: "done" },
};

/** A lesson has no shoe to leave cards out of, so BURN is UNDO and VOID is REDO. */
const OTHER_ACTIONS: { readonly [action in ButtonAction]?: LessonInput } = {
  undo: { type: "undo" },
  burn: { type: "undo" },
  redo: { type: "redo" },
  void: { type: "redo" },
  new: { type: "new" },
  hint: { type: "hint" },
  ok: { type: "ask-count" },
};

/** During a lesson the cards and commands are the trainee's, and the shoe waits as it is. */
export const LESSON_RULES: ActivityRules<ActivityOf<"lesson">> = {
  situation: (state, { lesson }) => {
    if (state.camera?.doubt || lesson.deal.some(isInDoubt)) return "doubt";
    return lesson.asksCount ? countSituation(state, "punto-banco") : "learning";
  },

  read: (state, { lesson }, identified, context) => {
    const read = dropForeignTags(identified);
    switch (read.type) {
      case "card":
        if (lesson.level === "stack") return stackCard(state, lesson, read.card, context);
        if (read.burned && !lesson.burning) return noEvents(state);
        return answerWithCard(state, read.card) ?? takeRead(state, read, lessonDealer(context), context);
      case "command":
        return applyAction(state, lesson, read.command, context);
      case "unknown": {
        const typed = typedInput(lesson, read.text);
        if (typed) return applyToLesson(state, lesson, typed, context);
        return notify(state, { code: "unknown-card", text: read.text, cause: read.cause }, [], read.detail);
      }
      case "collision":
        return takeCollision(state, read.codes, lessonDealer(context), context);
      case "tag-confirmed":
        return noEvents(state);
    }
  },

  press: (state, { lesson }, action, context) => {
    // While a card is in doubt, a long NEW asks for the menu, which a lesson does not have.
    if (action === "end-lesson" || action === "menu") return endLesson(state, lesson, context);
    return pressInCount(state, action, "punto-banco", (each) => applyAction(state, lesson, each, context));
  },

  waits: (_state, { lesson }) =>
    lesson.exam && !lesson.asksCount
      ? { exam: { seconds: lesson.exam.minutes * 60 - lesson.clock.usedMs / 1000, subject: lesson.clock } }
      : { lesson: { seconds: IDLE_SECONDS, subject: lesson } },

  timeOut: (state, { lesson }, timer, context) => {
    if (timer === "lesson") return endLesson(state, lesson, context);
    if (timer !== "exam") return noEvents(state);
    const fact = { kind: "exam-ended", id: lesson.trainee, ending: "out-of-time" } as const;
    const ended = withClassStep(state, recordSchoolFacts({ classroom: state.classroom, facts: [] }, fact));
    return andThen(ended, (now) => endLesson(now, lesson, context));
  },

  view: (state, { lesson }, common) => ({
    ...common,
    activity: "lesson",
    game: "punto-banco",
    cardsLeft: null,
    betting: null,
    coup: isBehind(lesson.deal) ? withoutDraw(lessonCoup(lesson)) : lessonCoup(lesson),
    mistake: state.camera?.doubt ?? doubtOf(lesson.deal),
    hints: hintsFor(common.situation, state.camera?.doubt ?? doubtOf(lesson.deal)),
    lesson: lessonView(lesson, state.classroom.school),
  }),
};

/** Gives evidence to the lesson's own deal. */
export function lessonDealer(context: Context): EvidenceSink {
  return (state, move) => {
    const lesson = lessonAtTable(state);
    return lesson ? applyToLesson(state, lesson, move, context) : noEvents(state);
  };
}

/** Takes on the classroom, and hands its new facts to the journal. */
export function withClassStep(state: TableState, { classroom, facts }: ClassStep): Step {
  const entries = facts.map(
    (fact): SchoolEntry => ({ type: fact.kind === "snapshot" ? "class" : "school", learnt: fact }),
  );
  return { state: { ...state, classroom }, events: entries };
}

/** The lesson has begun or moved on. `read` is true if the trainee moved it. */
export function continueLesson(state: TableState, lesson: Lesson, read: boolean): Step {
  return {
    state: { ...state, notice: null, activity: { type: "lesson", lesson } },
    events: [{ type: "lesson", read }],
  };
}

/** An exam that is ended early stays unfinished. */
export function endLesson(state: TableState, lesson: Lesson, context: Context): Step {
  const exam = lesson.exam && traineeOf(state.classroom.school, lesson.trainee)?.exams.at(-1);
  const { right, asked } = lesson.unchecked?.tallyBefore ?? lesson.tally;
  const verdict = exam ? verdictOf(exam) : null;
  return returnToDealing(state, { code: "lesson-over", right, asked, verdict }, context);
}

function returnToDealing(state: TableState, notice: Notice, { quitsAfterLesson }: Context): Step {
  const dealing = { ...state, activity: DEALING, recentReads: [] };
  const step = notify(dealing, notice, [promptFor(state.dealing.shoe)]);
  return quitsAfterLesson ? { ...step, events: [...step.events, { type: "quit" }] } : step;
}

function applyAction(state: TableState, lesson: Lesson, action: ButtonAction, context: Context): Step {
  const answer = answerWithButton(state, action);
  if (answer) return answer;
  if (action === "ok" && lesson.deal.some(isInDoubt))
    return applyToLesson(state, lesson, { type: "accept" }, context);
  const ask = dueCallOf(lesson);
  const given = ask && ANSWERS[ask]?.[action];
  const count = countIn(action);
  if (count) return applyToLesson(state, lesson, { type: "count", count }, context);
  const input = given ? ({ type: "call", given } as const) : OTHER_ACTIONS[action];
  return input ? applyToLesson(state, lesson, input, context) : noEvents(state);
}

/** A trainee with a keyboard may type the call itself, or ask for a hint. */
function typedInput(lesson: Lesson, text: string): LessonInput | undefined {
  if (/^(\?|hint)$/i.test(text)) return { type: "hint" };
  const count = lesson.asksCount && countIn(`count${text}`);
  if (count) return { type: "count", count };
  const ask = dueCallOf(lesson);
  if (!ask || ask === "burn") return undefined;
  const given = readAnswer(questionOf(lesson, ask), text);
  return given === undefined ? undefined : { type: "call", given };
}

export function applyToLesson(state: TableState, lesson: Lesson, input: LessonInput, context: Context): Step {
  const taught = applyLessonInput(lesson, input, context.now.steady);
  if (taught.lesson === lesson) return noEvents(state);
  const [graded, goesOn] = recordLessonStep(noteUnseenCard(state, lesson, input), taught, context.now);
  const isTakenBack = input.type === "undo" || input.type === "redo" || input.type === "new";
  const recorded = withClassStep(isTakenBack ? { ...state, recentReads: [] } : state, graded);
  if (!goesOn) return andThen(recorded, (now) => endLesson(now, taught.lesson, context));

  const { state: next, events } = continueLesson(recorded.state, taught.lesson, true);
  // The sensor's word is no news, unless it raises a doubt.
  const isQuiet =
    input.type === "left" ||
    input.type === "unread" ||
    (input.type === "one-card" && taught.lesson.pauses === lesson.pauses);
  const doubt = announceDoubt(lesson.deal, taught.lesson.deal, doubtOf(taught.lesson.deal));
  const check = taught.lesson.asksCount && !lesson.asksCount ? [{ type: "check" } as const] : [];
  const told = [...recorded.events, ...(isQuiet ? [] : events), ...doubt, ...check];
  return taught.isDiscarded
    ? notify({ ...next, recentReads: [] }, { code: "not-graded" }, told)
    : { state: next, events: told };
}

/** An exam counts as filmed only if the camera was watching at every card. */
function noteUnseenCard({ classroom, camera }: TableState, lesson: Lesson, input: LessonInput): ClassStep {
  const step = { classroom, facts: [] };
  const exam = lesson.exam && traineeOf(classroom.school, lesson.trainee)?.exams.at(-1);
  const isUnseen = exam?.isFilmed && input.type === "card" && !isWatching(camera);
  return isUnseen ? recordSchoolFacts(step, { kind: "exam-unfilmed", id: lesson.trainee }) : step;
}

function stackCard(state: TableState, lesson: Lesson, card: Card, context: Context): Step {
  if (card !== lesson.pack?.[0]) return notify(state, { code: "not-that-card" });
  const next = advanceStack(lesson, card);
  return next ? continueLesson(state, next, true) : returnToDealing(state, { code: "stacked" }, context);
}
