import { countIn, isCommand } from "../../dealing/commands.js";
import { readAnswer } from "../../training/drills/questions.js";
import { dueCallOf, type Lesson, questionOf } from "../../training/lessons/lesson.js";
import { applyClassAction, openTableLesson } from "../../training/school/actions.js";
import type { SchoolAction, TableLessonAction } from "../../training/school/requests.js";
import { enterActivity } from "../activities/enter.js";
import { continueLesson, LESSON_RULES, withClassStep } from "../activities/lesson.js";
import { isWatching } from "../camera/sighting.js";
import type { MenuItem } from "../dealer/menu.js";
import { refusalIn } from "../events.js";
import type { Context } from "../setup.js";
import { andThen, lessonAtTable, noEvents, refuseInput, type Step, type TableState, warn } from "../state.js";

/** A request from the instructor, or from a trainee's own page or terminal. */
export function applySchoolAction(state: TableState, action: SchoolAction, context: Context): Step {
  if (action.do === "lesson" || action.do === "stack") return beginLesson(state, action, context);
  const lesson = lessonAtTable(state);
  if (action.do === "answer" && action.trainee === lesson?.trainee)
    return callAtTable(state, lesson, action, context);
  const done = applyClassAction(state.classroom, action, context.now, {
    terms: state.house,
    trainee: lesson?.trainee,
  });
  return "refused" in done ? { state, events: [{ type: "refused", ...done }] } : withClassStep(state, done);
}

/** A call that is made on a page counts as one that is typed at the table. */
function callAtTable(
  state: TableState,
  lesson: Lesson,
  call: { turn: number; text: string },
  context: Context,
): Step {
  if (call.turn !== lesson.tally.asked) return noEvents(state);
  const activity = { type: "lesson", lesson } as const;
  if (isCommand(call.text) && countIn(call.text))
    return LESSON_RULES.press(state, activity, call.text, context);
  const ask = dueCallOf(lesson);
  if (!ask) return refuseInput(state, "no-question");
  if (ask === "burn") return LESSON_RULES.press(state, activity, "ok", context);
  if (readAnswer(questionOf(lesson, ask), call.text) === undefined) return refuseInput(state, "bad-answer");
  return LESSON_RULES.read(state, activity, { type: "unknown", text: call.text }, context);
}

function beginLesson(state: TableState, action: TableLessonAction, context: Context): Step {
  return enterActivity(state, "lesson", context, () => {
    const { camera, dealing } = state;
    // A camera never sees a burned card, so only a reader can grade the burn.
    const burn = camera?.isWitness === false ? "none" : dealing.settings.burn;
    const table = {
      ...dealing.settings,
      burn,
      virtualShoe: context.virtualShoe,
      isFilmed: isWatching(camera),
    };
    const opened = openTableLesson(state.classroom, action, table, context.now);
    if ("refused" in opened) return { state, events: [{ type: "refused", ...opened }] };
    const [noted, lesson] = opened;
    return andThen(withClassStep(state, noted), (now) => continueLesson(now, lesson, false));
  });
}

/** The panel has no keys for a name, so a new trainee is called #1, #2 and so on. */
export function beginLessonFromMenu(
  state: TableState,
  { trainee, level = "called" }: MenuItem,
  context: Context,
): Step {
  const name = trainee?.id ? trainee.name : firstFreeName(state);
  const enrolled = trainee?.id
    ? noEvents(state)
    : applySchoolAction(state, { do: "enrol", name, key: null }, context);
  const { trainees, plan } = enrolled.state.classroom.school;
  const id = trainees.find((each) => each.name === name)?.id ?? 0;
  const kind = level === "exam" ? ({ level: "called", exam: plan } as const) : { level, exam: null };
  const begun = andThen(enrolled, (now) => beginLesson(now, { do: "lesson", trainee: id, ...kind }, context));
  return refusalIn(begun.events) ? warn(state, { code: "no-lesson" }) : begun;
}

function firstFreeName({ classroom }: TableState): string {
  const names = classroom.school.trainees.map(({ name }) => name);
  let number = 1;
  while (names.includes(`#${number}`)) number++;
  return `#${number}`;
}
