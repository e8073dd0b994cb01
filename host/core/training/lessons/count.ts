import { needsCount } from "../../dealing/check.js";
import { isBehind, isSettled } from "../../dealing/deal.js";
import { FRESH_COUP, type Lesson, type LessonStep } from "./lesson.js";

// A trainee is not marked on a reader's word alone. A coup's decisions wait until the count agrees.

export function mayCount({ level, deal, over, asksCount, check }: Lesson): boolean {
  return level !== "guided" && !over && !asksCount && deal.some(isSettled) && needsCount(deal, check);
}

export function askCount(lesson: Lesson, now: number): Lesson {
  const usedMs = lesson.clock.usedMs + now - lesson.clock.from;
  return { ...lesson, asksCount: true, clock: { usedMs, from: now } };
}

/** Keeps the step's decisions back if the coup must be counted, and asks for the count after the call of the winner. */
export function holdUntilCounted(
  before: Lesson,
  step: LessonStep,
  callsWinner: boolean,
  now: number,
): LessonStep {
  const { lesson } = step;
  if (lesson === before || lesson.level === "guided" || before.burning) return step;
  const decisions = [...(before.unchecked?.decisions ?? []), ...step.decisions];
  const mustCount = needsCount(lesson.deal, lesson.check);
  if (decisions.length === 0 && !(callsWinner && mustCount)) return step;
  if (!mustCount && (callsWinner || !before.unchecked))
    return { lesson: { ...lesson, unchecked: null }, decisions };
  const held = {
    ...lesson,
    unchecked: { decisions, tallyBefore: before.unchecked?.tallyBefore ?? before.tally },
  };
  return { lesson: callsWinner ? askCount(held, now) : held, decisions: [] };
}

export function takeCount(lesson: Lesson, count: number, now: number): LessonStep {
  const { deal, asksCount, over, unchecked, pack, burning } = lesson;
  const hasNothingToCount = pack !== null || burning !== null || (over && !asksCount);
  if (hasNothingToCount || isBehind(deal)) return { lesson, decisions: [] };
  // A card too many lies on the felt too.
  const lying = deal.filter((entry) => isSettled(entry) || entry.ruling === "burned");
  if (count !== lying.length) return discardCoup(lesson, now);
  if (!over) return { lesson: resume(lesson, now), decisions: [] };
  return { lesson: { ...resume(lesson, now), unchecked: null }, decisions: unchecked?.decisions ?? [] };
}

/** A repair closes the question in mid-coup. After the last call it gives the coup up, since that was never counted. */
export function leaveCount(lesson: Lesson, now: number): LessonStep {
  return lesson.over ? discardCoup(lesson, now) : { lesson: resume(lesson, now), decisions: [] };
}

function resume(lesson: Lesson, now: number): Lesson {
  if (!lesson.asksCount) return lesson;
  const { usedMs, from } = lesson.clock;
  return { ...lesson, asksCount: false, since: lesson.since + now - from, clock: { usedMs, from: now } };
}

function discardCoup(lesson: Lesson, now: number): LessonStep {
  const { unchecked, tally, coups, over } = lesson;
  return {
    lesson: {
      ...resume(lesson, now),
      ...FRESH_COUP,
      unchecked: null,
      tally: unchecked?.tallyBefore ?? tally,
      coups: coups - Number(over),
      counted: [],
      hinted: [],
      mistake: null,
      since: now,
    },
    decisions: [],
    isDiscarded: true,
  };
}
