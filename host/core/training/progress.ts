import { caseOf, type Decision } from "./questions.js";
import { type Random, shuffled } from "./random.js";

export const DAY_MS = 86_400_000;
const MOST_DAYS = 120;

export interface Tally {
  readonly asked: number;
  readonly right: number;
  readonly hints: number;
  readonly ms: number;
}

export const NO_TALLY: Tally = { asked: 0, right: 0, hints: 0, ms: 0 };

export interface CaseRecord extends Tally {
  /** How the last answer went. A hinted one counts as slow. */
  readonly last: "missed" | "slow" | "good";
  /** Good answers in a row. Each doubles the days until the case is due again. */
  readonly run: number;
  readonly at: number;
  /** How many decisions the trainee had made by then. */
  readonly turn: number;
}

export interface Progress {
  readonly total: Tally;
  readonly cases: Readonly<Record<string, CaseRecord>>;
  /** The latest days with any training, counted from 1970. */
  readonly days: readonly (Tally & { readonly day: number })[];
}

export const NO_PROGRESS: Progress = { total: NO_TALLY, cases: {}, days: [] };

export function tally({ asked, right, hints, ms }: Tally, decision: Decision): Tally {
  return {
    asked: asked + 1,
    right: right + Number(decision.right),
    hints: hints + Number(decision.hinted),
    ms: ms + decision.ms,
  };
}

export function accuracyOf({ right, asked }: Tally): number {
  return right / (asked || 1);
}

export function secondsOf({ ms, asked }: Tally): number {
  return ms / 1000 / (asked || 1);
}

export function withDecision({ total, cases, days }: Progress, decision: Decision, at: number): Progress {
  const name = caseOf(decision.question);
  const slowMs = ["error", "commission", "payout"].includes(decision.question.ask) ? 12_000 : 4000;
  const last = !decision.right ? "missed" : decision.hinted || decision.ms > slowMs ? "slow" : "good";
  const run = last === "good" ? (cases[name]?.run ?? 0) + 1 : 0;
  const day = Math.floor(at / DAY_MS);
  const today = { day, ...tally(days.find((each) => each.day === day) ?? NO_TALLY, decision) };
  return {
    total: tally(total, decision),
    cases: {
      ...cases,
      [name]: { ...tally(cases[name] ?? NO_TALLY, decision), last, run, at, turn: total.asked + 1 },
    },
    days: [...days.filter((each) => each.day !== day).slice(1 - MOST_DAYS), today].sort(
      (one, other) => one.day - other.day,
    ),
  };
}

/**
 * Every second question is from the row of a missed case, and every fourth may be a slow one. The rest
 * are new cases, and then those that are most overdue.
 */
export function nextCase(
  names: readonly string[],
  { total, cases }: Progress,
  now: number,
  random: Random,
): string {
  const pool = shuffled(names, random);
  const since = (name: string): number => total.asked - (cases[name]?.turn ?? -names.length);
  const stalest = (some: readonly string[]): string | undefined =>
    some.toSorted((one, other) => since(other) - since(one))[0];
  const went = (last: CaseRecord["last"]): string[] => pool.filter((name) => cases[name]?.last === last);

  const missed = stalest(went("missed"));
  if (missed && total.asked % 2 === 1) {
    const rowOf = (name: string): string => name.replace(/(?<=\d)v\w+$/, "");
    // Asked again at once, it would test only the memory of the last answer.
    const again =
      since(missed) >= 2
        ? missed
        : stalest(pool.filter((name) => name !== missed && rowOf(name) === rowOf(missed)));
    if (again) return again;
  }
  const slow = stalest(went("slow"));
  if (slow && total.asked % 4 === 0 && since(slow) >= 4) return slow;

  const urgency = (name: string): number => {
    const record = cases[name];
    // Within a sitting, turns stand in for days.
    return record
      ? (Math.max(0, now - record.at) / DAY_MS + since(name) / names.length) / 2 ** Math.min(8, record.run)
      : Number.MAX_VALUE;
  };
  const jittered = pool.map((name) => ({ name, weight: urgency(name) * (0.5 + random() / 2) }));
  return jittered.reduce((best, each) => (each.weight > best.weight ? each : best)).name;
}

/** The worst first: by accuracy, and then by speed. */
export function weakest({ cases }: Progress, count: number): [string, CaseRecord][] {
  return Object.entries(cases)
    .filter(([, record]) => record.right < record.asked || record.last === "slow")
    .sort(([, one], [, other]) => accuracyOf(one) - accuracyOf(other) || secondsOf(other) - secondsOf(one))
    .slice(0, count);
}
