import type { Settings } from "../dealing/moves.js";
import { type Refusal, refuse } from "../wagers/refusal.js";
import { isSameName, tidyName } from "../wagers/seating.js";
import { type Drill, examCoups } from "./cases.js";
import {
  askNextQuestion,
  type Classroom,
  type ClassStep,
  deskView,
  type ExerciseView,
  examsAtDesks,
  recordLessonStep,
  recordSchoolFacts,
  setExercise,
} from "./classroom.js";
import type { Lesson, Level } from "./lesson.js";
import { applyLessonInput, openLesson } from "./lesson-input.js";
import { addToTally, NO_TALLY } from "./progress.js";
import { gradeAnswer, readAnswer } from "./questions.js";
import { type ExamPlan, MOST_TRAINEES, type Trainee, traineeOf } from "./school.js";
import type { Time } from "./time.js";

/** What a trainee may ask for themselves. */
export type TraineeAction =
  | {
      readonly do: "drill";
      readonly drill: Drill;
      readonly questions: number;
      readonly seed?: number | undefined;
    }
  /** `turn` counts the earlier answers, so that an answer sent twice does not also answer the next question. */
  | { readonly do: "answer"; readonly turn: number; readonly text: string }
  | { readonly do: "exam" | "hint" | "resume" | "stop" };

type OwnAction = { readonly trainee: number } & (
  | TraineeAction
  | { readonly do: "sit"; readonly plan: ExamPlan }
  | { readonly do: "hand-over"; readonly key: string }
  | { readonly do: "remove" | "time-up" }
);

export type ClassAction =
  | OwnAction
  /** Without a key, a name that is already enrolled means that same trainee. */
  | { readonly do: "enrol"; readonly name: string; readonly key: string | null }
  | { readonly do: "plan"; readonly plan: ExamPlan };

/** These take over the table. */
export type TableLessonAction =
  | { readonly do: "lesson"; readonly trainee: number; readonly level: Level; readonly exam: ExamPlan | null }
  | { readonly do: "stack"; readonly plan: ExamPlan };

export type SchoolAction = ClassAction | TableLessonAction;

export function openTableLesson(
  room: Classroom,
  action: TableLessonAction,
  table: { readonly burn: Settings["burn"]; readonly virtualShoe: boolean },
  now: Time,
): [ClassStep, Lesson] | Refusal {
  if (action.do === "stack") {
    const pack = examCoups(action.plan.seed ?? now.date, action.plan.coups).flat();
    return [
      { room, facts: [] },
      openLesson({ trainee: 0, level: "stack", exam: null, pack, burnRule: "none" }, now.steady),
    ];
  }
  const { trainee, level, exam } = action;
  if (!traineeOf(room.school, trainee)) return refuse("no-trainee");
  if (examsAtDesks(room).some((each) => each.trainee === trainee)) return refuse("in-exam");
  const step = setExercise({ room, facts: [] }, trainee, undefined);
  if (!exam)
    return [step, openLesson({ trainee, level, exam, pack: null, burnRule: table.burn }, now.steady)];
  if (table.virtualShoe) return openVirtualExam(step, trainee, exam, now);

  const cards = level === "silent" ? level : "called";
  return [
    recordSchoolFacts(step, { kind: "exam", id: trainee, at: now.date, plan: exam, cards }),
    // A burn would spoil a stacked deck.
    openLesson({ trainee, level: cards, exam, pack: null, burnRule: "none" }, now.steady),
  ];
}

