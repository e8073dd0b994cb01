import { CASES, type Drill, questionFor } from "./build.js";
import { callOf, type Lesson, type LessonStep, questionOf } from "./lesson.js";
import { NO_PROGRESS, nextCase, type Tally } from "./progress.js";
import type { Decision, Question } from "./questions.js";
import { seeded } from "./random.js";
import { learn, NO_SCHOOL, type School, type SchoolFact, traineeOf } from "./school.js";
import type { Time } from "./time.js";

/** Start-up reads no more facts than this. */
const CHECKPOINT_EVERY = 500;

export interface Drilling {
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

/** The school, and what its trainees are doing now, which a restart forgets. */
export interface Classroom {
  readonly school: School;
  readonly sinceCheckpoint: number;
  /** Each trainee's drill or virtual exam. */
  readonly desks: Readonly<Record<number, Drilling | Lesson | undefined>>;
}

export function classroomOf(school: School = NO_SCHOOL, sinceCheckpoint = 0): Classroom {
  return { school, sinceCheckpoint, desks: {} };
}

export interface ClassStep {
  readonly room: Classroom;
  readonly facts: readonly SchoolFact[];
}

export function noted({ room, facts }: ClassStep, ...more: SchoolFact[]): ClassStep {
  const school = more.reduce(learn, room.school);
  const count = room.sinceCheckpoint + more.length;
  const checkpoint: SchoolFact[] = count >= CHECKPOINT_EVERY ? [{ kind: "checkpoint", school }] : [];
  return {
    room: { ...room, school, sinceCheckpoint: checkpoint.length > 0 ? 0 : count },
    facts: [...facts, ...more, ...checkpoint],
  };
}

export function withDesk(
  { room, facts }: ClassStep,
  id: number,
  desk: Drilling | Lesson | undefined,
): ClassStep {
  return { room: { ...room, desks: { ...room.desks, [id]: desk } }, facts };
}

/** Notes a lesson's decisions, and ends its exam if that is due. The lesson is null once it has ended. */
export function afterLesson(
  before: ClassStep,
  { lesson, decisions }: LessonStep,
  now: Time,
): [ClassStep, Lesson | null] {
  const id = lesson.trainee;
  const step = noted(
    before,
    ...decisions.map(
      (decision) => ({ kind: "graded", id, at: now.date, decision, inExam: lesson.exam !== null }) as const,
    ),
  );
  const exam = lesson.exam && traineeOf(step.room.school, id)?.exams.at(-1);
  const ending =
    exam &&
    (exam.ms > exam.plan.minutes * 60_000
      ? "out-of-time"
      : exam.coups >= exam.plan.coups
        ? "complete"
        : null);
  return ending ? [noted(step, { kind: "exam-ended", id, ending }), null] : [step, lesson];
}

export function askNext(
  step: ClassStep,
  id: number,
  desk: Omit<Drilling, "question" | "since" | "hinted">,
  now: Time,
): ClassStep {
  const random = seeded(desk.seed, desk.tally.asked);
  const progress = traineeOf(step.room.school, id)?.progress ?? NO_PROGRESS;
  const question =
    desk.tally.asked < desk.questions
      ? questionFor(nextCase(CASES[desk.drill], progress, now.date, random), random)
      : null;
  return withDesk(step, id, { ...desk, question, since: now.steady, hinted: false });
}

/** The virtual exams that are being sat, and how long each may take. */
export function examsAtDesks({ desks }: Classroom): { trainee: number; began: number; ms: number }[] {
  return Object.values(desks).flatMap((desk) =>
    desk && "exam" in desk && desk.exam
      ? [{ trainee: desk.trainee, began: desk.began, ms: desk.exam.minutes * 60_000 }]
      : [],
  );
}

/** What a trainee at a desk may see: the open question, and never its answer. */
export function deskView({ desks }: Classroom, id: number, steady?: number) {
  const desk = desks[id];
  if (!desk) return null;
  const { tally: done, hinted } = desk;
  if ("drill" in desk) {
    const { drill, question, questions, last } = desk;
    return {
      drill,
      question,
      turn: done.asked,
      done: done.asked,
      total: questions,
      tally: done,
      hinted,
      last,
      minutes: null,
      secondsLeft: 0,
    };
  }
  const ask = callOf(desk);
  const [total = 0, minutes = 0] = [desk.exam?.coups, desk.exam?.minutes];
  return {
    drill: "exam" as const,
    question: ask && questionOf(desk, ask),
    turn: done.asked,
    done: desk.coups,
    total,
    tally: null,
    hinted,
    last: null,
    minutes,
    secondsLeft: Math.max(
      0,
      Math.round(60 * minutes - Math.max(0, (steady ?? desk.since) - desk.began) / 1000),
    ),
  };
}

export type DeskView = NonNullable<ReturnType<typeof deskView>>;
