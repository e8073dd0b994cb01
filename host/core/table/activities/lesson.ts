import { withoutDraw } from "../../dealing/held.js";
import { type Command, type Drawn, drawnOf, isCommand } from "../../dealing/moves.js";
import { type ClassStep, recordLessonStep, recordSchoolFacts } from "../../training/classroom.js";
import { dueCallOf, type Lesson, questionOf } from "../../training/lesson.js";
import { applyLessonInput, type LessonInput } from "../../training/lesson-input.js";
import { advanceStack, lessonCoup, lessonView } from "../../training/lesson-view.js";
import { type Ask, readAnswer } from "../../training/questions.js";
import { isCheckpoint, traineeOf, verdictOf } from "../../training/school.js";
import { promptFor } from "../apply-deal.js";
import type { ButtonAction } from "../controls.js";
import { ignoringStrangers } from "../identify.js";
import type { Notice } from "../notices.js";
import type { SchoolEntry } from "../records.js";
import { announceNewlyUnread, dealWaitingCards } from "../sensor/catch-up.js";
import { applyCollision } from "../sensor/collision.js";
import { applyCommand } from "../sensor/commands.js";
import { placeCard } from "../sensor/reads.js";
import type { Receiver } from "../sensor/receiver.js";
import { isBehind } from "../sensor/sensing.js";
import { sensorMistakeOf, sensorSituationOf } from "../sensor/status.js";
import type { Context } from "../setup.js";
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
};

/** During a lesson the cards and commands are the trainee's, and the shoe waits as it is. */
export const LESSON_RULES: ActivityRules<ActivityOf<"lesson">> = {
  situation: (state) => sensorSituationOf(state) ?? "learning",

  read: (state, { lesson }, identified, context) => {
    const read = ignoringStrangers(identified);
    switch (read.type) {
      case "card":
        if (lesson.level === "stack") return stackCard(state, lesson, read, context);
        return placeCard(
          state,
          drawnOf(read),
          read.entered ?? false,
          lessonReceiver(state, context),
          context,
        );
      case "command":
        return applyCommand(state, read.command, lessonReceiver(state, context), context);
      case "unknown": {
        const typed = typedInput(lesson, read.text);
        if (typed && isBehind(state.sensing)) return noEvents(state);
        if (typed) return applyToLesson(state, lesson, typed, context);
        return notify(state, { code: "unknown-card", text: read.text, cause: read.cause }, [], read.detail);
      }
      case "collision":
        return applyCollision(state, read.codes, lessonReceiver(state, context), context);
      case "tag-confirmed":
        return noEvents(state);
    }
  },

  press: (state, { lesson }, action, context) => {
    if (isCommand(action)) return applyCommand(state, action, lessonReceiver(state, context), context);
    // While the sensor's alert shows, a long NEW asks for the menu, which a lesson does not have.
    const ends = action === "end-lesson" || action === "menu";
    return ends ? endLesson(state, lesson, context) : applyAction(state, lesson, action, context);
  },

  finishStep: (before, step, context) =>
    announceNewlyUnread(
      before,
      andThen(step, (now) => dealWaitingCards(now, lessonReceiver(before, context))),
    ),

  waits: (_state, { lesson }) =>
    lesson.exam
      ? { exam: { seconds: lesson.exam.minutes * 60, subject: lesson.began } }
      : { lesson: { seconds: IDLE_SECONDS, subject: lesson } },

  timeOut: (state, { lesson }, timer, context) => {
    if (timer === "lesson") return endLesson(state, lesson, context);
    if (timer !== "exam") return noEvents(state);
    const fact = { kind: "exam-ended", id: lesson.trainee, ending: "out-of-time" } as const;
    const ended = withClassStep(state, recordSchoolFacts({ room: state.classroom, facts: [] }, fact));
    return andThen(ended, (now) => endLesson(now, lesson, context));
  },

  view: (state, { lesson }, common) => ({
    ...common,
    activity: "lesson",
    game: "punto-banco",
    cardsLeft: null,
    betting: null,
    coup: isBehind(state.sensing) ? withoutDraw(lessonCoup(lesson)) : lessonCoup(lesson),
    mistake: sensorMistakeOf(state),
    lesson: lessonView(lesson, state.classroom.school),
  }),
};

