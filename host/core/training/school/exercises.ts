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
  type ClassStep,
  type DrillRun,
  type Exercise,
  endExercise,
  recordLessonStep,
  recordSchoolFacts,
  setExercise,
} from "./classroom.js";
import { unitTried } from "./course.js";
import { deskView } from "./desk-view.js";
import { addToTally, missedMarks, NO_PROGRESS, NO_TALLY } from "./progress.js";
import type { Exam, ExamPlan } from "./schema.js";
import { traineeOf } from "./school.js";

export function openDrill(before: ClassStep, id: number, plan: DrillPlan, now: Time): ClassStep {
  const step = recordSchoolFacts(before, { kind: "run", id, at: now.date, run: plan.drill });
  const run = { ...plan, trainee: id, rack: rackOf(plan.house), tally: NO_TALLY, since: now.steady };
  return continueDrill(step, { ...run, done: 0, questions: [], hinted: false, last: null }, now);
}

export type Attempt = Pick<Exam, "plan" | "isPractice" | "sitting">;

function seedOf(plan: ExamPlan, now: Time): number {
  return plan.seed ?? now.date % 1_000_000;
}

export function openVirtualExam(
  step: ClassStep,
  id: number,
  attempt: Attempt,
  now: Time,
): [ClassStep, Lesson] {
  const { plan, ...standing } = attempt;
  const exam = { ...plan, seed: seedOf(plan, now) };
  const pack = examCoups(exam.seed, exam.coups).flat();
  return [
    recordSchoolFacts(step, { kind: "exam", id, at: now.date, plan: exam, cards: "virtual", ...standing }),
    openLesson({ trainee: id, level: "called", exam, pack }, now.steady),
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
  const run = { trainee: id, rack: rackOf(house), tally: NO_TALLY, since: now.steady, began: now.steady };
  return setExercise(begun, { ...run, script: auditionQuestions(seed, plan.coups, house), isResting: true });
}

export function giveHint(step: ClassStep, exercise: Exercise): ClassStep | Refusal {
  if (!deskView(step.classroom, exercise.trainee)?.question) return refuse("no-question");
  return "drill" in exercise ? setExercise(step, { ...exercise, hinted: true }) : refuse("no-hints");
}

/** Restarts the clock: the time spent reading about the last answer, or resting before a part, must not count. */
export function resumeExercise(step: ClassStep, exercise: Exercise, { steady: since }: Time): ClassStep {
  if ("drill" in exercise && exercise.last) return setExercise(step, { ...exercise, since, last: null });
  if ("script" in exercise && exercise.isResting)
    return setExercise(step, { ...exercise, since, isResting: false });
  return step;
}

export function takeAnswer(
  before: ClassStep,
  exercise: Exercise,
  text: string,
  now: Time,
): ClassStep | Refusal {
  const id = exercise.trainee;
  const desk = deskView(before.classroom, id);
  if (!desk?.question) return refuse("no-question");
  const given = readAnswer(desk.question, text);
  if (given === undefined) return refuse("bad-answer");
  if ("level" in exercise) {
    const called = applyLessonInput(exercise, { type: "call", given }, now.steady);
    const [step, lesson] = recordLessonStep(before, called, now);
    return lesson ? setExercise(step, lesson) : endExercise(step, id);
  }

  const decision = gradeAnswer(desk.question, given, now.steady - exercise.since, desk.hinted);
  const part = desk.part ?? undefined;
  const step = recordSchoolFacts(before, { kind: "graded", id, at: now.date, decision, inExam: false, part });
  const run = { ...exercise, tally: addToTally(exercise.tally, decision), since: now.steady };
  if ("drill" in run) {
    const questions = run.questions.slice(1);
    const done = questions.length > 0 ? run.done : run.done + 1;
    return continueDrill(step, { ...run, questions, done, hinted: false, last: decision }, now);
  }
  const next = run.script[run.tally.asked];
  if (next) return setExercise(step, { ...run, isResting: next.part !== part });
  return endExercise(recordSchoolFacts(step, { kind: "audition-ended", id }), id);
}

/** Deals the next round once this one is answered. After the last round it records the unit's result. */
function continueDrill(step: ClassStep, run: DrillRun, { date: at }: Time): ClassStep {
  const { trainee: id, drill, questions, done, rounds, tally } = run;
  if (questions.length > 0) return setExercise(step, run);
  const progress = traineeOf(step.classroom.school, id)?.progress ?? NO_PROGRESS;
  if (done < rounds) return setExercise(step, { ...run, questions: drillRound(run, done, progress, at) });
  const unit = unitTried(drill, rounds);
  if (!unit) return setExercise(step, run);
  const passed = missedMarks(tally, unit).length === 0;
  return setExercise(recordSchoolFacts(step, { kind: "unit", id, drill, at, tally, passed }), run);
}

/** An exam that is stopped after its time has run out is failed, and not just unfinished. */
export function stopExercise(step: ClassStep, exercise: Exercise, isTimeUp: boolean, now: Time): ClassStep {
  const id = exercise.trainee;
  const exam = "exam" in exercise && exercise.exam;
  const isLate = exam && (isTimeUp || now.steady - exercise.began >= exam.minutes * 60_000);
  const ended = isLate ? recordSchoolFacts(step, { kind: "exam-ended", id, ending: "out-of-time" }) : step;
  return endExercise(ended, id);
}
