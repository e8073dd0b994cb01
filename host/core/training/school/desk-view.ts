import type { Cents } from "../../wagers/chips.js";
import type { Part } from "../choices.js";
import type { Drill } from "../drills/all.js";
import { dueCallOf, questionOf } from "../lessons/lesson.js";
import type { Classroom } from "./classroom.js";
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

const TELLS_NOTHING = { part: null, tally: null, hinted: false, last: null, rack: [] };
const UNTIMED = { minutes: null, secondsLeft: 0 };

export function deskView({ exercises }: Classroom, id: number, steady?: number): ExerciseView | null {
  const exercise = exercises[id];
  if (!exercise) return null;
  const turn = exercise.tally.asked;
  const view = { ...TELLS_NOTHING, ...UNTIMED, turn };
  if ("drill" in exercise) {
    const { drill, questions, done, rounds: total, tally, hinted, last, rack } = exercise;
    return { ...view, drill, question: questions[0] ?? null, done, total, tally, hinted, last, rack };
  }
  if ("script" in exercise) {
    const { script, isResting, rack } = exercise;
    const { part = null, question = null } = script[turn] ?? {};
    const done = turn - script.findIndex((each) => each.part === part);
    const total = script.filter((each) => each.part === part).length;
    return { ...view, drill: "audition", question: isResting ? null : question, part, done, total, rack };
  }
  const ask = dueCallOf(exercise);
  const question = ask && questionOf(exercise, ask);
  const { coups: total = 0, minutes = 0 } = exercise.exam ?? {};
  const secondsUsed = Math.max(0, (steady ?? exercise.since) - exercise.began) / 1000;
  const secondsLeft = Math.max(0, Math.round(60 * minutes - secondsUsed));
  return { ...view, drill: "exam", question, done: exercise.coups, total, minutes, secondsLeft };
}
