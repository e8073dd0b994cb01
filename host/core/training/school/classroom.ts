import type { Cents } from "../../wagers/chips.js";
import type { DrillPlan, PartQuestion } from "../drills/rounds.js";
import { type Lesson, type LessonStep, timeUsed } from "../lessons/lesson.js";
import type { Time } from "../time.js";
import type { Decision, Exam, Question, SchoolFact, Tally, Trainee } from "./schema.js";
import { applySchoolFact, NO_SCHOOL, putTrainee, type School, traineeOf } from "./school.js";

/** The trainees take turns to be stored whole, one after this many facts. So a fact's cost is the same in any school. */
const FACTS_A_SNAPSHOT = 100;
/** In a small school, each trainee's turn comes no more often than this. */
const FACTS_A_TRAINEE = 500;
/** An audition that somebody walked away from must not hold their desk for ever. */
const AUDITION_MINUTES = 180;

interface Timed {
  readonly trainee: number;
  readonly tally: Tally;
  /** When the open question was asked. */
  readonly since: number;
  readonly rack: readonly Cents[];
}

/** A drill in progress. */
export interface DrillRun extends Timed, DrillPlan {
  /** How many rounds have been answered. */
  readonly done: number;
  /** What is left of this round. The first is open, and there is none when the drill is over. */
  readonly questions: readonly Question[];
  readonly hinted: boolean;
  readonly last: Decision | null;
}

interface AuditionRun extends Timed {
  readonly began: number;
  readonly script: readonly PartQuestion[];
  /** Before each part the clock waits until the trainee is ready. */
  readonly isResting: boolean;
}

/** What a trainee does on their own, away from the table: a drill, an audition, or an exam with virtual cards. */
export type Exercise = DrillRun | AuditionRun | Lesson;

/** The school, and what its trainees are doing now. A restart keeps only the school. */
export interface Classroom {
  readonly school: School;
  /** The ids of the trainees, from the one whose snapshot is oldest, and how many facts have come since the newest. */
  readonly snapshots: { readonly order: readonly number[]; readonly factsSince: number };
  /** By the trainee's id. */
  readonly exercises: Readonly<Record<number, Exercise>>;
}

export function classroomOf(
  school = NO_SCHOOL,
  snapshots: Classroom["snapshots"] = { order: [], factsSince: 0 },
): Classroom {
  return { school, snapshots, exercises: {} };
}

export interface ClassStep {
  readonly classroom: Classroom;
  readonly facts: readonly SchoolFact[];
}

export function recordSchoolFacts({ classroom, facts }: ClassStep, ...more: SchoolFact[]): ClassStep {
  const school = more.reduce(applySchoolFact, classroom.school);
  const { order } = classroom.snapshots;
  const factsSince = classroom.snapshots.factsSince + more.length;
  const snapshots = { order, factsSince };
  const step = { classroom: { ...classroom, school, snapshots }, facts: [...facts, ...more] };
  if (factsSince < Math.max(FACTS_A_SNAPSHOT, FACTS_A_TRAINEE / school.trainees.length)) return step;

  const [oldest] = school.trainees.toSorted((one, other) => order.indexOf(one.id) - order.indexOf(other.id));
  return oldest ? recordSnapshot(step, oldest.id) : step;
}

export function recordSnapshot(step: ClassStep, id: number): ClassStep {
  const { classroom, facts } = step;
  const { trainees, ...settings } = classroom.school;
  const trainee = traineeOf(classroom.school, id);
  if (!trainee) return step;
  const ids = trainees.map((each) => each.id);
  const order = [...classroom.snapshots.order.filter((other) => other !== id && ids.includes(other)), id];
  return {
    classroom: { ...classroom, snapshots: { order, factsSince: 0 } },
    facts: [...facts, { kind: "snapshot", trainee, ids, ...settings }],
  };
}

/** Stores a record that has changed in more ways than a fact could say. */
export function replaceTrainee({ classroom, facts }: ClassStep, trainee: Trainee): ClassStep {
  const school = putTrainee(classroom.school, trainee);
  return recordSnapshot({ classroom: { ...classroom, school }, facts }, trainee.id);
}

export function setExercise({ classroom, facts }: ClassStep, exercise: Exercise): ClassStep {
  const exercises = { ...classroom.exercises, [exercise.trainee]: exercise };
  return { classroom: { ...classroom, exercises }, facts };
}

export function endExercise({ classroom, facts }: ClassStep, id: number): ClassStep {
  const { [id]: _ended, ...exercises } = classroom.exercises;
  return { classroom: { ...classroom, exercises }, facts };
}

/** Records a lesson's decisions, and ends its exam if that is due. The lesson is null once it has ended. */
export function recordLessonStep(
  before: ClassStep,
  taught: LessonStep,
  now: Time,
): [ClassStep, Lesson | null] {
  const { lesson, decisions } = taught;
  const [id, inExam] = [lesson.trainee, lesson.exam !== null];
  const examIn = ({ classroom }: ClassStep): Exam | undefined =>
    inExam ? traineeOf(classroom.school, id)?.exams.at(-1) : undefined;
  // An exam's length is added up from these dates. So they follow its own clock, which waits in a count and never jumps.
  const began = examIn(before)?.began;
  const at = began === undefined ? now.date : began + Math.round(timeUsed(lesson, now.steady));
  const graded = decisions.map((decision): SchoolFact => ({ kind: "graded", id, at, decision, inExam }));
  const step = recordSchoolFacts(before, ...graded);
  const exam = examIn(step);
  if (!exam) return [step, lesson];
  const isLate = exam.ms > exam.plan.minutes * 60_000;
  if (!isLate && exam.coups < exam.plan.coups) return [step, lesson];
  const ending = isLate ? "out-of-time" : "complete";
  return [recordSchoolFacts(step, { kind: "exam-ended", id, ending }), null];
}

/** The virtual exams and the auditions in progress, and how long each may take. */
export function examsAtDesks({ exercises }: Classroom): { trainee: number; began: number; ms: number }[] {
  return Object.values(exercises).flatMap((exercise) => {
    if ("drill" in exercise) return [];
    const minutes = "script" in exercise ? AUDITION_MINUTES : (exercise.exam?.minutes ?? 0);
    return [{ trainee: exercise.trainee, began: exercise.began, ms: minutes * 60_000 }];
  });
}

/** The trainees who are sitting an exam or an audition now, at a desk or at the table. */
export interface Sitting {
  readonly exam: readonly number[];
  readonly audition: readonly number[];
}

export function sittingIn({ exercises }: Classroom, atTable: Lesson | null): Sitting {
  const all = [...Object.values(exercises), ...(atTable ? [atTable] : [])];
  return {
    exam: all.flatMap((each) => ("exam" in each && each.exam ? [each.trainee] : [])),
    audition: all.flatMap((each) => ("script" in each ? [each.trainee] : [])),
  };
}
