import * as z from "zod";
import { DRILLS } from "../drills/all.js";
import { PROCEDURE } from "../drills/schema.js";
import { LEVELS } from "../lessons/lesson.js";
import { ASSESSMENT, EXAM_PLAN } from "./schema.js";

const [int, text] = [z.int(), z.string()];

/** What a trainee may ask for themselves. `leave` frees their browser for another trainee. */
export const TRAINEE_ACTION = z.discriminatedUnion("do", [
  z.object({
    do: z.literal("drill"),
    drill: z.enum(DRILLS),
    questions: int.min(1).max(10_000),
    seed: int.optional(),
  }),
  // `turn` counts the earlier answers, so that an answer sent twice does not also answer the next question.
  z.object({ do: z.literal("answer"), turn: int, text }),
  z.object({ do: z.literal("home"), code: text }),
  // `exam` is practice, and `attempt` is the one attempt at the open sitting.
  z.object({ do: z.enum(["exam", "attempt", "audition", "hint", "resume", "stop", "leave"]) }),
]);

const INSTRUCTOR_ACTION = z.union([
  // A terminal's flags can replace the instructor's settings for one exercise.
  TRAINEE_ACTION.and(z.object({ trainee: int, plan: EXAM_PLAN.optional(), procedure: PROCEDURE.optional() })),
  z.object({ do: z.literal("assess"), trainee: int, began: int, assessment: ASSESSMENT }),
  z.object({ do: z.literal("sit"), trainee: int, plan: EXAM_PLAN }),
  z.object({ do: z.literal("remove"), trainee: int }),
  z.object({ do: z.literal("move"), trainee: int, began: int, to: int }),
  z.object({ do: z.literal("sitting"), isOpen: z.boolean() }),
  // Without a key, a name that is already enrolled means that same trainee.
  z.object({ do: z.literal("enrol"), name: text, key: z.null() }),
  z.object({ do: z.literal("roster"), names: text }),
  z.object({ do: z.literal("plan"), plan: EXAM_PLAN }),
  z.object({ do: z.literal("procedure"), procedure: PROCEDURE }),
  // Changes nothing. Its answer tells who is sitting an exam.
  z.object({ do: z.literal("roll-call") }),
  z.object({
    do: z.literal("lesson"),
    trainee: int,
    level: z.enum(LEVELS),
    exam: EXAM_PLAN.nullable(),
    isInstructors: z.boolean().optional(),
  }),
  z.object({ do: z.literal("stack"), plan: EXAM_PLAN }),
]);

/** What the instructor's page and `sabot train` may ask. */
export const SCHOOL_REQUEST = z.discriminatedUnion("type", [
  z.object({ type: z.literal("end-lesson") }),
  z.object({ type: z.literal("school"), action: INSTRUCTOR_ACTION }),
]);

export type TraineeAction = z.output<typeof TRAINEE_ACTION>;
export type InstructorAction = z.output<typeof INSTRUCTOR_ACTION>;

/** The server adds a phone's key, and the clock ends an exam. No request can do either. */
export type SchoolAction =
  | InstructorAction
  | { readonly do: "enrol"; readonly name: string; readonly key: string }
  | { readonly do: "hand-over"; readonly trainee: number; readonly key: string }
  | { readonly do: "time-up"; readonly trainee: number };

/** These take over the table. */
export type TableLessonAction = Extract<SchoolAction, { do: "lesson" | "stack" }>;
export type ClassAction = Exclude<SchoolAction, TableLessonAction>;
