import type { Settings } from "../../dealing/schema.js";
import { type Refusal, refuse } from "../../wagers/refusal.js";
import type { TableTerms } from "../house.js";
import { examCoups } from "../lessons/exam-coups.js";
import { openLesson } from "../lessons/input.js";
import type { Lesson } from "../lessons/lesson.js";
import type { Time } from "../time.js";
import {
  type Classroom,
  type ClassStep,
  endExercise,
  examsAtDesks,
  recordSchoolFacts,
  replaceTrainee,
  setExercise,
} from "./classroom.js";
import { deskView, type ExerciseView } from "./desk-view.js";
import { enrolRoster, enrolTrainee, handOverTrainee, traineeNamed } from "./enrolling.js";
import {
  type Attempt,
  giveHint,
  openAudition,
  openDrill,
  openVirtualExam,
  resumeExercise,
  stopExercise,
  takeAnswer,
} from "./exercises.js";
import { takeInHomePractice } from "./home-practice.js";
import type { ClassAction, SchoolAction, TableLessonAction } from "./requests.js";
import { moveRun } from "./runs.js";
import type { ExamPlan, Trainee } from "./schema.js";
import { type School, sittingOpenTo, traineeOf } from "./school.js";

/** Every attempt is kept, so there must be a limit to those that a trainee starts. */
const MOST_ATTEMPTS = 500;

export function openTableLesson(
  classroom: Classroom,
  action: TableLessonAction,
  table: Pick<Settings, "burn" | "check"> & { readonly virtualShoe: boolean; readonly isFilmed: boolean },
  now: Time,
): [ClassStep, Lesson] | Refusal {
  const before = { classroom, facts: [] };
  if (action.do === "stack") {
    const pack = examCoups(action.plan.seed ?? now.date, action.plan.coups).flat();
    return [before, openLesson({ trainee: 0, level: "stack", pack }, now.steady)];
  }
  const { trainee: id, level, exam } = action;
  const { burn, check, isFilmed } = table;
  const trainee = traineeOf(classroom.school, id);
  if (!trainee) return refuse("no-trainee");
  if (isSitting(classroom, id)) return refuse("in-exam");
  const step = endExercise(before, id);
  if (!exam)
    return [
      recordSchoolFacts(step, { kind: "run", id, at: now.date, run: "lesson" }),
      openLesson({ trainee: id, level, burnRule: burn, check }, now.steady),
    ];
  const attempt = attemptAt(classroom.school, trainee, exam, action.isInstructors);
  if ("refused" in attempt) return attempt;
  if (table.virtualShoe) return openVirtualExam(step, id, attempt, now);

  const cards = level === "silent" ? level : "called";
  const fact = {
    kind: "exam",
    id,
    at: now.date,
    ...attempt,
    cards,
    isFilmed: isFilmed || undefined,
  } as const;
  // It has no burn, which would spoil a stacked deck.
  return [recordSchoolFacts(step, fact), openLesson({ trainee: id, level: cards, exam, check }, now.steady)];
}

/**
 * An exam with the open sitting's plan is the trainee's attempt at it, if they have one left. Any other is practice,
 * unless it `isSet` by the instructor.
 */
function attemptAt(school: School, trainee: Trainee, plan: ExamPlan, isSet = false): Attempt | Refusal {
  const open = sittingOpenTo(school, trainee);
  const isItsPlan =
    open && (Object.keys(plan) as (keyof ExamPlan)[]).every((key) => plan[key] === open.plan[key]);
  if (isItsPlan) return { plan, sitting: open.opened };
  return isSet ? { plan } : practiceAt(school, trainee, plan);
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
interface AtTable {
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
  const { school } = classroom;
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
      const sitting = action.isOpen ? (school.sitting ?? { opened: now.date, plan: school.plan }) : null;
      return recordSchoolFacts(step, { kind: "sitting", sitting });
    }
    case "procedure":
      return recordSchoolFacts(step, { kind: "procedure", procedure: action.procedure });
  }

  // The rest is about one trainee.
  const trainee = traineeOf(school, action.trainee);
  if (!trainee) return refuse("no-trainee");
  const { id, name } = trainee;
  const exercise = classroom.exercises[id];
  switch (action.do) {
    case "answer":
      if (!exercise) return refuse("no-question");
      return action.turn === exercise.tally.asked ? takeAnswer(step, exercise, action.text, now) : step;
    case "hint":
      return exercise ? giveHint(step, exercise) : refuse("no-question");
    case "resume":
      return exercise ? resumeExercise(step, exercise, now) : refuse("no-question");
    case "time-up":
    case "stop":
      return exercise ? stopExercise(step, exercise, action.do === "time-up", now) : step;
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
  if (action.do === "remove") return endExercise(recordSchoolFacts(step, { kind: "removed", id }), id);
  if (isSitting(classroom, id)) return refuse("in-exam");
  if (action.do === "leave")
    return endExercise(recordSchoolFacts(step, { kind: "trainee", id, name, key: null, onRoster: true }), id);
  if (action.do === "move") {
    const to = traineeOf(school, action.to);
    if (!to || to === trainee) return refuse("no-trainee");
    if (isSitting(classroom, to.id) || table.trainee === to.id) return refuse("in-exam");
    const moved = moveRun(trainee, to, action.began);
    if (!moved) return refuse("no-such-sitting");
    // A drill that is open would go on adding to what has been moved.
    return moved.reduce((before, each) => endExercise(replaceTrainee(before, each), each.id), step);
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
  return "refused" in attempt ? attempt : setExercise(...openVirtualExam(step, id, attempt, now));
}

export interface TraineeStatus extends Pick<School, "plan" | "procedure"> {
  readonly trainee: Trainee | undefined;
  readonly desk: ExerciseView | null;
}

/** The status of the trainee that an action was about. */
export function statusAfter(classroom: Classroom, action: SchoolAction): TraineeStatus {
  const { school } = classroom;
  const named = "name" in action ? traineeNamed(school, action.name) : undefined;
  const trainee = "trainee" in action ? traineeOf(school, action.trainee) : named;
  const desk = deskView(classroom, trainee?.id ?? 0);
  return { trainee, desk, plan: school.plan, procedure: school.procedure };
}
