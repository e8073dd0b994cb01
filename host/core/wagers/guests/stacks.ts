import type { Cents } from "../chips.js";
import { type NightStep, recordFacts } from "../ledger.js";
import { atRisk, present, seatOf } from "../night.js";
import { type Attempt, refuse } from "../refusal.js";
import { checkAmount } from "../rounds/limits.js";
import type { Seat, Stack } from "../schema.js";

// What changes a guest's chips other than a coup: buy-ins, and the dealer's counts.

const SAME_COUNT_MS = 10 * 60_000;

export function buyIn(step: NightStep, seat: Seat, amount: Cents): Attempt {
  const { night } = step;
  if (night.scoring === "points") return refuse("chips-only");
  if (night.style === "tournament") return refuse("equal-stacks");
  return checkAmount(night, amount) ?? recordFacts(step, { kind: "bought", seat: seat.id, amount });
}

/** `number` says which buy-in is meant, so that a second tap does not take back the one before it. */
export function undoBuyIn(step: NightStep, seat: Seat, number: number): Attempt {
  const amount = seat.buyIns.at(-1);
  if (amount === undefined || number !== seat.buyIns.length) return refuse("no-buy-in");
  const free = seat.balance - atRisk(step.night.round, seat.id);
  if (amount > free) return refuse("buy-in-spent", Math.max(0, free));
  return recordFacts(step, { kind: "bought", seat: seat.id, amount: -amount });
}

/** A guest who has left can be counted too. If one stack is refused, nothing changes. */
export function countStacks(step: NightStep, stacks: readonly Stack[], at: number): Attempt {
  const { night } = step;
  if (night.style !== "counted") return refuse("not-counted");
  for (const { seat, amount } of stacks) {
    if (!seatOf(night, seat)) return refuse("no-seat");
    const refusal = amount === 0 ? undefined : checkAmount(night, amount);
    if (refusal) return refusal;
  }
  const changes = stacks.filter(
    ({ seat, amount }) => seatOf(night, seat)?.balance !== amount || !seatOf(night, seat)?.turns,
  );
  if (changes.length === 0) return step;
  // Soon after a count, one that leaves stacks out or changes only one is a part of the same count.
  const isPartial = stacks.length < present(night).length || (changes.length === 1 && stacks.length > 1);
  const isSoon = night.chart.some(({ coups }) => coups > 0) && Math.abs(at - night.countedAt) < SAME_COUNT_MS;
  return recordFacts(step, { kind: "counted", stacks, at, corrects: isPartial && isSoon });
}
