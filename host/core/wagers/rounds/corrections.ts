import type { Announcement } from "../../dealing/announcements.js";
import type { Result } from "../../dealing/schema.js";
import { inMidCoup, isSpent, type Shoe } from "../../dealing/shoe.js";
import { type NightStep, recordFacts } from "../ledger.js";
import { betsOf, isHandBet, settlementOf, type Terms } from "../night.js";
import type { Night, Round, Settlement } from "../schema.js";
import { changeRound, isSameBet, returnSomeStakes } from "./round.js";
import { ridingBets, roundAfter, settle } from "./settle.js";

/**
 * The dealer has corrected or voided a finished coup. Takes its payments back, and pays any new result.
 * The stakes on the next coup stay. `updateRound` then returns those that their owners can no longer afford.
 */
export function applyCorrection(
  night: Night,
  terms: Terms,
  announced: readonly Announcement[],
  shoe: Shoe,
): NightStep {
  const old = settlementOf(night, announced.find((each) => each.type === "retracted")?.id);
  if (!old) return { night, facts: [] };
  let step = recordFacts({ night, facts: [] }, { kind: "reversed", settlement: old, corrects: true });
  const result = announced.find((each): each is Result => each.type === "result");
  const settlement = result && settle(step.night, old.round, old.rules, result);
  if (settlement) step = recordFacts(step, { kind: "settled", settlement, corrects: true });

  const isCoupInPlay = night.round.closed === "card" || inMidCoup(shoe);
  const isLatest = night.settled.every((other) => other.round.number <= old.round.number);
  const paysTheSame = JSON.stringify(settlement?.payments ?? []) === JSON.stringify(old.payments);
  if (isCoupInPlay || !isLatest || paysTheSame) return step;
  const next =
    result && settlement
      ? roundAfter(step.night, terms, settlement, result, isSpent(shoe))
      : { bank: old.round.bank, bets: [] };
  return followLatestCoup(step, terms, old, next);
}

/** The latest coup decides who holds the bank, and whether stakes ride. */
function followLatestCoup(
  before: NightStep,
  terms: Terms,
  old: Settlement,
  next: Pick<Round, "bank" | "bets">,
): NightStep {
  const { bank, bets } = before.night.round;
  const wasTie = old.payments.every(({ on, net }) => on === "bank" || !isHandBet(on) || net === 0);
  const rode = wasTie && next.bets.length === 0 ? ridingBets(before.night, terms, old) : [];
  const hasNewBanker = bank?.seat !== next.bank?.seat || bank?.stage !== next.bank?.stage;
  const step = hasNewBanker
    ? returnSomeStakes(before, "bank-changed", bets)
    : returnSomeStakes(
        before,
        "correction",
        bets.filter((bet) => rode.some((each) => isSameBet(bet, each))),
      );

  const { round } = step.night;
  const riding = next.bets.filter(({ seat }) => betsOf(round, seat).length === 0);
  return changeRound(step, { bank: next.bank, bets: [...round.bets, ...riding], holders: null });
}
