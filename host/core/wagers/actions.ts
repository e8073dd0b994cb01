import { nextBank } from "./bank.js";
import { awardBank, giveUpBank, isAmount, placeBets, putUpBank } from "./betting.js";
import type { Cents } from "./chips.js";
import { type NightStep, recordFacts } from "./ledger.js";
import {
  type Bet,
  betsOf,
  isRunning,
  type Night,
  NO_NIGHT,
  present,
  type Seat,
  type Spot,
  seatOf,
  type Terms,
} from "./night.js";
import { type Refusal, refuse } from "./refusal.js";
import { changeRound, passBank, returnStakes } from "./round.js";
import { changeGuest, handOverSeat, seatGuest } from "./seating.js";

type BetAction = { readonly round: number } & (
  | { readonly do: "bet"; readonly on: Spot; readonly stake: Cents }
  | { readonly do: "banco"; readonly on: Spot }
  | { readonly do: "repeat" | "clear" | "pass" }
  | { readonly do: "bank"; readonly amount: Cents }
);

/** What a guest may do at their own seat, and the dealer at any. */
export type GuestAction = BetAction | { readonly do: "leave" };

type SeatAction = { readonly seat: number } & (
  | GuestAction
  | { readonly do: "buy"; readonly amount: Cents }
  | { readonly do: "limit"; readonly amount: Cents | null }
  | { readonly do: "hand-over"; readonly key: string }
);

export type NightAction =
  | SeatAction
  | {
      readonly do: "start";
      readonly scoring: Night["scoring"];
      readonly chips: Cents;
      readonly coups: number;
    }
  | { readonly do: "end" | "close" | "reopen" | "award" }
  | { readonly do: "join"; readonly name: string; readonly key: string | null }
  | { readonly do: "order"; readonly seats: readonly number[] };

/** Carries out what a guest or the dealer asks. A request with an `id` that was seen before does nothing. */
export function applyNightAction(
  night: Night,
  terms: Terms,
  midCoup: boolean,
  action: NightAction,
  id?: string,
): NightStep | Refusal {
  const start: NightStep = { night, facts: [] };
  if (id !== undefined && night.requests.includes(id)) return start;
  const done =
    "seat" in action
      ? applySeatAction(start, terms, action)
      : applyTableAction(start, terms, midCoup, action);
  if ("refused" in done) return done;
  const step = updateBank(done, terms);
  return id === undefined ? step : recordFacts(step, { kind: "request", id });
}

/** Gives the round the kind of bank that its game needs, and removes the bank and stakes of guests who have left. */
export function updateBank(step: NightStep, terms: Terms): NightStep {
  const { night } = step;
  const { bank, game, bets, closed } = night.round;
  if (!isRunning(night)) return step;
  const firstBank = nextBank(night, terms, null);
  if (game !== terms.game || (firstBank && !bank))
    return returnStakes(step, { game: terms.game, bank: firstBank });
  // Once bets are closed, the bank and the stakes stay until the coup is over.
  if (closed) return step;
  const hasLeft = ({ seat }: { seat: number | null }): boolean => seatOf(night, seat)?.left ?? false;
  if (bank && hasLeft(bank)) return passBank(step, terms, bank.seat);
  if (bets.some(hasLeft)) return changeRound(step, { bets: bets.filter((bet) => !hasLeft(bet)) });
  const isOfferedToNobody = bank?.stage === "offered" && bank.seat === null;
  return isOfferedToNobody && firstBank?.seat ? changeRound(step, { bank: firstBank }) : step;
}

