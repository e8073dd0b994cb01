import { ASK_RULES } from "../drills/all.js";
import { caseOf } from "../drills/questions.js";
import { anyByShare, type Random, shuffled } from "../random.js";
import type { CaseRecord, Decision, PassMark, Progress, Tally } from "./schema.js";

export const DAY_MS = 86_400_000;
const MOST_DAYS = 120;

export const NO_TALLY: Tally = { asked: 0, right: 0, hints: 0, ms: 0 };

export const NO_PROGRESS: Progress = { total: NO_TALLY, cases: {}, days: [] };

export function addToTally(tally: Tally, { right, hinted, ms }: Decision): Tally {
  return addTallies(tally, { asked: 1, right: Number(right), hints: Number(hinted), ms });
}

export function addTallies(one: Tally, other: Tally, sign = 1): Tally {
  return {
    asked: one.asked + sign * other.asked,
    right: one.right + sign * other.right,
    hints: one.hints + sign * other.hints,
    ms: one.ms + sign * other.ms,
  };
}

export function accuracyOf({ right, asked }: Tally): number {
  return right / (asked || 1);
}

export function secondsOf({ ms, asked }: Tally): number {
  return ms / 1000 / (asked || 1);
}

/** The marks that were not met. A hint costs one right answer. */
export function missedMarks({ asked, right, hints, ms }: Tally, mark: PassMark): (keyof PassMark)[] {
  const missed: (keyof PassMark)[] = [];
  if (100 * Math.max(0, right - hints) < mark.accuracy * asked) missed.push("accuracy");
  if (ms > Math.round(1000 * mark.seconds) * asked) missed.push("seconds");
  return missed;
}

function markOf({ question, right, hinted, ms }: Decision): CaseRecord["last"] {
  if (!right) return "missed";
  const slowMs = 1000 * (ASK_RULES[question.ask].slowSeconds ?? 4);
  return hinted || ms > slowMs ? "slow" : "good";
}

export function addToProgress({ total, cases, days }: Progress, decision: Decision, at: number): Progress {
  const name = caseOf(decision.question);
  const last = markOf(decision);
  const run = last === "good" ? (cases[name]?.run ?? 0) + 1 : 0;
  const day = Math.floor(at / DAY_MS);
  const today = { day, ...addToTally(days.find((each) => each.day === day) ?? NO_TALLY, decision) };
  const otherDays = days.filter((each) => each.day !== day).slice(1 - MOST_DAYS);
  const record = { ...addToTally(cases[name] ?? NO_TALLY, decision), last, run, at, turn: total.asked + 1 };
  return {
    total: addToTally(total, decision),
    cases: { ...cases, [name]: record },
    days: [...otherDays, today].sort((one, other) => one.day - other.day),
  };
}

/**
 * Picks the case to ask. Every second question returns to a missed case, and every fourth to a slow one, if
 * there are any. The others are drawn by `shares`, or without those are new cases first, and then the most overdue.
 */
export function nextCase(
  names: readonly string[],
  { total, cases }: Progress,
  now: number,
  random: Random,
  shares?: ReadonlyMap<string, number>,
): string {
  const pool = shuffled(names, random);
  const turnsSince = (name: string): number => total.asked - (cases[name]?.turn ?? -names.length);
  const longestAgo = (some: readonly string[]): string | undefined =>
    some.toSorted((one, other) => turnsSince(other) - turnsSince(one))[0];
  const lastMarked = (last: CaseRecord["last"]): string[] =>
    pool.filter((name) => cases[name]?.last === last);

  const missed = longestAgo(lastMarked("missed"));
  if (missed && total.asked % 2 === 1) {
    const rowOf = (name: string): string => name.replace(/(\d)v\w+$/, "$1");
    if (turnsSince(missed) >= 2) return missed;
    // The trainee has only just seen that answer, so ask another case with the same total for Banker.
    const neighbour = longestAgo(pool.filter((name) => name !== missed && rowOf(name) === rowOf(missed)));
    if (neighbour) return neighbour;
  }
  const slow = longestAgo(lastMarked("slow"));
  if (slow && total.asked % 4 === 0 && turnsSince(slow) >= 4) return slow;
  if (shares) return anyByShare(shares, random);

  const urgency = (name: string): number => {
    const record = cases[name];
    if (!record) return Number.MAX_VALUE;
    // One pass through all the cases counts as a day, so that cases also come due within one sitting.
    const days = Math.max(0, now - record.at) / DAY_MS + turnsSince(name) / names.length;
    return days / 2 ** Math.min(8, record.run);
  };
  const jittered = pool.map((name) => ({ name, weight: urgency(name) * (0.5 + random() / 2) }));
  return jittered.reduce((best, each) => (each.weight > best.weight ? each : best)).name;
}

/** The worst first: by accuracy, and then by speed. */
export function weakest(
  { cases }: { readonly cases: Readonly<Record<string, Tally & Pick<CaseRecord, "last">>> },
  count: number,
): [string, Tally][] {
  return Object.entries(cases)
    .filter(([, record]) => record.right < record.asked || record.last === "slow")
    .sort(([, one], [, other]) => accuracyOf(one) - accuracyOf(other) || secondsOf(other) - secondsOf(one))
    .slice(0, count);
}
