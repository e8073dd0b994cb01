import { holdersOf, nextBank } from "./bank.js";
import { type NightStep, recordFacts } from "./ledger.js";
import type { Round, Terms } from "./night.js";

/** Records a change to the round. If that closes the bets, it also fixes who holds the cards. */
export function changeRound(step: NightStep, changes: Partial<Round>): NightStep {
  const round = { ...step.night.round, ...changes };
  const holders = round.closed && round.bank ? holdersOf(step.night, round.game, round) : null;
  return recordFacts(step, { kind: "round", round: { ...round, holders } });
}

/** Gives every stake back, and starts a new round. Its bets are open unless `changes` closes them. */
export function returnStakes(step: NightStep, changes: Partial<Round> = {}): NightStep {
  const number = step.night.round.number + 1;
  return changeRound(step, { number, bets: [], closed: null, holders: null, ...changes });
}

/** Takes the bank from this seat, and gives back the stakes against it. */
export function passBank(step: NightStep, terms: Terms, seat: number | null): NightStep {
  return returnStakes(step, { bank: nextBank(step.night, terms, seat) });
}
