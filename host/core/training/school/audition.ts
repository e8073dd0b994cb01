import type { Part } from "../choices.js";
import { PARTS } from "../choices.js";
import { missedMarks } from "./marks.js";
import { addToTally, NO_TALLY } from "./progress.js";
import type { Audition, Decision, PartResult, PassMark } from "./schema.js";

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