function applyTableAction(
  step: NightStep,
  terms: Terms,
  midCoup: boolean,
  action: Exclude<NightAction, SeatAction>,
): NightStep | Refusal {
  const { night } = step;
  const { round } = night;
  if (action.do === "join") return seatGuest(step, action.name, action.key);
  if (action.do === "order") {
    // The seating order decides which stakes a bank covers, so it cannot change while they are in play.
    if (round.closed && round.bank) return refuse(midCoup ? "mid-coup" : "stakes-held");
    return recordFacts(step, { kind: "order", seats: action.seats });
  }
  if (action.do === "start") {
    if (isRunning(night)) return refuse("night-running");
    if (action.scoring === "points" && terms.game === "banque") return refuse("no-points-game");
    if (!isAmount(action.chips)) return refuse("bad-amount");
    return midCoup ? refuse("mid-coup") : startNight(step, action);
  }
  if (!isRunning(night)) return refuse("no-night");
  if (action.do === "end") return recordFacts(returnStakes(step, { bank: null }), { kind: "ended" });
  if (action.do === "close") return round.closed ? step : changeRound(step, { closed: "dealer" });
  if (action.do === "reopen") {
    if (round.closed !== "card") return changeRound(step, { closed: null });
    // Every card has been taken back. VOID would now void the previous coup, so this is how the dealer drops this one.
    return midCoup ? refuse("cards-out") : returnStakes(step);
  }
  return round.closed ? refuse("bets-closed") : awardBank(step);
}

/** Guests who are seated keep their seats, and start afresh. */
function startNight(
  step: NightStep,
  { scoring, chips, coups }: Extract<NightAction, { do: "start" }>,
): NightStep {
  const { number, round, requests } = step.night;
  const seats = present(step.night).map((seat) => ({
    ...seat,
    balance: 0,
    bought: 0,
    lastBets: [],
    plays: true,
  }));
  const night: Night = {
    ...NO_NIGHT,
    number: number + 1,
    scoring,
    startingChips: chips,
    agreedCoups: coups,
    seats,
    requests,
    round: { ...NO_NIGHT.round, game: round.game, number: round.number + 1 },
    chart: [{ coups: 0, balances: Object.fromEntries(seats.map(({ id }) => [id, 0])) }],
  };
  const buyIns =
    scoring === "chips" ? seats.map(({ id }) => ({ kind: "bought", seat: id, amount: chips }) as const) : [];
  return recordFacts(step, { kind: "checkpoint", night }, ...buyIns);
}

function applySeatAction(step: NightStep, terms: Terms, action: SeatAction): NightStep | Refusal {
  const { night } = step;
  const seat = seatOf(night, action.seat);
  if (seat && action.do === "hand-over") return handOverSeat(step, seat, action.key);
  if (!seat || seat.left || action.do === "hand-over") return refuse("no-seat");
  if (action.do === "leave") return changeGuest(step, seat, { left: true });
  if (action.do === "limit") {
    if (action.amount !== null && !isAmount(action.amount)) return refuse("bad-amount");
    return changeGuest(step, seat, { lossLimit: action.amount });
  }
  if (!isRunning(night)) return refuse("no-night");
  if (action.do === "buy") {
    if (night.scoring === "points") return refuse("chips-only");
    if (!isAmount(action.amount)) return refuse("bad-amount");
    return recordFacts(step, { kind: "bought", seat: seat.id, amount: action.amount });
  }
  if (night.round.closed) return refuse("bets-closed");
  return action.round === night.round.number ? applyBetAction(step, terms, seat, action) : refuse("late");
}

function applyBetAction(step: NightStep, terms: Terms, seat: Seat, action: BetAction): NightStep | Refusal {
  const { round, scoring } = step.night;
  const place = (bets: readonly Bet[]): NightStep | Refusal => placeBets(step, terms, seat, bets);
  switch (action.do) {
    case "bet": {
      const { on } = action;
      if (scoring === "points") return place([{ seat: seat.id, on, stake: 0 }]);
      if (!isAmount(action.stake)) return refuse("bad-amount");
      const own = betsOf(round, seat.id).filter((bet) => !bet.banco);
      const stake = (own.find((bet) => bet.on === on)?.stake ?? 0) + action.stake;
      return place([...own.filter((bet) => bet.on !== on), { seat: seat.id, on, stake }]);
    }
    case "banco":
      if (!round.bank) return refuse("no-such-bet");
      return place([{ seat: seat.id, on: action.on, stake: round.bank.amount, banco: true }]);
    case "repeat":
      if (seat.lastBets.length === 0) return refuse("nothing-to-repeat");
      return place(seat.lastBets.map(({ banco: _, ...bet }) => bet));
    case "clear":
      return place([]);
    case "bank":
      return putUpBank(step, terms, seat, action.amount);
    case "pass":
      return giveUpBank(step, terms, seat);
  }
}
