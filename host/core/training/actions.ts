import type { Settings } from "../dealing/moves.js";
import { type Refusal, refuse } from "../wagers/refusal.js";
import { isSameName, tidyName } from "../wagers/seating.js";
import { type Drill, examCoups } from "./build.js";
import {
  afterLesson,
  askNext,
  type Classroom,
  type ClassStep,
  type DeskView,
  deskView,
  examsAtDesks,
  noted,
  withDesk,
} from "./classroom.js";
import { type Lesson, type Level, openLesson, teach } from "./lesson.js";
import { NO_TALLY, tally } from "./progress.js";
import { decide, readAnswer } from "./questions.js";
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
  /** `turn` is how many answers came before, so that one which is sent twice is not taken for the next. */
  | { readonly do: "answer"; readonly turn: number; readonly text: string }
  | { readonly do: "exam" | "hint" | "resume" | "stop" };

type OwnAction = { readonly trainee: number } & (
  | TraineeAction
  | { readonly do: "sit"; readonly plan: ExamPlan }
  | { readonly do: "hand-over"; readonly key: string }
  | { readonly do: "remove" | "time-up" }
);

export type DeskAction =
  | OwnAction
  /** With no key, a name that is known is that trainee. */
  | { readonly do: "enrol"; readonly name: string; readonly key: string | null }
  | { readonly do: "plan"; readonly plan: ExamPlan };

/** These take over the table. */
export type TableLessonAction =
  | { readonly do: "lesson"; readonly trainee: number; readonly level: Level; readonly exam: ExamPlan | null }
  | { readonly do: "stack"; readonly plan: ExamPlan };

export type SchoolAction = DeskAction | TableLessonAction;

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
  const step = withDesk({ room, facts: [] }, trainee, undefined);
  if (!exam)
    return [step, openLesson({ trainee, level, exam, pack: null, burnRule: table.burn }, now.steady)];
  if (table.virtualShoe) return virtualExam(step, trainee, exam, now);

  const cards = level === "silent" ? level : "called";
  return [
    noted(step, { kind: "exam", id: trainee, at: now.date, plan: exam, cards }),
    // A burn would spoil a stacked deck.
    openLesson({ trainee, level: cards, exam, pack: null, burnRule: "none" }, now.steady),
  ];
}

/** `atTable` is the trainee who has a lesson at the table, if one has. */
export function attend(
  room: Classroom,
  action: DeskAction,
  now: Time,
  atTable?: number,
): ClassStep | Refusal {
  const step: ClassStep = { room, facts: [] };
  if (action.do === "enrol") return enrolTrainee(step, action.name, action.key);
  if (action.do === "plan") return noted(step, { kind: "plan", plan: action.plan });
  const trainee = traineeOf(room.school, action.trainee);
  if (!trainee) return refuse("no-trainee");
  const { id, name } = trainee;
  const isAtTable = atTable === id;
  const sitting = examsAtDesks(room).find((exam) => exam.trainee === id);
  switch (action.do) {
    case "drill": {
      const { drill, questions, seed = now.date } = action;
      return isAtTable
        ? refuse("at-table")
        : askNext(step, id, { drill, questions, seed, tally: NO_TALLY, last: null }, now);
    }
    case "exam":
    case "sit": {
      if (isAtTable) return refuse("at-table");
      const [begun, lesson] = virtualExam(step, id, "plan" in action ? action.plan : room.school.plan, now);
      return withDesk(begun, id, lesson);
    }
    case "hand-over": {
      const old = room.school.trainees.filter(({ key }) => key === action.key);
      return noted(
        step,
        ...old.map((each) => ({ kind: "trainee", id: each.id, name: each.name, key: null }) as const),
        { kind: "trainee", id, name, key: action.key },
      );
    }
    case "remove":
      return isAtTable ? refuse("at-table") : withDesk(noted(step, { kind: "removed", id }), id, undefined);
    case "time-up":
    case "stop": {
      const late = sitting && (action.do === "time-up" || now.steady - sitting.began >= sitting.ms);
      return withDesk(
        late ? noted(step, { kind: "exam-ended", id, ending: "out-of-time" }) : step,
        id,
        undefined,
      );
    }
    default:
      return atDesk(step, id, action, now);
  }
}

function virtualExam(step: ClassStep, id: number, plan: ExamPlan, now: Time): [ClassStep, Lesson] {
  const exam = { ...plan, seed: plan.seed ?? now.date % 1_000_000 };
  const pack = examCoups(exam.seed, exam.coups).flat();
  return [
    noted(step, { kind: "exam", id, at: now.date, plan: exam, cards: "virtual" }),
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
  return noted(step, { kind: "trainee", id: Math.max(0, ...trainees.map(({ id }) => id)) + 1, name, key });
}

function atDesk(step: ClassStep, id: number, action: TraineeAction, now: Time): ClassStep | Refusal {
  const desk = step.room.desks[id];
  const question = deskView(step.room, id)?.question;
  if (!desk || !question) return refuse("no-question");
  if (action.do !== "answer") {
    if (!("drill" in desk)) return refuse("no-hints");
    // Time spent reading about the last mistake is not time taken over the next question.
    return withDesk(
      step,
      id,
      action.do === "hint"
        ? { ...desk, hinted: true }
        : desk.last
          ? { ...desk, since: now.steady, last: null }
          : desk,
    );
  }
  if (action.turn !== desk.tally.asked) return step;
  const given = readAnswer(question, action.text);
  if (given === undefined) return refuse("bad-answer");
  if (!("drill" in desk)) {
    const [next, lesson] = afterLesson(step, teach(desk, { type: "call", given }, now.steady), now);
    return withDesk(next, id, lesson ?? undefined);
  }
  const last = decide(question, given, now.steady - desk.since, desk.hinted);
  const graded = noted(step, { kind: "graded", id, at: now.date, decision: last, inExam: false });
  return askNext(graded, id, { ...desk, tally: tally(desk.tally, last), last }, now);
}

export interface Standing {
  readonly trainee: Trainee | undefined;
  readonly desk: DeskView | null;
  readonly plan: ExamPlan;
}

/** How things stand for the trainee that an action was about. */
export function standingAfter(room: Classroom, action: SchoolAction): Standing {
  const { trainees, plan } = room.school;
  const trainee = trainees.find(({ id, name }) =>
    "name" in action
      ? isSameName(name, tidyName(action.name) ?? "")
      : "trainee" in action && id === action.trainee,
  );
  return { trainee, desk: deskView(room, trainee?.id ?? 0), plan };
}
