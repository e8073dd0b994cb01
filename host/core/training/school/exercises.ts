import { type Refusal, refuse } from "../../wagers/refusal.js";
import { gradeAnswer, readAnswer } from "../drills/questions.js";
import { auditionQuestions, type DrillPlan, drillRound } from "../drills/rounds.js";
import { type House, rackOf } from "../house.js";
import { examCoups } from "../lessons/exam-coups.js";
import { applyLessonInput, openLesson } from "../lessons/input.js";
import type { Lesson } from "../lessons/lesson.js";
import type { Time } from "../time.js";
import { partMarks } from "./audition.js";
import {
  type AuditionRun,
  type ClassStep,
  type DrillRun,
  recordLessonStep,
  recordSchoolFacts,
  setExercise,
} from "./classroom.js";
import { UNITS } from "./course.js";
import { deskView } from "./desk-view.js";
import { missedMarks } from "./marks.js";
import { addToTally, NO_PROGRESS, NO_TALLY } from "./progress.js";
import type { Decision, Exam, ExamPlan } from "./schema.js";
import { traineeOf } from "./school.js";

export function openDrill(step: ClassStep, id: number, plan: DrillPlan, now: Time): ClassStep {
  const run = { ...plan, rack: rackOf(plan.house), tally: NO_TALLY, done: 0, last: null };
  return askNextRound(
    recordSchoolFacts(step, { kind: "run", id, at: now.date, run: plan.drill }),
    id,
    { ...run, questions: [], since: now.steady, hinted: false },
    now,
  );
}

export type Attempt = Pick<Exam, "plan" | "isPractice" | "sitting">;

function seedOf(plan: ExamPlan, now: Time): number {
  return plan.seed ?? now.date % 1_000_000;
}

export function openVirtualExam(
  step: ClassStep,
  id: number,
  { plan, ...attempt }: Attempt,
  now: Time,
): [ClassStep, Lesson] {
  const exam = { ...plan, seed: seedOf(plan, now) };
  const pack = examCoups(exam.seed, exam.coups).flat();
  return [
    recordSchoolFacts(step, { kind: "exam", id, at: now.date, plan: exam, cards: "virtual", ...attempt }),
    openLesson({ trainee: id, level: "called", exam, pack, burnRule: "none", check: "none" }, now.steady),
  ];
}

export function openAudition(
  step: ClassStep,
  id: number,
  plan: ExamPlan,
  house: House,
  now: Time,
): ClassStep {
  const seed = seedOf(plan, now);
  const begun = recordSchoolFacts(step, { kind: "audition", id, at: now.date, seed, marks: partMarks(plan) });
  return setExercise(begun, id, {
    trainee: id,
    began: now.steady,
    script: auditionQuestions(seed, plan.coups, house),
    rack: rackOf(house),
    tally: NO_TALLY,
    since: now.steady,
    isResting: true,
  });
}

export function giveHint(step: ClassStep, id: number): ClassStep | Refusal {
  const exercise = step.classroom.exercises[id];
  if (!exercise || !deskView(step.classroom, id)?.question) return refuse("no-question");
  return "drill" in exercise ? setExercise(step, id, { ...exercise, hinted: true }) : refuse("no-hints");
}

/** Restarts the clock: the time spent reading about the last answer, or resting before a part, must not count. */
export function resumeExercise(step: ClassStep, id: number, now: Time): ClassStep | Refusal {
  const exercise = step.classroom.exercises[id];
  if (!exercise) return refuse("no-question");
  if ("drill" in exercise && exercise.last)
    return setExercise(step, id, { ...exercise, since: now.steady, last: null });
  if ("script" in exercise && exercise.isResting)
    return setExercise(step, id, { ...exercise, since: now.steady, isResting: false });
  return step;
}

export function takeAnswer(
  step: ClassStep,
  id: number,
  turn: number,
  text: string,
  now: Time,
): ClassStep | Refusal {
  const exercise = step.classroom.exercises[id];
  if (exercise && turn !== exercise.tally.asked) return step;
  const { question, hinted = false } = deskView(step.classroom, id) ?? {};
  if (!exercise || !question) return refuse("no-question");
  const given = readAnswer(question, text);
  if (given === undefined) return refuse("bad-answer");
  if ("level" in exercise) {
    const called = applyLessonInput(exercise, { type: "call", given }, now.steady);
    const [next, lesson] = recordLessonStep(step, called, now);
    return setExercise(next, id, lesson ?? undefined);
  }
  const decision = gradeAnswer(question, given, now.steady - exercise.since, hinted);
  if ("script" in exercise) return continueAudition(step, exercise, decision, now);
  return continueDrill(step, id, exercise, decision, now);
}

function continueDrill(
  before: ClassStep,
  id: number,
  old: DrillRun,
  decision: Decision,
  now: Time,
): ClassStep {
  const step = recordSchoolFacts(before, { kind: "graded", id, at: now.date, decision, inExam: false });
  const run = {
    ...old,
    tally: addToTally(old.tally, decision),
    questions: old.questions.slice(1),
    since: now.steady,
    hinted: false,
    last: decision,
  };
  if (run.questions.length > 0) return setExercise(step, id, run);
  return askNextRound(step, id, { ...run, done: run.done + 1 }, now);
}

function askNextRound(step: ClassStep, id: number, run: DrillRun, now: Time): ClassStep {
  if (run.done >= run.rounds) return setExercise(recordUnit(step, id, run, now), id, run);
  const progress = traineeOf(step.classroom.school, id)?.progress ?? NO_PROGRESS;
  return setExercise(step, id, { ...run, questions: drillRound(run, run.done, progress, now.date) });
}

/** A drill that is shorter than its unit is only practice. */
function recordUnit(step: ClassStep, id: number, { drill, rounds, tally }: DrillRun, now: Time): ClassStep {
  const unit = UNITS.find((each) => each.drill === drill);
  if (!unit || rounds < unit.rounds) return step;
  const passed = missedMarks(tally, unit).length === 0;
  return recordSchoolFacts(step, { kind: "unit", id, drill, at: now.date, tally, passed });
}

function continueAudition(before: ClassStep, run: AuditionRun, decision: Decision, now: Time): ClassStep {
  const id = run.trainee;
  const [answered, next] = run.script.slice(run.tally.asked);
  const part = answered?.part;
  const step = recordSchoolFacts(before, { kind: "graded", id, at: now.date, decision, inExam: false, part });
  if (!next) return setExercise(recordSchoolFacts(step, { kind: "audition-ended", id }), id, undefined);
  const tally = addToTally(run.tally, decision);
  return setExercise(step, id, { ...run, tally, since: now.steady, isResting: next.part !== part });
}
