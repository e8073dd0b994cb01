import { type Overview, overviewAtTable } from "../../core/room/class.js";
import { lessonAtTable, type TableState } from "../../core/table/state.js";
import { dueCallOf, type Lesson } from "../../core/training/lessons/lesson.js";
import { stackOf } from "../../core/training/lessons/view.js";
import { sittingIn } from "../../core/training/school/classroom.js";
import { deskView } from "../../core/training/school/desk-view.js";
import { isFreeToPick } from "../../core/training/school/enrolling.js";
import type { Trainee } from "../../core/training/school/schema.js";
import { sittingOpenTo, standingAudition } from "../../core/training/school/school.js";

// What the school's pages are sent. Each trainee's row and record is a part of its own, so that an answer
// costs the same in a class of any size.

function traineeWithKey({ classroom }: TableState, key: string): Trainee | undefined {
  return classroom.school.trainees.find((trainee) => trainee.key === key);
}

/** The call that a page may make for the lesson at the table. */
function callAtTable(lesson: Lesson) {
  return { ask: lesson.asksToEnd ? null : dueCallOf(lesson), turn: lesson.tally.asked };
}

/** A trainee's own question. */
export function deskPart(state: TableState, key: string, now?: number) {
  const trainee = traineeWithKey(state, key);
  if (!trainee) return null;
  const lesson = lessonAtTable(state);
  return {
    id: trainee.id,
    name: trainee.name,
    units: trainee.units,
    procedure: state.classroom.school.procedure,
    mayAttempt: sittingOpenTo(state.classroom.school, trainee) !== null,
    desk: deskView(state.classroom, trainee.id, now),
    atTable: lesson?.trainee === trainee.id ? callAtTable(lesson) : null,
  };
}

export type RecordPart = Pick<Trainee, "progress" | "units" | "exams" | "auditions" | "home" | "runs">;

export function recordOf({ progress, units, exams, auditions, home, runs }: Trainee): RecordPart {
  return { progress, units, exams, auditions, home, runs };
}

/** The instructor's note is private. */
function ownRecordOf(trainee: Trainee): RecordPart {
  const auditions = trainee.auditions.map((each) => ({
    ...each,
    assessment: each.assessment && { ...each.assessment, note: "" },
  }));
  return { ...recordOf(trainee), auditions, runs: [] };
}

export type ClassPart = ReturnType<typeof classPart>;

export function classPart(state: TableState) {
  const { classroom } = state;
  const { plan, procedure, trainees, sitting } = classroom.school;
  const lesson = lessonAtTable(state);
  return {
    ids: trainees.map(({ id }) => id),
    sitting: sittingIn(classroom, lesson),
    plan,
    procedure,
    isSittingOpen: sitting !== null,
    atTable: lesson && {
      trainee: lesson.trainee,
      level: lesson.level,
      isExam: lesson.exam !== null,
      hasRealCards: lesson.pack === null || lesson.level === "stack",
      /** Only the instructor may see it, since it gives the exam away. */
      stack: stackOf(lesson),
      ...callAtTable(lesson),
    },
  };
}

/** The page fetches a record again when its row changes. `changes` covers what the other fields do not show. */
export type TraineeRow = Overview & { readonly id: number; readonly changes: string };

function rowOf(trainee: Trainee): TraineeRow {
  const { exams, auditions } = trainee;
  const changes = JSON.stringify([
    exams.at(-1)?.began,
    auditions.length,
    standingAudition(trainee)?.assessment,
  ]);
  return { ...overviewAtTable(trainee), changes };
}

/** A trainee never changes in place, so the JSON of one holds until they are replaced. */
function jsonOnce(partOf: (trainee: Trainee) => unknown): (trainee: Trainee) => string {
  const cached = new WeakMap<Trainee, string>();
  return (trainee) => {
    const json = cached.get(trainee) ?? JSON.stringify(partOf(trainee));
    cached.set(trainee, json);
    return json;
  };
}

const rowJson = jsonOnce(rowOf);
const recordJson = jsonOnce(ownRecordOf);

type Part = readonly [name: keyof SchoolParts, json: string];

export function* traineeParts(state: TableState, key: string, now: number): Generator<Part> {
  const trainee = traineeWithKey(state, key);
  // Only a browser with no trainee is offered the names.
  const offered = trainee ? [] : state.classroom.school.trainees;
  const namesJson = (isFree: boolean): string =>
    JSON.stringify(offered.filter((each) => isFreeToPick(each) === isFree).map(({ name }) => name));
  yield ["desk", JSON.stringify(deskPart(state, key, now))];
  yield ["roster", namesJson(true)];
  yield ["takenNames", namesJson(false)];
  // The record waits while an exercise is open: an exam is marked only at its end.
  const isBusy =
    trainee && (trainee.id in state.classroom.exercises || lessonAtTable(state)?.trainee === trainee.id);
  yield ["record", trainee && !isBusy ? recordJson(trainee) : "null"];
}

export function* instructorParts(state: TableState): Generator<Part> {
  yield ["class", JSON.stringify(classPart(state))];
  for (const trainee of state.classroom.school.trainees) yield [`trainee-${trainee.id}`, rowJson(trainee)];
}

export interface SchoolParts {
  readonly desk: ReturnType<typeof deskPart>;
  /** The names that a browser with no trainee may pick. */
  readonly roster: readonly string[];
  /** The names that only the instructor can give to a browser. */
  readonly takenNames: readonly string[];
  readonly record: RecordPart | null;
  /** Null without the dealer's PIN. */
  readonly class: ClassPart | null;
  readonly [row: `trainee-${number}`]: TraineeRow;
}
