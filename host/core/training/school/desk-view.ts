import type { Cents } from "../../wagers/chips.js";
import type { Part } from "../choices.js";
import type { Drill } from "../drills/all.js";
import { dueCallOf, type Lesson, questionOf } from "../lessons/lesson.js";
import type { AuditionRun, Classroom, DrillRun } from "./classroom.js";
import type { Decision, Question, Tally } from "./schema.js";

/** What a trainee may see of their exercise: the open question, and never its answer. */
export interface ExerciseView {
  readonly drill: Drill | "exam" | "audition";
  /** Null when a drill is over, and before each part of an audition. */
  readonly question: Question | null;
  readonly part: Part | null;
  /** How many answers have been given. */
  readonly turn: number;
  /** Rounds in a drill, coups in an exam, and questions in a part of an audition. */
  readonly done: number;
  readonly total: number;
  /** Null in an exam or an audition, which tell nothing until they end. */
  readonly tally: Tally | null;
  readonly hinted: boolean;
  readonly last: Decision | null;
  readonly rack: readonly Cents[];
  readonly minutes: number | null;
  readonly secondsLeft: number;
}

const TELLS_NOTHING = {
  part: null,
  tally: null,
  hinted: false,
  last: null,
  rack: [],
  minutes: null,
  secondsLeft: 0,
};

export function deskView({ exercises }: Classroom, id: number, steady?: number): ExerciseView | null {
  const exercise = exercises[id];
  if (!exercise) return null;
  if ("drill" in exercise) return drillView(exercise);
  return "script" in exercise ? auditionView(exercise) : examView(exercise, steady ?? exercise.since);
}

function drillView({ drill, questions, done, rounds, tally, hinted, last, rack }: DrillRun): ExerciseView {
  const question = questions[0] ?? null;
  return {
    ...TELLS_NOTHING,
    drill,
    question,
    turn: tally.asked,
    done,
    total: rounds,
    tally,
    hinted,
    last,
    rack,
  };
}

function auditionView({ script, tally, isResting, rack }: AuditionRun): ExerciseView {
  const turn = tally.asked;
  const { part = null, question = null } = script[turn] ?? {};
  return {
    ...TELLS_NOTHING,
    drill: "audition",
    question: isResting ? null : question,
    part,
    turn,
    done: turn - script.findIndex((each) => each.part === part),
    total: script.filter((each) => each.part === part).length,
    rack,
  };
}

function examView(lesson: Lesson, steady: number): ExerciseView {
  const ask = dueCallOf(lesson);
  const { coups: total = 0, minutes = 0 } = lesson.exam ?? {};
  const secondsUsed = Math.max(0, steady - lesson.began) / 1000;
  return {
    ...TELLS_NOTHING,
    drill: "exam",
    question: ask && questionOf(lesson, ask),
    turn: lesson.tally.asked,
    done: lesson.coups,
    total,
    minutes,
    secondsLeft: Math.max(0, Math.round(60 * minutes - secondsUsed)),
  };
}
