import { CASES, type Drill, questionFor } from "./cases.js";
import { dueCallOf, type Lesson, type LessonStep, questionOf } from "./lesson.js";
import { NO_PROGRESS, nextCase, type Tally } from "./progress.js";
import type { Decision, Question } from "./questions.js";
import { seeded } from "./random.js";
import { applySchoolFact, NO_SCHOOL, type School, type SchoolFact, traineeOf } from "./school.js";
import type { Time } from "./time.js";

/** A checkpoint is stored after this many facts, so that start-up never has to read more. */
const CHECKPOINT_EVERY = 500;

/** A drill in progress. */
export interface DrillRun {
  readonly drill: Drill;
  readonly seed: number;
  readonly questions: number;
  /** Null when all have been asked. */
  readonly question: Question | null;
  readonly tally: Tally;
  readonly since: number;
  readonly hinted: boolean;
  readonly last: Decision | null;
}

/** What a trainee does on their own, away from the table: a drill, or an exam with virtual cards. */
export type Exercise = DrillRun | Lesson;

/** The school, and what its trainees are doing now. A restart keeps only the school. */
export interface Classroom {
  readonly school: School;
  readonly sinceCheckpoint: number;
  /** By the trainee's id. */
  readonly exercises: Readonly<Record<number, Exercise | undefined>>;
}

export function classroomOf(school: School = NO_SCHOOL, sinceCheckpoint = 0): Classroom {
  return { school, sinceCheckpoint, exercises: {} };
}

export interface ClassStep {
  readonly room: Classroom;
  readonly facts: readonly SchoolFact[];
}

export function recordSchoolFacts({ room, facts }: ClassStep, ...more: SchoolFact[]): ClassStep {
  const school = more.reduce(applySchoolFact, room.school);
  const count = room.sinceCheckpoint + more.length;
  const checkpoint: SchoolFact[] = count >= CHECKPOINT_EVERY ? [{ kind: "checkpoint", school }] : [];
  return {
    room: { ...room, school, sinceCheckpoint: checkpoint.length > 0 ? 0 : count },
    facts: [...facts, ...more, ...checkpoint],
  };
}

export function setExercise(
  { room, facts }: ClassStep,
  id: number,
  exercise: Exercise | undefined,
): ClassStep {
  return { room: { ...room, exercises: { ...room.exercises, [id]: exercise } }, facts };
}

/** Records a lesson's decisions, and ends its exam if that is due. The lesson is null once it has ended. */
export function recordLessonStep(
  before: ClassStep,
  { lesson, decisions }: LessonStep,
  now: Time,
): [ClassStep, Lesson | null] {
  const id = lesson.trainee;
  const inExam = lesson.exam !== null;
  const graded = decisions.map(
    (decision): SchoolFact => ({ kind: "graded", id, at: now.date, decision, inExam }),
  );
  const step = recordSchoolFacts(before, ...graded);
  const exam = inExam && traineeOf(step.room.school, id)?.exams.at(-1);
  if (!exam) return [step, lesson];
  const isLate = exam.ms > exam.plan.minutes * 60_000;
  if (!isLate && exam.coups < exam.plan.coups) return [step, lesson];
  return [
    recordSchoolFacts(step, { kind: "exam-ended", id, ending: isLate ? "out-of-time" : "complete" }),
    null,
  ];
}

export function askNextQuestion(
  step: ClassStep,
  id: number,
  run: Omit<DrillRun, "question" | "since" | "hinted">,
  now: Time,
): ClassStep {
  const random = seeded(run.seed, run.tally.asked);
  const progress = traineeOf(step.room.school, id)?.progress ?? NO_PROGRESS;
  const question =
    run.tally.asked < run.questions
      ? questionFor(nextCase(CASES[run.drill], progress, now.date, random), random)
      : null;
  return setExercise(step, id, { ...run, question, since: now.steady, hinted: false });
}

/** The virtual exams in progress, and how long each may take. */
export function examsAtDesks({ exercises }: Classroom): { trainee: number; began: number; ms: number }[] {
  return Object.values(exercises).flatMap((exercise) =>
    exercise && "exam" in exercise && exercise.exam
      ? [{ trainee: exercise.trainee, began: exercise.began, ms: exercise.exam.minutes * 60_000 }]
      : [],
  );
}

/** What a trainee may see of their exercise: the open question, and never its answer. */
export interface ExerciseView extends Pick<DrillRun, "question" | "hinted" | "last"> {
  readonly drill: Drill | "exam";
  /** How many answers have been given. */
  readonly turn: number;
  /** Questions in a drill, and coups in an exam. */
  readonly done: number;
  readonly total: number;
  /** Null in an exam, which tells nothing until it ends. */
  readonly tally: Tally | null;
  readonly minutes: number | null;
  readonly secondsLeft: number;
}

export function deskView({ exercises }: Classroom, id: number, steady?: number): ExerciseView | null {
  const exercise = exercises[id];
  if (!exercise) return null;
  const { tally, hinted } = exercise;
  const turn = tally.asked;
  if ("drill" in exercise) {
    const { drill, question, questions: total, last } = exercise;
    return { drill, question, turn, done: turn, total, tally, hinted, last, minutes: null, secondsLeft: 0 };
  }
  const ask = dueCallOf(exercise);
  const question = ask && questionOf(exercise, ask);
  const { coups: total = 0, minutes = 0 } = exercise.exam ?? {};
  const secondsUsed = Math.max(0, (steady ?? exercise.since) - exercise.began) / 1000;
  const secondsLeft = Math.max(0, Math.round(60 * minutes - secondsUsed));
  const done = exercise.coups;
  return {
    drill: "exam",
    question,
    turn,
    done,
    total,
    tally: null,
    hinted,
    last: null,
    minutes,
    secondsLeft,
  };
}
