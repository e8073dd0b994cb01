import type { HouseRules } from "../../config/rules.js";
import { roundDown } from "../chips.js";
import type { NightStep } from "../ledger.js";
import { betsOf, isRunning, mayRisk, seatOf, type Terms } from "../night.js";
import type { RefusalCode } from "../refusal.js";
import type { Bet, ReturnReason, Seat } from "../schema.js";
import { houseMinimum, nextBank } from "./bank.js";
import { checkBets } from "./limits.js";
import { changeRound, passBank, restartRound, returnSomeStakes } from "./round.js";

/** Run after every change. It gives the round the bank that its game needs, and returns stakes that may no longer play. */
export function updateRound(step: NightStep, terms: Terms): NightStep {
  const { night } = step;
  const { bank, game, bets, closed } = night.round;
  if (!isRunning(night)) return returnSomeStakes(step, "night-ended", bets);
  const firstBank = nextBank(night, terms, null);
  const stillClosed = closed === "seen" ? closed : null;
  if (game !== terms.game || (firstBank && !bank))
    return restartRound(step, "rules", { game: terms.game, bank: firstBank, closed: stillClosed });
  // From the first card, the bank and the stakes stay until the coup is over.
  if (closed === "card") return step;
  const isOfferedToNobody = bank?.stage === "offered" && bank.seat === null;
  if (isOfferedToNobody && firstBank?.seat) return changeRound(step, { bank: firstBank });
  return removeAbsentGuests(returnIllegalStakes(limitBank(step, terms), terms), terms);
}

/** A correction or a loss limit can leave a banker with less to risk than the bank holds. */
function limitBank(step: NightStep, terms: Terms): NightStep {
  const { night } = step;
  const { bank } = night.round;
  const banker = bank && seatOf(night, bank.seat);
  if (!banker) return step;
  const most = roundDown(Math.max(0, mayRisk(night, banker, terms.house)), night.smallestChip);
  if (bank.amount <= most) return step;
  if (bank.stage === "auction" || most < houseMinimum(night, terms.house))
    return passBank(step, terms, banker.id);
  return changeRound(step, { bank: { ...bank, amount: most }, holders: null });
}

const REASONS: Partial<Record<RefusalCode, ReturnReason>> = {
  "loss-limit": "limit",
  "too-few-chips": "correction",
  "stack-too-small": "correction",
  "not-playing": "correction",
};

function returnIllegalStakes(before: NightStep, terms: Terms): NightStep {
  const otherReason = before.night.round.bank ? "bank-changed" : "rules";
  let step = before;
  const returnIfIllegal = (seat: Seat, bets: readonly Bet[]): void => {
    const refusal = checkBets(step.night, terms, seat, bets);
    if (refusal) step = returnSomeStakes(step, REASONS[refusal.refused] ?? otherReason, bets);
  };
  for (const seat of before.night.seats) {
    // Each alone first, so that one which is outside the limits does not take the others with it.
    for (const bet of betsOf(step.night.round, seat.id)) returnIfIllegal(seat, [bet]);
    returnIfIllegal(seat, betsOf(step.night.round, seat.id));
  }
  return step;
}

/** Once bets are closed, a guest who leaves still plays that coup. */
function removeAbsentGuests(step: NightStep, terms: Terms): NightStep {
  const { bank, bets, closed } = step.night.round;
  if (closed) return step;
  const hasLeft = ({ seat }: { seat: number | null }): boolean => seatOf(step.night, seat)?.left ?? false;
  if (bank && hasLeft(bank)) return passBank(step, terms, bank.seat);
  return returnSomeStakes(step, "left", bets.filter(hasLeft));
}

/** Nobody is held to a stake whose pay has changed. */
export function returnRepricedStakes(step: NightStep, old: HouseRules, house: HouseRules): NightStep {
  const { round, scoring } = step.night;
  if (round.bank || scoring === "points") return step;
  const isRepriced = {
    banker: old.payout !== house.payout || old.rounding !== house.rounding,
    tie: old.tiePays !== house.tiePays,
  };
  const repriced = round.bets.filter(({ on }) => (on === "banker" || on === "tie") && isRepriced[on]);
  return returnSomeStakes(step, "rules", repriced);
}
