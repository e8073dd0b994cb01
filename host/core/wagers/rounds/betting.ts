import type { Cents } from "../chips.js";
import { type NightStep, recordFacts } from "../ledger.js";
import { betsOf, oppositeOf, present, stakeOn, type Terms } from "../night.js";
import { type Attempt, refuse } from "../refusal.js";
import type { BetAction } from "../requests.js";
import type { Bet, Night, Seat, Spot } from "../schema.js";
import { houseMinimum, newBank } from "./bank.js";
import { checkAmount, checkBets, checkMeans } from "./limits.js";
import { changeRound, isSameBet, passBank, stakesLeftOver, tellOfReturn } from "./round.js";

export function applyBetAction(before: NightStep, terms: Terms, seat: Seat, action: BetAction): Attempt {
  const { round } = before.night;
  const changed = changeBets(before, terms, seat, action);
  if ("refused" in changed) return changed;
  const step = skipStandingBets(changed, seat, action);
  // A guest without a phone has asked the dealer, and so needs no message.
  if (!action.byDealer || seat.key === null) return step;
  return tellOfReturn(step, "dealer", stakesLeftOver(betsOf(round, seat.id), step.night.round.bets));
}

/** `bet` adds to a stake, and `set` replaces it. With `only`, the guest's other stakes are removed. */
function changeBets(step: NightStep, terms: Terms, seat: Seat, action: BetAction): Attempt {
  const { round, scoring } = step.night;
  const place = (bets: readonly Bet[]): Attempt => placeBets(step, terms, seat, bets);
  const own = betsOf(round, seat.id);
  const hasCalledBanco = own.some((bet) => bet.banco);
  switch (action.do) {
    case "bet":
    case "set": {
      const { on, stake } = action;
      if (hasCalledBanco) return refuse("banco-called");
      if (scoring === "points") return place([{ seat: seat.id, on, stake: 0 }]);
      const others = action.do === "set" && action.only ? [] : own.filter((bet) => bet.on !== on);
      if (action.do === "set" && stake === 0) return place(others);
      const total = stake + (action.do === "bet" ? stakeOn(own, seat.id, on) : 0);
      return checkAmount(step.night, stake) ?? place([...others, { seat: seat.id, on, stake: total }]);
    }
    case "banco":
      if (!round.bank) return refuse("no-such-bet");
      return place([{ seat: seat.id, on: action.on, stake: round.bank.amount, banco: true }]);
    case "repeat":
      if (seat.lastBets.length === 0) return refuse("nothing-to-repeat");
      return hasCalledBanco ? refuse("banco-called") : place(seat.lastBets.map(plainBet));
    case "clear":
      return place([]);
    case "bank":
      return putUpBank(step, terms, seat, action.amount);
    case "pass":
      // Declines the bank, passes it on, or retires. A bid that is withdrawn starts the auction again.
      return round.bank?.seat === seat.id ? passBank(step, terms, seat.id) : refuse("not-your-bank");
  }
}

/**
 * Replaces all of a guest's bets with these. If one is refused, nothing changes.
 * Only what differs is recorded, so that a bet's record stays small at a full table.
 */
function placeBets(step: NightStep, terms: Terms, seat: Seat, bets: readonly Bet[]): Attempt {
  const refusal = checkBets(step.night, terms, seat, bets);
  if (refusal) return refusal;
  const old = betsOf(step.night.round, seat.id);
  const put = bets.filter((bet) => !old.some((other) => isSameBet(bet, other)));
  const off = old.map(({ on }) => on).filter((on) => !bets.some((bet) => bet.on === on));
  return put.length + off.length > 0 ? recordFacts(step, { kind: "staked", seat: seat.id, put, off }) : step;
}

function plainBet({ seat, on, stake }: Bet): Bet {
  return { seat, on, stake };
}

/** A guest who bets or clears for themselves has said all that they want. The dealer changes one stake at a time. */
function skipStandingBets(step: NightStep, { id, lastBets, skips }: Seat, action: BetAction): NightStep {
  if (action.do === "bank" || action.do === "pass") return step;
  const isOneStake = action.byDealer && (action.do === "bet" || (action.do === "set" && !action.only));
  const isSkipped = (on: Spot): boolean => !isOneStake || on === action.on || skips.includes(on);
  const spots = lastBets.map(({ on }) => on).filter(isSkipped);
  return spots.length === skips.length ? step : recordFacts(step, { kind: "skipped", seat: id, spots });
}

/** The standing bets that "same again" would place for a guest, each by itself. */
export function betsToRepeat({ round, scoring }: Night, seat: Seat): Bet[] {
  if (seat.outAfter !== null || round.bank?.seat === seat.id) return [];
  const placed = betsOf(round, seat.id);
  if (placed.some((bet) => bet.banco || scoring === "points")) return [];
  const isStanding = (on: Spot): boolean => seat.lastBets.some((bet) => bet.on === on);
  // A new stake on one hand takes the place of a standing one on the other.
  const isOpposed = (on: Spot): boolean =>
    placed.some((bet) => bet.on === on || (bet.on === oppositeOf(on) && !isStanding(bet.on)));
  return seat.lastBets.filter(({ on }) => !seat.skips.includes(on) && !isOpposed(on)).map(plainBet);
}

/** "Same again" for everyone but the seats `except`. A guest whose stakes are refused is told, and the others still get theirs. */
export function repeatAllBets(before: NightStep, terms: Terms, except: readonly number[] = []): Attempt {
  const { seats, round } = before.night;
  if (seats.every(({ lastBets }) => lastBets.length === 0)) return refuse("nothing-to-repeat");
  if (round.bank && round.bank.stage !== "held") return refuse("no-bank");
  let step = before;
  for (const seat of present(before.night).filter(({ id }) => !except.includes(id))) {
    const refused: Bet[] = [];
    for (const bet of betsToRepeat(step.night, seat)) {
      const placed = placeBets(step, terms, seat, [...betsOf(step.night.round, seat.id), bet]);
      if ("refused" in placed) refused.push(bet);
      else step = placed;
    }
    step = tellOfReturn(step, "not-repeated", refused);
  }
  return step;
}

/** Puts up a bank that is on offer, bids for one at auction, or refills one that has lost its chips. */
function putUpBank(step: NightStep, { house }: Terms, seat: Seat, amount: Cents): Attempt {
  const { bank } = step.night.round;
  if (!bank) return refuse("no-such-bet");
  if (bank.stage === "held") return refuse("bank-taken");
  if (bank.stage !== "auction" && bank.seat !== seat.id) return refuse("not-your-bank");
  const badAmount = checkAmount(step.night, amount);
  if (badAmount) return badAmount;
  const least = houseMinimum(step.night, house);
  if (amount < least) return refuse("below-minimum", least);
  if (amount <= bank.amount) return refuse("low-bid", bank.amount);
  const rebuys = bank.stage === "broke" ? bank.rebuys + 1 : 0;
  const stage = bank.stage === "auction" ? "auction" : "held";
  const next = { ...newBank(stage, seat.id, amount), played: bank.played, rebuys };
  return checkMeans(step.night, seat, house, amount) ?? changeRound(step, { bank: next });
}

/** Ends the auction: the highest bidder holds the bank. */
export function awardBank(step: NightStep): Attempt {
  const { bank } = step.night.round;
  if (bank?.stage !== "auction" || bank.seat === null) return refuse("no-bid");
  return changeRound(step, { bank: { ...bank, stage: "held" } });
}
