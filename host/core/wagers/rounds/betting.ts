import type { Cents } from "../chips.js";
import { type NightStep, recordFacts } from "../ledger.js";
import { betsOf, oppositeOf, present, type Terms } from "../night.js";
import { type Refusal, refuse } from "../refusal.js";
import type { BetAction } from "../requests.js";
import type { Bet, Night, Seat, Spot } from "../schema.js";
import { houseMinimum, newBank } from "./bank.js";
import { checkAmount, checkBets, checkMeans } from "./limits.js";
import { changeRound, changeStakes, passBank, tellOfReturn } from "./round.js";

/** `bet` adds to a stake, and `set` replaces it. With `only`, the guest's other stakes are removed. */
export function applyBetAction(
  step: NightStep,
  terms: Terms,
  seat: Seat,
  action: BetAction,
): NightStep | Refusal {
  const { round } = step.night;
  const place = (bets: readonly Bet[]): NightStep | Refusal => placeBets(step, terms, seat, bets);
  const hasCalledBanco = betsOf(round, seat.id).some((bet) => bet.banco);
  switch (action.do) {
    case "bet":
    case "set":
      return hasCalledBanco ? refuse("banco-called") : placeStake(step, terms, seat, action);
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
      return giveUpBank(step, terms, seat);
  }
}

function placeStake(
  step: NightStep,
  terms: Terms,
  seat: Seat,
  action: Extract<BetAction, { stake: Cents }>,
): NightStep | Refusal {
  const { on } = action;
  const { round, scoring } = step.night;
  if (scoring === "points") return placeBets(step, terms, seat, [{ seat: seat.id, on, stake: 0 }]);
  const own = betsOf(round, seat.id).filter((bet) => !bet.forced);
  const others = action.do === "set" && action.only ? [] : own.filter((bet) => bet.on !== on);
  if (action.do === "set" && action.stake === 0) return placeBets(step, terms, seat, others);
  const earlier = action.do === "bet" ? (own.find((bet) => bet.on === on)?.stake ?? 0) : 0;
  return (
    checkAmount(step.night, action.stake) ??
    placeBets(step, terms, seat, [...others, { seat: seat.id, on, stake: earlier + action.stake }])
  );
}

/** Replaces all of a guest's bets with these. If one is refused, nothing changes. */
function placeBets(step: NightStep, terms: Terms, seat: Seat, bets: readonly Bet[]): NightStep | Refusal {
  return checkBets(step.night, terms, seat, bets) ?? changeStakes(step, seat.id, bets);
}

function plainBet({ seat, on, stake }: Bet): Bet {
  return { seat, on, stake };
}

/** A guest who bets or clears for themselves has said all that they want. The dealer changes one stake at a time. */
export function skipStandingBets(
  step: NightStep,
  seat: Seat,
  action: BetAction & { readonly byDealer?: boolean },
): NightStep {
  if (action.do === "bank" || action.do === "pass") return step;
  const isOneStake = action.byDealer && (action.do === "bet" || (action.do === "set" && !action.only));
  const spots = seat.lastBets
    .map(({ on }) => on)
    .filter((on) => !isOneStake || on === action.on || seat.skips.includes(on));
  return spots.length === seat.skips.length
    ? step
    : recordFacts(step, { kind: "skipped", seat: seat.id, spots });
}

/** The standing bets that "same again" would place for a guest, each by itself. */
export function betsToRepeat({ round, scoring }: Night, seat: Seat): Bet[] {
  if (seat.outAfter !== null || round.bank?.seat === seat.id) return [];
  const placed = betsOf(round, seat.id).filter((bet) => !bet.forced);
  if (placed.some((bet) => bet.banco || scoring === "points")) return [];
  const isStanding = (on: Spot): boolean => seat.lastBets.some((bet) => bet.on === on);
  // A new stake on one hand takes the place of a standing one on the other.
  const isOpposed = (on: Spot): boolean =>
    placed.some((bet) => bet.on === on || (bet.on === oppositeOf(on) && !isStanding(bet.on)));
  return seat.lastBets.filter(({ on }) => !seat.skips.includes(on) && !isOpposed(on)).map(plainBet);
}

/** "Same again" for everyone but the seats `except`. A guest whose stakes are refused is told, and the others still get theirs. */
export function repeatAllBets(
  before: NightStep,
  terms: Terms,
  except: readonly number[] = [],
): NightStep | Refusal {
  const { seats, round } = before.night;
  if (seats.every(({ lastBets }) => lastBets.length === 0)) return refuse("nothing-to-repeat");
  if (round.bank && round.bank.stage !== "held") return refuse("no-bank");
  let step = before;
  for (const seat of present(before.night).filter(({ id }) => !except.includes(id))) {
    const refused: Bet[] = [];
    for (const bet of betsToRepeat(step.night, seat)) {
      const placed = placeBets(step, terms, seat, [
        ...betsOf(step.night.round, seat.id).filter(({ forced }) => !forced),
        bet,
      ]);
      if ("refused" in placed) refused.push(bet);
      else step = placed;
    }
    step = tellOfReturn(step, "not-repeated", refused);
  }
  return step;
}

/** Puts up a bank that is on offer, bids for one at auction, or refills one that has lost its chips. */
function putUpBank(step: NightStep, { house }: Terms, seat: Seat, amount: Cents): NightStep | Refusal {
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

/** Declines the bank, passes it on, or retires. A bid that is withdrawn starts the auction again. */
function giveUpBank(step: NightStep, terms: Terms, seat: Seat): NightStep | Refusal {
  const { round } = step.night;
  if (round.bank?.seat !== seat.id) return refuse("not-your-bank");
  return passBank(step, terms, seat.id);
}

/** Ends the auction: the highest bidder holds the bank. */
export function awardBank(step: NightStep): NightStep | Refusal {
  const { bank } = step.night.round;
  if (bank?.stage !== "auction" || bank.seat === null) return refuse("no-bid");
  return changeRound(step, { bank: { ...bank, stage: "held" } });
}
