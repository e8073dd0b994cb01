import * as z from "zod";
import type { Shape } from "../../rules/schema.js";
import { LONGEST_NOTE, PARTS, TOP_GRADE } from "../choices.js";
import { ASKS, DRILLS } from "../drills/all.js";
import { PROCEDURE, SCENE } from "../drills/schema.js";

const int = z.int();
const part = z.enum(PARTS);
const drill = z.enum(DRILLS);

/** A trainee's answer, graded. */
const DECISION = z.object({
  question: z.object({ ask: z.enum(ASKS), ...SCENE.shape }),
  given: z.string(),
  right: z.boolean(),
  ms: int,
  hinted: z.boolean(),
});
export type Decision = Shape<typeof DECISION>;
/** What a trainee is asked, with the cards on the table. It holds no answer. */
export type Question = Decision["question"];

export const TALLY = z.object({ asked: int, right: int, hints: int, ms: z.number() });
export type Tally = Shape<typeof TALLY>;

const CASE_RECORD = z.object({
  ...TALLY.shape,
  /** How the last answer went. A hinted one counts as slow. */
  last: z.enum(["missed", "slow", "good"]),
  /** Good answers in a row. Each doubles the days until the case is due again. */
  run: int,
  at: int,
  /** How many decisions the trainee had made by then. */
  turn: int,
});
export type CaseRecord = Shape<typeof CASE_RECORD>;

const PROGRESS = z.object({
  total: TALLY,
  cases: z.record(z.string(), CASE_RECORD),
  /** The latest days with any training, counted from 1970. */
  days: z.array(z.object({ day: int, ...TALLY.shape })),
});
export type Progress = Shape<typeof PROGRESS>;

const UNIT_RESULT = z.object({ at: int, tally: TALLY, passed: z.boolean() });
export type UnitResult = Shape<typeof UNIT_RESULT>;

/** What it takes to pass: per cent right, and mean seconds for an answer. */
const PASS_MARK = z.object({ accuracy: z.number(), seconds: z.number() });
export type PassMark = Shape<typeof PASS_MARK>;

export const EXAM_PLAN = z.object({
  coups: int.min(1).max(200),
  minutes: z.number().positive().max(240),
  /** The pass marks: per cent right, and mean seconds for a decision. */
  accuracy: z.number().min(0).max(100),
  seconds: z.number().positive().max(120),
  /** With a seed every exam has the same coups. With null each gets its own. */
  seed: int.min(0).nullable(),
});
export type ExamPlan = Shape<typeof EXAM_PLAN>;

/** A camera saw where every card was laid. */
const isFilmed = z.boolean().optional();
const examCards = z.enum(["virtual", "called", "silent"]);
const examEnding = z.enum(["complete", "out-of-time"]);

export const EXAM_MISTAKE = z.object({ ...DECISION.shape, coup: int });

/** An exam that the instructor did not set is practice. `sitting` is when the sitting that it belongs to was opened. */
const ATTEMPT = { isPractice: z.boolean().optional(), sitting: int.optional() };

const EXAM = z.object({
  ...ATTEMPT,
  plan: EXAM_PLAN,
  /** `virtual`, or the level at which real cards were dealt. */
  cards: examCards,
  isFilmed,
  began: int,
  lastAt: int,
  ms: int,
  coups: int,
  tally: TALLY,
  mistakes: z.array(EXAM_MISTAKE),
  /** Null while the exam runs. It stays null if the exam was interrupted. */
  ending: examEnding.nullable(),
});
export type Exam = Shape<typeof EXAM>;

const grade = int.min(1).max(TOP_GRADE).nullable();

/** The instructor's grades, or null for none, and note. They do not change the verdict. */
export const ASSESSMENT = z.object({
  placement: grade,
  chips: grade,
  voice: grade,
  note: z.string().max(LONGEST_NOTE),
});
export type Assessment = Shape<typeof ASSESSMENT>;

const PART_RESULT = z.object({ part, mark: PASS_MARK, tally: TALLY, mistakes: z.array(DECISION) });
export type PartResult = Shape<typeof PART_RESULT>;

const AUDITION = z.object({
  began: int,
  seed: int,
  parts: z.array(PART_RESULT),
  /** False while the audition runs. It stays false if it was interrupted. */
  isComplete: z.boolean(),
  assessment: ASSESSMENT.nullable(),
});
export type Audition = Shape<typeof AUDITION>;

