import type { Announcement } from "../dealing/announcements.js";
import { inMidCoup, isSpent, type Shoe } from "../dealing/shoe.js";
import { nextBank } from "./bank.js";
import { type NightStep, recordFacts } from "./ledger.js";
import { type Night, seatOf, settlementOf, type Terms } from "./night.js";
import { changeRound, returnStakes } from "./round.js";
import { roundAfter, settle } from "./settle.js";

/** The dealer has corrected or voided a finished coup. Takes its payments back, and pays any new result. */
export function applyCorrection(
  night: Night,
  terms: Terms,
  announced: readonly Announcement[],
  shoe: Shoe,
): NightStep {
  const old = settlementOf(night, announced.find((each) => each.type === "retracted")?.id);
  if (!old) return { night, facts: [] };
  const { round } = night;
  const isCoupInPlay = round.closed === "card" || inMidCoup(shoe);
  const isLatest = night.settled.every((other) => other.round.number <= old.round.number);

  let step = recordFacts({ night, facts: [] }, { kind: "reversed", settlement: old, corrects: true });
  if (!isCoupInPlay) {
    // The stakes for the next coup may have been made with chips that are now gone.
    step = returnStakes(step, { closed: round.closed, bank: isLatest ? old.round.bank : round.bank });
    step = limitBankToBalance(step, terms);
  }
  const result = announced.find((each) => each.type === "result");
  if (!result) return step;

  const settlement = settle(step.night, old.round, old.rules, result);
  step = recordFacts(step, { kind: "settled", settlement, corrects: true });
  if (isCoupInPlay) return step;
  // If no payment changed, as when only a suit was wrong, the guests keep their bets.
  if (JSON.stringify(settlement.payments) === JSON.stringify(old.payments)) return changeRound(step, round);
  if (!isLatest) return limitBankToBalance(step, terms);
  const next = roundAfter(step.night, terms, settlement, result, isSpent(shoe));
  return changeRound(step, { ...next, closed: round.closed });
}

/** A correction can leave a banker with fewer chips than the bank holds. */
function limitBankToBalance(step: NightStep, terms: Terms): NightStep {
  const { bank } = step.night.round;
  const banker = bank && seatOf(step.night, bank.seat);
  if (!banker) return step;
  if (!banker.left && bank.amount <= Math.max(0, banker.balance)) return step;
  if (!banker.left && banker.balance >= terms.house.minBet)
    return changeRound(step, { bank: { ...bank, amount: banker.balance } });
  return changeRound(step, { bank: nextBank(step.night, terms, banker.id) });
}
