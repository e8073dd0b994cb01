import type { Decision } from "../drills/questions.js";
import { missedMarks, type PassMark } from "./marks.js";
import { addToTally, NO_TALLY, type Tally } from "./progress.js";

export const PARTS = ["cards", "money", "calls", "procedure"] as const;
export type Part = (typeof PARTS)[number];
export type PartMarks = Readonly<Record<Part, PassMark>>;

/** The part on cards has the marks of the instructor's exam. */
export function partMarks({ accuracy, seconds }: PassMark): PartMarks {
  return {
    cards: { accuracy, seconds },
    money: { accuracy: 90, seconds: 35 },
    calls: { accuracy: 90, seconds: 8 },
    procedure: { accuracy: 85, seconds: 15 },
  };
}

/** What only a person can see. */
export const SKILLS = ["placement", "chips", "voice"] as const;
export const TOP_GRADE = 5;
export const LONGEST_NOTE = 500;

/** The instructor's grades, from 1 to `TOP_GRADE` or null for none, and note. They do not change the verdict. */
export type Assessment = Readonly<Record<(typeof SKILLS)[number], number | null>> & { readonly note: string };

export interface PartResult {
  readonly part: Part;
  readonly mark: PassMark;
  readonly tally: Tally;
  readonly mistakes: readonly Decision[];
}

export interface Audition {
  readonly began: number;
  readonly seed: number;
  readonly parts: readonly PartResult[];
  /** False while the audition runs. It stays false if it was interrupted. */
  readonly isComplete: boolean;
  readonly assessment: Assessment | null;
}

export function blankAudition(began: number, seed: number, marks: PartMarks): Audition {
  const parts = PARTS.map((part) => ({ part, mark: marks[part], tally: NO_TALLY, mistakes: [] }));
  return { began, seed, parts, isComplete: false, assessment: null };
}

export function addToAudition(audition: Audition, part: Part, decision: Decision): Audition {
  const addDecision = (result: PartResult): PartResult => ({
    ...result,
    tally: addToTally(result.tally, decision),
    mistakes: decision.right ? result.mistakes : [...result.mistakes, decision],
  });
  return {
    ...audition,
    parts: audition.parts.map((each) => (each.part === part ? addDecision(each) : each)),
  };
}

export function isPartPassed({ tally, mark }: PartResult): boolean {
  return missedMarks(tally, mark).length === 0;
}

/** Every part must be passed. */
export function auditionVerdict({ isComplete, parts }: Audition): "passed" | "failed" | "unfinished" {
  if (!isComplete) return "unfinished";
  return parts.every(isPartPassed) ? "passed" : "failed";
}
