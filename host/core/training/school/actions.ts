import type { Settings } from "../../dealing/schema.js";
import { type Refusal, refuse } from "../../wagers/refusal.js";
import type { Procedure } from "../drills/schema.js";
import type { TableTerms } from "../house.js";
import { examCoups } from "../lessons/exam-coups.js";
import { openLesson } from "../lessons/input.js";
import type { Lesson } from "../lessons/lesson.js";
import type { Time } from "../time.js";
import {
  type Classroom,
  type ClassStep,
  examsAtDesks,
  recordSchoolFacts,
  replaceTrainee,
  setExercise,
} from "./classroom.js";
import { deskView, type ExerciseView } from "./desk-view.js";
import { enrolRoster, enrolTrainee, handOverTrainee, releaseTrainee, traineeNamed } from "./enrolling.js";
import type { Attempt } from "./exercises.js";
import {
  giveHint,
  openAudition,
  openDrill,
  openVirtualExam,
  resumeExercise,
  takeAnswer,
} from "./exercises.js";
import { readHomeCode, withHomePractice } from "./home-practice.js";
import type { ClassAction, SchoolAction, TableLessonAction } from "./requests.js";
import { moveRun } from "./runs.js";
import type { ExamPlan, Trainee } from "./schema.js";
import type { School } from "./school.js";
import { sittingOpenTo, traineeOf } from "./school.js";

/** Every attempt is kept, so there must be a limit to those that a trainee starts. */
const MOST_ATTEMPTS = 500;

type OwnAction = Extract<ClassAction, { trainee: number }>;

export function openTableLesson(
  classroom: Classroom,
  action: TableLessonAction,
  table: Pick<Settings, "burn" | "check"> & { readonly virtualShoe: boolean; readonly isFilmed: boolean },
  now: Time,
): [ClassStep, Lesson] | Refusal {
  if (action.do === "stack") {
    const pack = examCoups(action.plan.seed ?? now.date, action.plan.coups).flat();
    return [
      { classroom, facts: [] },
      openLesson(
        { trainee: 0, level: "stack", exam: null, pack, burnRule: "none", check: "none" },
        now.steady,
      ),
    ];
  }
  const { trainee, level, exam } = action;
  const record = traineeOf(classroom.school, trainee);
  if (!record) return refuse("no-trainee");
  if (isSitting(classroom, trainee)) return refuse("in-exam");
  const step = setExercise({ classroom, facts: [] }, trainee, undefined);
  if (!exam)
    return [
      recordSchoolFacts(step, { kind: "run", id: trainee, at: now.date, run: "lesson" }),
      openLesson({ trainee, level, exam, pack: null, burnRule: table.burn, check: table.check }, now.steady),
    ];
  const attempt = attemptAt(classroom.school, record, exam, action.isInstructors);
  if ("refused" in attempt) return attempt;
  if (table.virtualShoe) return openVirtualExam(step, trainee, attempt, now);

  const cards = level === "silent" ? level : "called";
  return [
    recordSchoolFacts(step, {
      kind: "exam",
      id: trainee,
      at: now.date,
      ...attempt,
      cards,
      isFilmed: table.isFilmed || undefined,
    }),
    // A burn would spoil a stacked deck.
    openLesson({ trainee, level: cards, exam, pack: null, burnRule: "none", check: table.check }, now.steady),
  ];
}

/** An exam with the open sitting's plan is the trainee's attempt at it, if they have one left. */
function attemptAt(
  school: School,
  trainee: Trainee,
  plan: ExamPlan,
  isInstructors = false,
): Attempt | Refusal {
  const open = sittingOpenTo(school, trainee);
  const isItsPlan =
    open && (Object.keys(plan) as (keyof ExamPlan)[]).every((key) => plan[key] === open.plan[key]);
  if (isItsPlan) return { plan, sitting: open.opened };
  return isInstructors ? { plan } : practiceAt(school, trainee, plan);
}

/** The seed of the saved exam or of the open sitting would give the class's exam away. */
function withoutClassSeed(school: School, plan: ExamPlan): ExamPlan {
  return [school.plan.seed, school.sitting?.plan.seed].includes(plan.seed) ? { ...plan, seed: null } : plan;
}

function practiceAt(school: School, { exams }: Trainee, plan: ExamPlan): Attempt | Refusal {
  if (exams.length >= MOST_ATTEMPTS) return refuse("too-many-attempts");
  return { plan: withoutClassSeed(school, plan), isPractice: true };
}

function isSitting(classroom: Classroom, id: number): boolean {
  return examsAtDesks(classroom).some(({ trainee }) => trainee === id);
}

/** What the classroom needs to know of the table. */
export interface AtTable {
  readonly terms: TableTerms;
  /** The trainee who has a lesson at the table, if one has. */
  readonly trainee?: number | undefined;
}

