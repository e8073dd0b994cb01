import { z } from "zod";
import { DECK } from "../../core/rules/card.js";
import type { SchoolEntry } from "../../core/table/records.js";
import { DRILLS } from "../../core/training/cases.js";
import { LEVELS } from "../../core/training/lesson.js";
import { ASKS } from "../../core/training/questions.js";
import { BET_KINDS, PAYOUTS } from "../../core/wagers/pay.js";

const [int, text] = [z.int(), z.string()];
const cards = z.array(z.enum(DECK)).readonly();
const tallied = { asked: int, right: int, hints: int, ms: z.number() };

const EXAM_PLAN = z.object({
  coups: int.min(1).max(200),
  minutes: z.number().positive().max(240),
  accuracy: z.number().min(0).max(100),
  seconds: z.number().positive().max(120),
  seed: int.min(0).nullable(),
});

const decision = z.object({
  question: z.object({
    ask: z.enum(ASKS),
    player: cards,
    banker: cards,
    on: z.enum(BET_KINDS).optional(),
    stake: int.optional(),
    payout: z.enum(PAYOUTS).optional(),
    burn: int.optional(),
  }),
  given: text,
  right: z.boolean(),
  ms: int,
  hinted: z.boolean(),
});
const dealt = z.enum(["virtual", "called", "silent"]);
const ending = z.enum(["complete", "out-of-time"]);
const who = { id: int, name: text, key: text.nullable() };

const trainee = z.object({
  ...who,
  progress: z.object({
    total: z.object(tallied),
    cases: z.record(
      text,
      z.object({ ...tallied, last: z.enum(["missed", "slow", "good"]), run: int, at: int, turn: int }),
    ),
    days: z.array(z.object({ day: int, ...tallied })),
  }),
  exams: z.array(
    z.object({
      plan: EXAM_PLAN,
      cards: dealt,
      began: int,
      lastAt: int,
      ms: int,
      coups: int,
      tally: z.object(tallied),
      mistakes: z.array(decision.extend({ coup: int })),
      ending: ending.nullable(),
    }),
  ),
});

export const SCHOOL_ENTRY: z.ZodType<SchoolEntry> = z.object({
  type: z.enum(["class", "school"]),
  learnt: z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("checkpoint"),
      school: z.object({ trainees: z.array(trainee), plan: EXAM_PLAN }),
    }),
    z.object({ kind: z.literal("plan"), plan: EXAM_PLAN }),
    z.object({ kind: z.literal("trainee"), ...who }),
    z.object({ kind: z.literal("removed"), id: int }),
    z.object({ kind: z.literal("graded"), id: int, at: int, decision, inExam: z.boolean() }),
    z.object({ kind: z.literal("exam"), id: int, at: int, plan: EXAM_PLAN, cards: dealt }),
    z.object({ kind: z.literal("exam-ended"), id: int, ending }),
  ]),
});

const TRAINEE_ACTIONS = [
  z.object({
    do: z.literal("drill"),
    drill: z.enum(DRILLS),
    questions: int.min(1).max(10_000),
    seed: int.optional(),
  }),
  z.object({ do: z.literal("answer"), turn: int, text }),
  z.object({ do: z.enum(["exam", "hint", "resume", "stop"]) }),
] as const;

export const TRAINEE_ACTION = z.discriminatedUnion("do", TRAINEE_ACTIONS);

/** What the instructor's page and `sabot train` may ask. */
export const SCHOOL_REQUEST = z.union([
  z.object({ type: z.literal("end-lesson") }),
  z.object({
    type: z.literal("school"),
    action: z.union([
      TRAINEE_ACTION.and(z.object({ trainee: int })),
      z.object({ do: z.literal("sit"), trainee: int, plan: EXAM_PLAN }),
      z.object({ do: z.literal("lesson"), trainee: int, level: z.enum(LEVELS), exam: EXAM_PLAN.nullable() }),
      z.object({ do: z.literal("remove"), trainee: int }),
      z.object({ do: z.literal("enrol"), name: text, key: z.null() }),
      z.object({ do: z.enum(["plan", "stack"]), plan: EXAM_PLAN }),
    ]),
  }),
]);

export type SchoolRequest = z.output<typeof SCHOOL_REQUEST>;
