import * as z from "zod";
import { DECK } from "../../core/rules/card.js";
import type { SchoolEntry } from "../../core/table/records.js";
import { DRILLS } from "../../core/training/drills/cases.js";
import { MOMENTS } from "../../core/training/drills/patter.js";
import { ASKS } from "../../core/training/drills/questions.js";
import { SLIPS } from "../../core/training/drills/remedies.js";
import { RULE_BOOKS, USUAL_PROCEDURE } from "../../core/training/house.js";
import { PARTS } from "../../core/training/school/audition.js";
import { ASSESSMENT, EXAM_PLAN, PROCEDURE } from "../../core/training/school/requests.js";
import { BET_KINDS, PAYOUTS, type PayRules, ROUNDINGS } from "../../core/wagers/payouts/pay.js";

const [int, text] = [z.int(), z.string()];
const cards = z.array(z.enum(DECK)).readonly();
const tallied = { asked: int, right: int, hints: int, ms: z.number() };

const passMark = z.object({ accuracy: z.number(), seconds: z.number() });
const unitResult = { at: int, tally: z.object(tallied), passed: z.boolean() };

const decision = z.object({
  question: z.object({
    ask: z.enum(ASKS),
    player: cards,
    banker: cards,
    on: z.enum(BET_KINDS).optional(),
    stake: int.optional(),
    payout: z.enum(PAYOUTS).optional(),
    rounding: z.enum(Object.keys(ROUNDINGS) as PayRules["rounding"][]).optional(),
    tiePays: int.optional(),
    bets: z.array(z.object({ seat: int, on: z.enum(BET_KINDS), stake: int })).optional(),
    boxes: z.array(z.array(int)).optional(),
    seat: int.optional(),
    moment: z.enum(MOMENTS).optional(),
    slip: z.enum(SLIPS).optional(),
    rules: z.enum(RULE_BOOKS).optional(),
    spare: z.enum(DECK).optional(),
    burn: int.optional(),
  }),
  given: text,
  right: z.boolean(),
  ms: int,
  hinted: z.boolean(),
});
export const EXAM_MISTAKE = decision.extend({ coup: int });
const dealt = z.enum(["virtual", "called", "silent"]);
const ending = z.enum(["complete", "out-of-time"]);
const who = { id: int, name: text, key: text.nullable() };

const audition = z.object({
  began: int,
  seed: int,
  parts: z.array(
    z.object({ part: z.enum(PARTS), mark: passMark, tally: z.object(tallied), mistakes: z.array(decision) }),
  ),
  isComplete: z.boolean(),
  assessment: ASSESSMENT.nullable(),
});

/** Format 1 lacks the fields that have defaults. */
const trainee = z.object({
  ...who,
  onRoster: z.boolean().default(false),
  units: z.partialRecord(z.enum(DRILLS), z.object(unitResult)).default({}),
  auditions: z.array(audition).default([]),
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
      mistakes: z.array(EXAM_MISTAKE),
      ending: ending.nullable(),
    }),
  ),
});

export const SCHOOL_ENTRY: z.ZodType<SchoolEntry> = z.object({
  type: z.enum(["class", "school"]),
  learnt: z.discriminatedUnion("kind", [
    z.object({
      kind: z.literal("checkpoint"),
      school: z.object({ trainees: z.array(trainee), plan: EXAM_PLAN }).transform((school) => ({
        ...school,
        procedure: USUAL_PROCEDURE,
        lastId: Math.max(0, ...school.trainees.map(({ id }) => id)),
      })),
    }),
    z.object({
      kind: z.literal("snapshot"),
      trainee,
      ids: z.array(int),
      plan: EXAM_PLAN,
      procedure: PROCEDURE,
      lastId: int,
    }),
    z.object({ kind: z.literal("procedure"), procedure: PROCEDURE }),
    z.object({ kind: z.literal("plan"), plan: EXAM_PLAN }),
    z.object({ kind: z.literal("trainee"), ...who, onRoster: z.boolean().optional() }),
    z.object({ kind: z.literal("removed"), id: int }),
    z.object({
      kind: z.literal("graded"),
      id: int,
      at: int,
      decision,
      inExam: z.boolean(),
      part: z.enum(PARTS).optional(),
    }),
    z.object({ kind: z.literal("unit"), id: int, drill: z.enum(DRILLS), ...unitResult }),
    z.object({
      kind: z.literal("audition"),
      id: int,
      at: int,
      seed: int,
      marks: z.record(z.enum(PARTS), passMark),
    }),
    z.object({ kind: z.literal("audition-ended"), id: int }),
    z.object({ kind: z.literal("assessed"), id: int, began: int, assessment: ASSESSMENT }),
    z.object({ kind: z.literal("exam"), id: int, at: int, plan: EXAM_PLAN, cards: dealt }),
    z.object({ kind: z.literal("exam-ended"), id: int, ending }),
  ]),
});