const runKind = z.enum([...DRILLS, "exam", "audition", "lesson"]);

/** What one drill, lesson or test added to a record, so that the instructor can move it to another. */
const RUN = z.object({
  kind: runKind,
  began: int,
  cases: z.record(z.string(), TALLY),
  /** The result of the unit that it made, and the one that this replaced. */
  unit: z.object({ made: UNIT_RESULT, replaced: UNIT_RESULT.optional() }).optional(),
});
export type Run = Shape<typeof RUN>;

/** All that one phone has done on the practice page. Nobody has watched it, so it counts for no pass. */
const HOME_PRACTICE = z.object({
  device: z.string(),
  total: TALLY,
  units: z.partialRecord(drill, UNIT_RESULT),
});
export type HomePractice = Shape<typeof HOME_PRACTICE>;

export const TRAINEE = z.object({
  id: int,
  name: z.string(),
  /** A hash of the secret that the trainee's browser holds. */
  key: z.string().nullable(),
  /** Whether the instructor has listed the name. Any browser may then pick it, until it has a record. */
  onRoster: z.boolean(),
  progress: PROGRESS,
  /** The latest try at each unit. A pass is never replaced by a failure. */
  units: z.partialRecord(drill, UNIT_RESULT),
  exams: z.array(EXAM),
  auditions: z.array(AUDITION),
  // Earlier releases stored neither of these.
  runs: z.array(RUN).default([]),
  home: z.array(HOME_PRACTICE).default([]),
});
export type Trainee = Shape<typeof TRAINEE>;

/** An exam that the instructor has opened. Each trainee gets one attempt at it. */
const SITTING = z.object({ opened: int, plan: EXAM_PLAN }).nullable();

const SCHOOL_SETTINGS = z.object({
  sitting: SITTING.default(null),
  plan: EXAM_PLAN,
  procedure: PROCEDURE,
  /** The highest id that has been given. An id is never used again, since a hand-over code may still name it. */
  lastId: int,
});
export type SchoolSettings = Shape<typeof SCHOOL_SETTINGS>;

/** In each of these, `id` is the trainee's. */
const TRAINEE_FACTS = [
  z.object({
    kind: z.literal("trainee"),
    id: int,
    name: z.string(),
    key: z.string().nullable(),
    onRoster: z.boolean().optional(),
  }),
  z.object({
    kind: z.literal("graded"),
    id: int,
    at: int,
    decision: DECISION,
    inExam: z.boolean(),
    /** The part of the audition that the answer was given in. */
    part: part.optional(),
  }),
  z.object({ kind: z.literal("unit"), id: int, drill, ...UNIT_RESULT.shape }),
  z.object({
    kind: z.literal("exam"),
    id: int,
    at: int,
    plan: EXAM_PLAN,
    cards: examCards,
    isFilmed,
    ...ATTEMPT,
  }),
  z.object({ kind: z.literal("run"), id: int, at: int, run: runKind }),
  z.object({ kind: z.literal("exam-unfilmed"), id: int }),
  z.object({ kind: z.literal("exam-ended"), id: int, ending: examEnding }),
  z.object({ kind: z.literal("audition"), id: int, at: int, seed: int, marks: z.record(part, PASS_MARK) }),
  z.object({ kind: z.literal("audition-ended"), id: int }),
  z.object({ kind: z.literal("assessed"), id: int, began: int, assessment: ASSESSMENT }),
] as const;
export type TraineeFact = Shape<(typeof TRAINEE_FACTS)[number]>;
export type FactOf<Kind> = Extract<TraineeFact, { kind: Kind }>;

/** What has happened in training. The journal stores these, and a restart only adds them up again. */
export const SCHOOL_FACT = z.discriminatedUnion("kind", [
  // The school's checkpoint holds one trainee. `ids` names all who are enrolled.
  z.object({ kind: z.literal("snapshot"), trainee: TRAINEE, ids: z.array(int), ...SCHOOL_SETTINGS.shape }),
  ...TRAINEE_FACTS,
  z.object({ kind: z.literal("plan"), plan: EXAM_PLAN }),
  z.object({ kind: z.literal("procedure"), procedure: PROCEDURE }),
  z.object({ kind: z.literal("sitting"), sitting: SITTING }),
  z.object({ kind: z.literal("removed"), id: int }),
]);
export type SchoolFact = Shape<typeof SCHOOL_FACT>;
