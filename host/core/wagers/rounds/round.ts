import { type NightStep, recordFacts } from "../ledger.js";
import { stakeOn, type Terms } from "../night.js";
import type { Bet, ReturnReason, Round } from "../schema.js";
import { forcedBets } from "../tournament.js";
import { holdersOf, nextBank } from "./bank.js";

/** Records a change to the round. Only while the bets are closed does it have forced stakes, and fixed holders of the cards. */
export function changeRound(step: NightStep, changes: Partial<Round>): NightStep {
  const round = { ...step.night.round, ...changes };
  const holders = round.closed && round.bank ? holdersOf(step.night, round.game, round) : null;
  const bets = round.bets.filter(({ forced }) => round.closed || !forced);
  return recordFacts(step, { kind: "round", round: { ...round, bets, holders } });
}

export function isSameBet(one: Bet, other: Bet): boolean {
  return (["seat", "on", "stake", "banco", "forced"] as const).every((key) => one[key] === other[key]);
}

/** What each of these stakes has beyond the same guest's stake on that spot in `kept`. */
export function stakesLeftOver(bets: readonly Bet[], kept: readonly Bet[]): Bet[] {
  return bets
    .map((bet) => ({ ...bet, stake: bet.stake - stakeOn(kept, bet.seat, bet.on) }))
    .filter(({ stake }) => stake > 0);
}

export function closeBets(step: NightStep, closed: "dealer" | "card"): NightStep {
  return changeRound(step, { closed, bets: [...step.night.round.bets, ...forcedBets(step.night)] });
}

export function tellOfReturn(step: NightStep, reason: ReturnReason, bets: readonly Bet[]): NightStep {
  return bets.length > 0 ? recordFacts(step, { kind: "returned", reason, bets }) : step;
}

/** Gives every stake back, and starts a new round. Its bets are open unless `changes` closes them. */
export function restartRound(step: NightStep, reason: ReturnReason, changes: Partial<Round> = {}): NightStep {
  const { number, bets, placed } = step.night.round;
  const fresh = { bets: [], placed: undefined, isEarlierCoup: undefined, closed: null, holders: null };
  const told = tellOfReturn(step, reason, placed ?? bets);
  return changeRound(told, { number: number + 1, ...fresh, ...changes });
}

/** Gives these stakes back, and leaves the others. Bets that the dealer had closed open, so that their owners can bet again. */
export function returnSomeStakes(step: NightStep, reason: ReturnReason, returned: readonly Bet[]): NightStep {
  if (returned.length === 0) return step;
  const { bets, closed } = step.night.round;
  return changeRound(tellOfReturn(step, reason, returned), {
    bets: bets.filter((bet) => !returned.includes(bet)),
    closed: closed === "dealer" ? null : closed,
    holders: null,
  });
}

/** Takes the bank from this seat, and gives back the stakes against it. */
export function passBank(step: NightStep, terms: Terms, seat: number | null): NightStep {
  const closed = step.night.round.closed === "seen" ? "seen" : null;
  return restartRound(step, "bank-changed", { bank: nextBank(step.night, terms, seat), closed });
}
