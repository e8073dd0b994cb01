import { bankOf, nextBank } from "./bank.js";
import { type Cents, MOST_CHIPS, sumOf } from "./chips.js";
import type { NightStep } from "./ledger.js";
import { type Bet, type HouseRules, mayRisk, type Night, type Seat, type Spot, type Terms } from "./night.js";
import { BET_KINDS, MAIN_BETS } from "./pay.js";
import { type Refusal, refuse } from "./refusal.js";
import { returned, withRound } from "./score.js";

export function spotsOf({ scoring }: Pick<Night, "scoring">, game: Terms["game"]): readonly Spot[] {
  if (scoring === "points") return game === "banque" ? [] : MAIN_BETS;
  return game === "punto-banco" ? BET_KINDS : game === "banque" ? ["right", "cheval", "left"] : ["player"];
}

export function isAmount(amount: Cents): boolean {
  return Number.isInteger(amount) && amount > 0 && amount <= MOST_CHIPS;
}

/** Gives a guest these bets in place of all their others, or refuses them all. */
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
      const most = bank?.amount ?? (on === "player" || on === "banker" ? house.maxBet : house.maxSideBet);
      if (stake > most) return refuse("above-maximum", most);
      if (stake < house.minBet && !banco) return refuse("below-minimum", house.minBet);
      if (on === "cheval" && stake % 2 !== 0 && !banco) return refuse("odd-cheval");
    }
    const short = shortOf(
      seat,
      house,
      sumOf(bets, (bet) => bet.stake),
    );
    if (short) return short;
  }
  return withRound(step, { bets: [...night.round.bets.filter((bet) => bet.seat !== seat.id), ...bets] });
}

function shortOf(seat: Seat, house: HouseRules, amount: Cents): Refusal | undefined {
  if (amount > seat.balance) return refuse("too-few-chips", Math.max(0, seat.balance));
  return amount > mayRisk(seat, house) ? refuse("loss-limit", Math.max(0, mayRisk(seat, house))) : undefined;
}

/** Puts up a bank that is on offer, bids for one at auction, or buys a broken one in again. */
export function putUp(step: NightStep, { house }: Terms, seat: Seat, amount: Cents): NightStep | Refusal {
  const { bank } = step.night.round;
  if (!bank) return refuse("no-such-bet");
  if (bank.stage === "held") return refuse("bank-taken");
  if (bank.stage !== "auction" && bank.seat !== seat.id) return refuse("not-your-bank");
  if (!isAmount(amount)) return refuse("bad-amount");
  if (amount < house.minBet) return refuse("below-minimum", house.minBet);
  if (amount <= bank.amount) return refuse("low-bid", bank.amount);
  const rebuys = bank.stage === "broke" ? bank.rebuys + 1 : 0;
  const next = {
    ...bankOf(bank.stage === "auction" ? "auction" : "held", seat.id, amount),
    played: bank.played,
    rebuys,
  };
  return shortOf(seat, house, amount) ?? withRound(step, { bank: next });
}

/** Declines the bank, passes it on, or retires. */
export function giveUp(step: NightStep, terms: Terms, seat: Seat): NightStep | Refusal {
  const { round } = step.night;
  if (round.bank?.seat !== seat.id || round.bank.stage === "auction") return refuse("not-your-bank");
  return withRound(step, { ...returned(round), bank: nextBank(step.night, terms, seat.id) });
}

export function award(step: NightStep): NightStep | Refusal {
  const { bank } = step.night.round;
  return bank?.stage === "auction" && bank.seat !== null
    ? withRound(step, { bank: { ...bank, stage: "held" } })
    : refuse("no-bid");
}