/** `before` is the state when the input came. Time spent on a card that was not read is not the trainee's. */
function lessonReceiver(before: TableState, context: Context): Receiver {
  const cardsInPlay = (state: TableState): Drawn[] => {
    const lesson = lessonAtTable(state);
    return lesson ? [...(lesson.burning ?? lesson.cards), ...(lesson.waiting ? [lesson.waiting] : [])] : [];
  };
  return {
    apply: (state, input) => {
      const current = lessonAtTable(state);
      if (!current) return noEvents(state);
      const lesson = sensorMistakeOf(before) ? { ...current, since: context.now.steady } : current;
      if (input.type === "card") return applyToLesson(state, lesson, input, context);
      if (input.type !== "command") return noEvents(state);
      // A call cannot be graded while one of the cards that it is about is unknown.
      const isCall = !OTHER_ACTIONS[input.command];
      return isCall && isBehind(state.sensing)
        ? noEvents(state)
        : applyAction(state, lesson, input.command, context);
    },
    cardsInPlay,
    isRepeat: (state, { tag }) => tag !== undefined && cardsInPlay(state).some((drawn) => drawn.tag === tag),
    isDiscard: () => false,
    mayBeDiscard: () => false,
    isDoubting: () => false,
    isInMidCoup: (state) => cardsInPlay(state).length > 0 && !lessonAtTable(state)?.over,
    isOverdrawn: () => false,
    burnOwed: () => 0,
  };
}

/** Takes on the classroom, and hands its new facts to the journal. */
export function withClassStep(state: TableState, { room, facts }: ClassStep): Step {
  const entries = facts.map(
    (fact): SchoolEntry => ({ type: isCheckpoint(fact) ? "class" : "school", learnt: fact }),
  );
  return { state: { ...state, classroom: room }, events: entries };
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
  const { right, asked } = lesson.tally;
  const verdict = exam ? verdictOf(exam) : null;
  return returnToDealing(state, { code: "lesson-over", right, asked, verdict }, context);
}

function returnToDealing(state: TableState, notice: Notice, { quitsAfterLesson }: Context): Step {
  const sensing = { ...state.sensing, places: [], strays: [], takenBack: [] };
  const step = notify({ ...state, activity: DEALING, sensing }, notice, [promptFor(state.dealing.shoe)]);
  return quitsAfterLesson ? { ...step, events: [...step.events, { type: "quit" }] } : step;
}

function applyAction(
  state: TableState,
  lesson: Lesson,
  action: ButtonAction | Command,
  context: Context,
): Step {
  const ask = dueCallOf(lesson);
  const given = ask && ANSWERS[ask]?.[action];
  const input = given ? ({ type: "call", given } as const) : OTHER_ACTIONS[action];
  return input ? applyToLesson(state, lesson, input, context) : noEvents(state);
}

/** A trainee with a keyboard may type the call itself, or ask for a hint. */
function typedInput(lesson: Lesson, text: string): LessonInput | undefined {
  if (/^(\?|hint)$/i.test(text)) return { type: "hint" };
  const ask = dueCallOf(lesson);
  if (!ask || ask === "burn") return undefined;
  const given = readAnswer(questionOf(lesson, ask), text);
  return given === undefined ? undefined : { type: "call", given };
}

function applyToLesson(state: TableState, lesson: Lesson, input: LessonInput, context: Context): Step {
  const taught = applyLessonInput(lesson, input, context.now.steady);
  if (taught.lesson === lesson) return noEvents(state);
  const [graded, goesOn] = recordLessonStep({ room: state.classroom, facts: [] }, taught, context.now);
  return andThen(withClassStep(state, graded), (now) =>
    goesOn ? continueLesson(now, taught.lesson, true) : endLesson(now, taught.lesson, context),
  );
}

function stackCard(state: TableState, lesson: Lesson, drawn: Drawn, context: Context): Step {
  if (drawn.card !== lesson.pack?.[0]) return notify(state, { code: "not-that-card" });
  const next = advanceStack(lesson, drawn);
  return next ? continueLesson(state, next, true) : returnToDealing(state, { code: "stacked" }, context);
}
