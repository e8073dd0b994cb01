import type { Cents } from "./chips.js";
import { type NightStep, recordFacts } from "./ledger.js";
import { betsOf, isHandBet, isRunning, playersOf } from "./night.js";
import type { Bet, Night, Seat } from "./schema.js";

/** The compulsory minimum after so many coups. Extra coups keep that of the last one. */
export function minimumOf({ minimum, riseEvery, agreedCoups, coups: played }: Night, coups = played): Cents {
  return riseEvery === 0 ? minimum : minimum * 2 ** Math.floor(Math.min(coups, agreedCoups - 1) / riseEvery);
}

/** When the minimum next rises, if it does. */
export function nextRise(night: Night): { readonly minimum: Cents; readonly inCoups: number } | null {
  const { riseEvery, coups, agreedCoups } = night;
  if (riseEvery === 0) return null;
  const inCoups = riseEvery - (coups % riseEvery);
  return coups + inCoups < agreedCoups ? { minimum: minimumOf(night, coups + inCoups), inCoups } : null;
}

export function phaseOf(night: Night): "playing" | "last" | "extra" | "over" {
  if (!isRunning(night)) return "over";
  if (night.coups >= night.agreedCoups) return "extra";
  return night.coups === night.agreedCoups - 1 ? "last" : "playing";
}

/** From the last coup on, nobody sees another guest's bet until the first card. Else the leader could copy it. */
export function areBetsSecret(night: Night, midCoup: boolean): boolean {
  if (night.style !== "tournament" || (night.round.closed === "card" && midCoup)) return false;
  return ["last", "extra"].includes(phaseOf(night));
}

/** The minimum for each guest who has made no bet: on the hand that they last backed, or else on Player. */
export function forcedBets(night: Night): Bet[] {
  if (night.style !== "tournament") return [];
  return playersOf(night)
    .filter((seat) => betsOf(night.round, seat.id).length === 0)
    .map((seat) => ({
      seat: seat.id,
      on: seat.lastBets.find(({ on }) => isHandBet(on))?.on ?? "player",
      stake: minimumOf(night),
      forced: true,
    }));
}

/**
 * A guest who cannot make the minimum is out. After the agreed coups, so is everyone but the leaders.
 * A repair or a correction can bring a guest back.
 */
export function updateKnockOuts(before: NightStep): NightStep {
  const { night } = before;
  if (night.style !== "tournament") return before;
  const { coups, agreedCoups, round } = night;
  const minimum = minimumOf(night);
  // Extra coups are between the leaders alone, even if they fall below a guest who is out.
  const mayStay = ({ outAfter, balance }: Seat): boolean =>
    outAfter === null || outAfter >= coups || (coups <= agreedCoups && balance >= minimum);
  const contenders = night.seats.filter((seat) => seat.plays && mayStay(seat));
  const isAbsent = (seat: Seat): boolean => coups >= agreedCoups && seat.turns === 0;
  const lead =
    coups >= agreedCoups ? Math.max(...contenders.map((seat) => (isAbsent(seat) ? 0 : seat.balance))) : 0;

  let step = before;
  for (const seat of contenders) {
    const hasStakeInPlay = round.closed === "card" && betsOf(round, seat.id).length > 0;
    const stays = hasStakeInPlay || (seat.balance >= Math.max(minimum, lead) && !isAbsent(seat));
    const after = stays ? null : coups;
    if (after !== seat.outAfter) step = recordFacts(step, { kind: "knocked-out", seat: seat.id, after });
  }
  return step;
}
