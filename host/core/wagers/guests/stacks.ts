import type { Cents } from "../chips.js";
import { type NightStep, recordFacts } from "../ledger.js";
import { atRisk, seatOf } from "../night.js";
import { type Refusal, refuse } from "../refusal.js";
import { checkAmount } from "../rounds/limits.js";
import type { Seat, Stack } from "../schema.js";

// What changes a guest's chips other than a coup: buy-ins, and the dealer's counts.

export function buyIn(step: NightStep, seat: Seat, amount: Cents): NightStep | Refusal {
  const { night } = step;
  if (night.scoring === "points") return refuse("chips-only");
  if (night.style === "tournament") return refuse("equal-stacks");
  return checkAmount(night, amount) ?? recordFacts(step, { kind: "bought", seat: seat.id, amount });
}

/** `number` says which buy-in is meant, so that a second tap does not take back the one before it. */
export function undoBuyIn(step: NightStep, seat: Seat, number: number): NightStep | Refusal {
  const amount = seat.buyIns.at(-1);
  if (amount === undefined || number !== seat.buyIns.length) return refuse("no-buy-in");
  const free = seat.balance - atRisk(step.night.round, seat.id);
  if (amount > free) return refuse("buy-in-spent", Math.max(0, free));
  return recordFacts(step, { kind: "bought", seat: seat.id, amount: -amount });
}

/** A guest who has left can be counted too. If one stack is refused, nothing changes. */
export function countStacks(step: NightStep, stacks: readonly Stack[]): NightStep | Refusal {
  const { night } = step;
  if (night.style !== "counted") return refuse("not-counted");
  for (const { seat, amount } of stacks) {
    if (!seatOf(night, seat)) return refuse("no-seat");
    const refusal = amount === 0 ? undefined : checkAmount(night, amount);
    if (refusal) return refusal;
  }
  const changesAny = stacks.some(({ seat, amount }) => seatOf(night, seat)?.balance !== amount);
  return changesAny ? recordFacts(step, { kind: "counted", stacks }) : step;
}
