import { countIn, isCommand } from "../../dealing/commands.js";
import { readAnswer } from "../../training/drills/questions.js";
import { dueCallOf, type Lesson, questionOf } from "../../training/lessons/lesson.js";
import { applyClassAction, openTableLesson } from "../../training/school/actions.js";
import type { SchoolAction, TableLessonAction } from "../../training/school/requests.js";
import { enterActivity } from "../activities/enter.js";
import { applyToLesson, continueLesson, LESSON_RULES, withClassStep } from "../activities/lesson.js";
import { isWatching } from "../camera/sighting.js";
import type { MenuItem } from "../dealer/menu.js";
import { refusalIn } from "../events.js";
import type { Context } from "../setup.js";
import {
  andThen,
  closeOverlayAndNotify,
  lessonAtTable,
  noEvents,
  refuseInput,
  type Step,
  type TableState,
} from "../state.js";

/** A request from the instructor, or from a trainee's own page or terminal. */
export function applySchoolAction(state: TableState, action: SchoolAction, context: Context): Step {
  if (action.do === "lesson" || action.do === "stack") return beginLesson(state, action, context);
  const lesson = lessonAtTable(state);
  if (action.do === "answer" && action.trainee === lesson?.trainee)
    return action.turn === lesson.tally.asked
      ? callAtTable(state, lesson, action.text, context)
      : noEvents(state);
  const table = { terms: state.house, trainee: lesson?.trainee };
  const done = applyClassAction(state.classroom, action, context.now, table);
  return "refused" in done ? refuseInput(state, done.refused) : withClassStep(state, done);
}

/** A call that is made on a page counts as one that is typed at the table. */
function callAtTable(state: TableState, lesson: Lesson, text: string, context: Context): Step {
  const activity = { type: "lesson", lesson } as const;
  if (isCommand(text) && countIn(text)) return LESSON_RULES.press(state, activity, text, context);
  const ask = dueCallOf(lesson);
  if (!ask) return refuseInput(state, "no-question");
  if (ask === "burn") return LESSON_RULES.press(state, activity, "ok", context);
  const given = readAnswer(questionOf(lesson, ask), text);
  if (given === undefined) return refuseInput(state, "bad-answer");
  return applyToLesson(state, lesson, { type: "call", given }, context);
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
    if ("refused" in opened) return refuseInput(state, opened.refused);
    const [noted, lesson] = opened;
    return andThen(withClassStep(state, noted), (now) => continueLesson(now, lesson, false));
  });
}

/** The panel has no keys for a name, so a new trainee is called #1, #2 and so on. */
export function beginLessonFromMenu(state: TableState, item: MenuItem, context: Context): Step {
  const { trainee, level = "called" } = item;
  const name = trainee?.id ? trainee.name : firstFreeName(state);
  const enrolled = trainee?.id
    ? noEvents(state)
    : applySchoolAction(state, { do: "enrol", name, key: null }, context);
  const { trainees, plan } = enrolled.state.classroom.school;
  const id = trainees.find((each) => each.name === name)?.id ?? 0;
  const kind = level === "exam" ? ({ level: "called", exam: plan } as const) : { level, exam: null };
  const begun = andThen(enrolled, (now) => beginLesson(now, { do: "lesson", trainee: id, ...kind }, context));
  return refusalIn(begun.events) ? closeOverlayAndNotify(state, { code: "no-lesson" }) : begun;
}

function firstFreeName({ classroom }: TableState): string {
  const names = classroom.school.trainees.map(({ name }) => name);
  let number = 1;
  while (names.includes(`#${number}`)) number++;
  return `#${number}`;
}