export function applyClassAction(
  classroom: Classroom,
  action: ClassAction,
  now: Time,
  table: AtTable,
): ClassStep | Refusal {
  const step: ClassStep = { classroom, facts: [] };
  switch (action.do) {
    case "roll-call":
      return step;
    case "enrol":
      return enrolTrainee(step, action.name, action.key);
    case "roster":
      return enrolRoster(step, action.names);
    case "plan":
      return recordSchoolFacts(step, { kind: "plan", plan: action.plan });
    case "sitting": {
      const { plan, sitting } = classroom.school;
      return recordSchoolFacts(step, {
        kind: "sitting",
        sitting: action.isOpen ? (sitting ?? { opened: now.date, plan }) : null,
      });
    }
    case "procedure":
      return recordSchoolFacts(step, { kind: "procedure", procedure: action.procedure });
  }
  const trainee = traineeOf(classroom.school, action.trainee);
  return trainee ? applyOwnAction(step, trainee, action, now, table) : refuse("no-trainee");
}

function applyOwnAction(
  step: ClassStep,
  trainee: Trainee,
  action: OwnAction,
  now: Time,
  table: AtTable,
): ClassStep | Refusal {
  const { id } = trainee;
  switch (action.do) {
    case "answer":
      return takeAnswer(step, id, action.turn, action.text, now);
    case "hint":
      return giveHint(step, id);
    case "resume":
      return resumeExercise(step, id, now);
    case "time-up":
    case "stop":
      return stopExercise(step, id, action.do === "time-up", now);
    case "hand-over":
      return handOverTrainee(step, trainee, action.key);
    case "home":
      return takeInHomePractice(step, trainee, action.code);
    case "assess": {
      const { began, assessment } = action;
      if (!trainee.auditions.some((each) => each.began === began)) return refuse("no-audition");
      return recordSchoolFacts(step, { kind: "assessed", id, began, assessment });
    }
  }

  // The rest would end what the trainee is doing.
  if (table.trainee === id) return refuse("at-table");
  if (action.do === "remove")
    return setExercise(recordSchoolFacts(step, { kind: "removed", id }), id, undefined);
  if (isSitting(step.classroom, id)) return refuse("in-exam");
  if (action.do === "leave") return setExercise(releaseTrainee(step, trainee), id, undefined);

  const { school } = step.classroom;
  if (action.do === "move") {
    const to = traineeOf(school, action.to);
    if (!to || to === trainee) return refuse("no-trainee");
    if (isSitting(step.classroom, to.id) || table.trainee === to.id) return refuse("in-exam");
    const moved = moveRun(trainee, to, action.began);
    // A drill that is open would go on adding to what has been moved.
    return (
      moved?.reduce((now, each) => setExercise(replaceTrainee(now, each), each.id, undefined), step) ??
      refuse("no-such-sitting")
    );
  }
  const plan = action.plan ?? school.plan;
  const house = { ...table.terms, ...(("procedure" in action && action.procedure) || school.procedure) };
  if (action.do === "audition") {
    if (trainee.auditions.length >= MOST_ATTEMPTS) return refuse("too-many-attempts");
    // Its first part has the exam's coups.
    return openAudition(step, id, withoutClassSeed(school, plan), house, now);
  }
  if (action.do === "drill") {
    const { drill, questions: rounds, seed = now.date } = action;
    return openDrill(step, id, { drill, rounds, seed, house }, now);
  }
  const open = sittingOpenTo(school, trainee);
  if (action.do === "attempt" && !open) return refuse(school.sitting ? "attempt-used" : "no-sitting");
  const attempt =
    action.do === "exam"
      ? practiceAt(school, trainee, plan)
      : attemptAt(school, trainee, action.do === "attempt" && open ? open.plan : plan);
  if ("refused" in attempt) return attempt;
  const [begun, lesson] = openVirtualExam(step, id, attempt, now);
  return setExercise(begun, id, lesson);
}

function takeInHomePractice(step: ClassStep, trainee: Trainee, code: string): ClassStep | Refusal {
  const practice = readHomeCode(code);
  if (!practice) return refuse("bad-home-code");
  const owner = step.classroom.school.trainees.find(({ home }) =>
    home.some(({ device }) => device === practice.device),
  );
  if (owner && owner !== trainee) return refuse("others-home-code");
  const changed = withHomePractice(trainee, practice);
  return changed === trainee ? step : replaceTrainee(step, changed);
}

function stopExercise(step: ClassStep, id: number, isTimeUp: boolean, now: Time): ClassStep {
  const exercise = step.classroom.exercises[id];
  const exam = exercise && "exam" in exercise && exercise.exam;
  const isLate = exam && (isTimeUp || now.steady - exercise.began >= exam.minutes * 60_000);
  const ended = isLate ? recordSchoolFacts(step, { kind: "exam-ended", id, ending: "out-of-time" }) : step;
  return setExercise(ended, id, undefined);
}

export interface TraineeStatus {
  readonly trainee: Trainee | undefined;
  readonly desk: ExerciseView | null;
  readonly plan: ExamPlan;
  readonly procedure: Procedure;
}

/** The status of the trainee that an action was about. */
export function statusAfter(classroom: Classroom, action: SchoolAction): TraineeStatus {
  const { school } = classroom;
  const named = "name" in action ? traineeNamed(school, action.name) : undefined;
  const trainee = "trainee" in action ? traineeOf(school, action.trainee) : named;
  return {
    trainee,
    desk: deskView(classroom, trainee?.id ?? 0),
    plan: school.plan,
    procedure: school.procedure,
  };
}
