import { PARTS, type Part } from "../choices.js";
import { addToTally, missedMarks, NO_TALLY } from "./progress.js";
import type { Audition, Decision, FactOf, PartResult, PassMark } from "./schema.js";

/** The part on cards has the marks of the instructor's exam. */
export function partMarks({ accuracy, seconds }: PassMark): Record<Part, PassMark> {
  return {
    cards: { accuracy, seconds },
    money: { accuracy: 90, seconds: 35 },
    calls: { accuracy: 90, seconds: 8 },
    procedure: { accuracy: 85, seconds: 15 },
  };
}

export function blankAudition({ at, seed, marks }: FactOf<"audition">): Audition {
  const parts = PARTS.map((part) => ({ part, mark: marks[part], tally: NO_TALLY, mistakes: [] }));
  return { began: at, seed, parts, isComplete: false, assessment: null };
}

export function addToAudition(audition: Audition, part: Part, decision: Decision): Audition {
  const parts = audition.parts.map((result) => {
    if (result.part !== part) return result;
    const mistakes = decision.right ? result.mistakes : [...result.mistakes, decision];
    return { ...result, tally: addToTally(result.tally, decision), mistakes };
  });
  return { ...audition, parts };
}

export type Verdict = "passed" | "failed" | "unfinished";

/** In an audition that was interrupted, only the parts before the last one begun have a verdict. */
export function partVerdict({ parts, isComplete }: Audition, result: PartResult): Verdict {
  const isOver = isComplete || parts.slice(parts.indexOf(result) + 1).some(({ tally }) => tally.asked > 0);
  if (!isOver) return "unfinished";
  return missedMarks(result.tally, result.mark).length === 0 ? "passed" : "failed";
}

/** Every part must be passed. */
export function auditionVerdict(audition: Audition): Verdict {
  if (!audition.isComplete) return "unfinished";
  return audition.parts.every((result) => partVerdict(audition, result) === "passed") ? "passed" : "failed";
}
