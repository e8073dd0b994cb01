import type { Announcement } from "../../dealing/announcements.js";
import type { Result } from "../../dealing/schema.js";
import { inMidCoup, type Shoe } from "../../dealing/shoe.js";
import { type NightStep, recordFacts } from "../ledger.js";
import { betsOf, isHandBet, settlementOf, type Terms } from "../night.js";
import type { Round, Settlement } from "../schema.js";
import { changeRound, isSameBet, returnSomeStakes } from "./round.js";
import { ridingBets, roundAfter, settle } from "./settle.js";

/** All that dealing did for one input. */
export interface Dealt {
  readonly terms: Terms;
  readonly announced: readonly Announcement[];
  /** The shoe afterwards. */
  readonly shoe: Shoe;
  /** How many cards that guests have seen are now back in the shoe. */
  readonly seenInShoe: number;
}

/** All that the coup before decides of a round. */
type Carried = Pick<Round, "bank" | "bets">;

/**
 * The dealer has corrected or voided a finished coup. Takes its payments back, and pays any new result.
 * The stakes on the next coup stay. `updateRound` then returns those that their owners can no longer afford.
 */
export function applyCorrection(before: NightStep, { terms, announced, shoe }: Dealt): NightStep {
  const { night } = before;
  const old = settlementOf(night, announced.find((each) => each.type === "retracted")?.id);
  if (!old) return before;
  let step = recordFacts(before, { kind: "reversed", settlement: old, corrects: true });
  const result = announced.find((each): each is Result => each.type === "result");
  const settlement = result && settle(step.night, old.round, old.rules, result);
  if (settlement) step = recordFacts(step, { kind: "settled", settlement, corrects: true });

  const isCoupInPlay = night.round.closed === "card" || inMidCoup(shoe);
  const isLatest = night.settled.every((other) => other.round.number <= old.round.number);
  const paysTheSame = JSON.stringify(settlement?.payments ?? []) === JSON.stringify(old.payments);
  if (isCoupInPlay || !isLatest || paysTheSame) return step;
  const next =
    result && settlement
      ? roundAfter(step.night, terms, { settlement, result, shoe })
      : { bank: old.round.bank, bets: [] };
  return followLatestCoup(step, terms, old, next);
}

/** The latest coup decides who holds the bank, and whether stakes ride. */
function followLatestCoup(before: NightStep, terms: Terms, old: Settlement, next: Carried): NightStep {
  const { bank, bets } = before.night.round;
  const wasTie = old.payments.every(({ on, net }) => on === "bank" || !isHandBet(on) || net === 0);
  const rode = wasTie && next.bets.length === 0 ? ridingBets(before.night, terms, old) : [];
  const hasNewBanker = bank?.seat !== next.bank?.seat || bank?.stage !== next.bank?.stage;
  const ridden = bets.filter((bet) => rode.some((each) => isSameBet(bet, each)));
  const step = hasNewBanker
    ? returnSomeStakes(before, "bank-changed", bets)
    : returnSomeStakes(before, "correction", ridden);

  const { round } = step.night;
  const riding = next.bets.filter(({ seat }) => betsOf(round, seat).length === 0);
  return changeRound(step, { bank: next.bank, bets: [...round.bets, ...riding], holders: null });
}
