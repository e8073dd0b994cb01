import { newBank } from "./bank.js";
import { type Cents, MOST_CHIPS, sumOf } from "./chips.js";
import type { NightStep } from "./ledger.js";
import {
  type Bet,
  type HouseRules,
  isHandBet,
  mayRisk,
  type Night,
  type Seat,
  type Spot,
  type Terms,
} from "./night.js";
import { BET_KINDS, MAIN_BETS } from "./pay.js";
import { type Refusal, refuse } from "./refusal.js";
import { changeRound, passBank } from "./round.js";

/** What guests can bet on in this game. */
export function spotsOf({ scoring }: Pick<Night, "scoring">, game: Terms["game"]): readonly Spot[] {
  if (scoring === "points") return game === "banque" ? [] : MAIN_BETS;
  if (game === "punto-banco") return BET_KINDS;
  return game === "banque" ? ["right", "cheval", "left"] : ["player"];
}

export function isAmount(amount: Cents): boolean {
  return Number.isInteger(amount) && amount > 0 && amount <= MOST_CHIPS;
}

/** Replaces all of a guest's bets with these. If one is refused, nothing changes. */
export function placeBets(
  step: NightStep,
  { game, house }: Terms,
  seat: Seat,
  bets: readonly Bet[],
): NightStep | Refusal {
  const { night } = step;
  const { bank } = night.round;
  if (bets.some(({ on }) => !spotsOf(night, game).includes(on))) return refuse("no-such-bet");
  if (night.scoring === "chips" && bets.length > 0) {
    if (bank && bank.stage !== "held") return refuse("no-bank");
    if (bank?.seat === seat.id) return refuse("own-bank");
    for (const { on, stake, banco } of bets) {
      const most = bank?.amount ?? (isHandBet(on) ? house.maxBet : house.maxSideBet);
      if (stake > most) return refuse("above-maximum", most);
      if (stake < house.minBet && !banco) return refuse("below-minimum", house.minBet);
      if (on === "cheval" && stake % 2 !== 0 && !banco) return refuse("odd-cheval");
    }
    const total = sumOf(bets, (bet) => bet.stake);
    const refusal = checkMeans(seat, house, total);
    if (refusal) return refusal;
  }
  return changeRound(step, { bets: [...night.round.bets.filter((bet) => bet.seat !== seat.id), ...bets] });
}

/** Refuses an amount that the guest does not have, or that could take them past their loss limit. */
function checkMeans(seat: Seat, house: HouseRules, amount: Cents): Refusal | undefined {
  if (amount > seat.balance) return refuse("too-few-chips", Math.max(0, seat.balance));
  const limit = mayRisk(seat, house);
  return amount > limit ? refuse("loss-limit", Math.max(0, limit)) : undefined;
}

/** Puts up a bank that is on offer, bids for one at auction, or refills one that has lost its chips. */
export function putUpBank(step: NightStep, { house }: Terms, seat: Seat, amount: Cents): NightStep | Refusal {
  const { bank } = step.night.round;
  if (!bank) return refuse("no-such-bet");
  if (bank.stage === "held") return refuse("bank-taken");
  if (bank.stage !== "auction" && bank.seat !== seat.id) return refuse("not-your-bank");
  if (!isAmount(amount)) return refuse("bad-amount");
  if (amount < house.minBet) return refuse("below-minimum", house.minBet);
  if (amount <= bank.amount) return refuse("low-bid", bank.amount);
  const rebuys = bank.stage === "broke" ? bank.rebuys + 1 : 0;
  const stage = bank.stage === "auction" ? "auction" : "held";
  const next = { ...newBank(stage, seat.id, amount), played: bank.played, rebuys };
  return checkMeans(seat, house, amount) ?? changeRound(step, { bank: next });
}

/** Declines the bank, passes it on, or retires. */
export function giveUpBank(step: NightStep, terms: Terms, seat: Seat): NightStep | Refusal {
  const { round } = step.night;
  if (round.bank?.seat !== seat.id || round.bank.stage === "auction") return refuse("not-your-bank");
  return passBank(step, terms, seat.id);
}

/** Ends the auction: the highest bidder holds the bank. */
export function awardBank(step: NightStep): NightStep | Refusal {
  const { bank } = step.night.round;
  if (bank?.stage !== "auction" || bank.seat === null) return refuse("no-bid");
  return changeRound(step, { bank: { ...bank, stage: "held" } });
}