/** `atTable` is the trainee who has a lesson at the table, if one has. */
export function applyClassAction(
  room: Classroom,
  action: ClassAction,
  now: Time,
  atTable?: number,
): ClassStep | Refusal {
  const step: ClassStep = { room, facts: [] };
  if (action.do === "enrol") return enrolTrainee(step, action.name, action.key);
  if (action.do === "plan") return recordSchoolFacts(step, { kind: "plan", plan: action.plan });
  const trainee = traineeOf(room.school, action.trainee);
  if (!trainee) return refuse("no-trainee");
  const { id, name } = trainee;
  const isAtTable = atTable === id;
  switch (action.do) {
    case "drill": {
      if (isAtTable) return refuse("at-table");
      const { drill, questions, seed = now.date } = action;
      return askNextQuestion(step, id, { drill, questions, seed, tally: NO_TALLY, last: null }, now);
    }
    case "exam":
    case "sit": {
      if (isAtTable) return refuse("at-table");
      const plan = "plan" in action ? action.plan : room.school.plan;
      const [begun, lesson] = openVirtualExam(step, id, plan, now);
      return setExercise(begun, id, lesson);
    }
    case "hand-over": {
      const old = room.school.trainees.filter(({ key }) => key === action.key);
      return recordSchoolFacts(
        step,
        ...old.map((each) => ({ kind: "trainee", id: each.id, name: each.name, key: null }) as const),
        { kind: "trainee", id, name, key: action.key },
      );
    }
    case "remove":
      if (isAtTable) return refuse("at-table");
      return setExercise(recordSchoolFacts(step, { kind: "removed", id }), id, undefined);
    case "time-up":
    case "stop": {
      const exam = examsAtDesks(room).find((each) => each.trainee === id);
      const isLate = exam && (action.do === "time-up" || now.steady - exam.began >= exam.ms);
      const ended = isLate
        ? recordSchoolFacts(step, { kind: "exam-ended", id, ending: "out-of-time" })
        : step;
      return setExercise(ended, id, undefined);
    }
    default:
      return applyExerciseAction(step, id, action, now);
  }
}

function openVirtualExam(step: ClassStep, id: number, plan: ExamPlan, now: Time): [ClassStep, Lesson] {
  const exam = { ...plan, seed: plan.seed ?? now.date % 1_000_000 };
  const pack = examCoups(exam.seed, exam.coups).flat();
  return [
    recordSchoolFacts(step, { kind: "exam", id, at: now.date, plan: exam, cards: "virtual" }),
    openLesson({ trainee: id, level: "called", exam, pack, burnRule: "none" }, now.steady),
  ];
}

function enrolTrainee(step: ClassStep, typed: string, key: string | null): ClassStep | Refusal {
  const { trainees } = step.room.school;
  const name = tidyName(typed);
  if (!name) return refuse("bad-name");
  const namesake = trainees.some((trainee) => isSameName(trainee.name, name));
  if (key === null ? namesake : trainees.some((trainee) => trainee.key === key)) return step;
  if (namesake) return refuse("name-taken");
  if (trainees.length >= MOST_TRAINEES) return refuse("class-full");
  return recordSchoolFacts(step, {
    kind: "trainee",
    id: Math.max(0, ...trainees.map(({ id }) => id)) + 1,
    name,
    key,
  });
}

function applyExerciseAction(
  step: ClassStep,
  id: number,
  action: TraineeAction,
  now: Time,
): ClassStep | Refusal {
  const exercise = step.room.exercises[id];
  const question = deskView(step.room, id)?.question;
  if (!exercise || !question) return refuse("no-question");
  if (action.do !== "answer") {
    if (!("drill" in exercise)) return refuse("no-hints");
    if (action.do === "hint") return setExercise(step, id, { ...exercise, hinted: true });
    // On resuming, restart the clock: the time spent reading about the last answer must not count.
    return exercise.last ? setExercise(step, id, { ...exercise, since: now.steady, last: null }) : step;
  }
  if (action.turn !== exercise.tally.asked) return step;
  const given = readAnswer(question, action.text);
  if (given === undefined) return refuse("bad-answer");
  if (!("drill" in exercise)) {
    const [next, lesson] = recordLessonStep(
      step,
      applyLessonInput(exercise, { type: "call", given }, now.steady),
      now,
    );
    return setExercise(next, id, lesson ?? undefined);
  }
  const last = gradeAnswer(question, given, now.steady - exercise.since, exercise.hinted);
  const graded = recordSchoolFacts(step, { kind: "graded", id, at: now.date, decision: last, inExam: false });
  return askNextQuestion(graded, id, { ...exercise, tally: addToTally(exercise.tally, last), last }, now);
}

export interface TraineeStatus {
  readonly trainee: Trainee | undefined;
  readonly desk: ExerciseView | null;
  readonly plan: ExamPlan;
}

/** The status of the trainee that an action was about. */
export function statusAfter(room: Classroom, action: SchoolAction): TraineeStatus {
  const { trainees, plan } = room.school;
  const trainee = trainees.find(({ id, name }) => {
    if ("name" in action) return isSameName(name, tidyName(action.name) ?? "");
    return "trainee" in action && id === action.trainee;
  });
  return { trainee, desk: deskView(room, trainee?.id ?? 0), plan };
}
