import { nextBank } from "./bank.js";
import { award, giveUp, isAmount, placeBets, putUp } from "./betting.js";
import type { Cents } from "./chips.js";
import { type NightStep, record } from "./ledger.js";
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
import { returned, withRound } from "./score.js";
import { changeGuest, handOver, join } from "./seating.js";

type Staking = { readonly round: number } & (
  | { readonly do: "bet"; readonly on: Spot; readonly stake: Cents }
  | { readonly do: "banco"; readonly on: Spot }
  | { readonly do: "repeat" | "clear" | "pass" }
  | { readonly do: "bank"; readonly amount: Cents }
);

/** What a guest may do at their own seat, and the dealer at any. */
export type GuestAction = Staking | { readonly do: "leave" };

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

/** Carries out what a guest or the dealer asks, once for each `id`. */
export function perform(
  night: Night,
  terms: Terms,
  midCoup: boolean,
  action: NightAction,
  id?: string,
): NightStep | Refusal {
  const start: NightStep = { night, facts: [] };
  if (id !== undefined && night.requests.includes(id)) return start;
  const done = "seat" in action ? atSeat(start, terms, action) : atTable(start, terms, midCoup, action);
  if ("refused" in done) return done;
  const step = withRightBank(done, terms);
  return id === undefined ? step : record(step, { kind: "request", id });
}

/** Gives the round the kind of bank that its game has, and clears an open one of guests who have left. */
export function withRightBank(step: NightStep, terms: Terms): NightStep {
  const { night } = step;
  const { bank, game, bets, closed } = night.round;
  if (!isRunning(night)) return step;
  const fresh = nextBank(night, terms, null);
  if (game !== terms.game || (fresh && !bank))
    return withRound(step, { ...returned(night.round), game: terms.game, bank: fresh });
  // Stakes and a bank that are in play see the coup out.
  if (closed) return step;
  const hasLeft = ({ seat }: { seat: number | null }): boolean => seatOf(night, seat)?.left ?? false;
  if (bank && hasLeft(bank))
    return withRound(step, { ...returned(night.round), bank: nextBank(night, terms, bank.seat) });
  if (bets.some(hasLeft)) return withRound(step, { bets: bets.filter((bet) => !hasLeft(bet)) });
  return bank?.stage === "offered" && bank.seat === null && fresh?.seat
    ? withRound(step, { bank: fresh })
    : step;
}

function atTable(
  step: NightStep,
  terms: Terms,
  midCoup: boolean,
  action: Exclude<NightAction, SeatAction>,
): NightStep | Refusal {
  const { night } = step;
  const { round } = night;
  if (action.do === "join") return join(step, action.name, action.key);
  if (action.do === "order") {
    // Seat priority decides which stakes a bank covers.
    return round.closed && round.bank
      ? refuse(midCoup ? "mid-coup" : "stakes-held")
      : record(step, { kind: "order", seats: action.seats });
  }
  if (action.do === "start") {
    if (isRunning(night)) return refuse("night-running");
    if (action.scoring === "points" && terms.game === "banque") return refuse("no-points-game");
    if (!isAmount(action.chips)) return refuse("bad-amount");
    return midCoup ? refuse("mid-coup") : startNight(step, action);
  }
  if (!isRunning(night)) return refuse("no-night");
  if (action.do === "end")
    return record(withRound(step, { ...returned(round), bank: null }), { kind: "ended" });
  if (action.do === "close") return round.closed ? step : withRound(step, { closed: "dealer" });
  if (action.do === "reopen") {
    if (round.closed !== "card") return withRound(step, { closed: null });
    // With its cards all taken back, the dealer can give the coup up without striking the one before.
    return midCoup ? refuse("cards-out") : withRound(step, returned(round));
  }
  return round.closed ? refuse("bets-closed") : award(step);
}

/** Whoever is seated stays so. */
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
  return record(step, { kind: "checkpoint", night }, ...buyIns);
}

function atSeat(step: NightStep, terms: Terms, action: SeatAction): NightStep | Refusal {
  const { night } = step;
  const seat = seatOf(night, action.seat);
  if (seat && action.do === "hand-over") return handOver(step, seat, action.key);
  if (!seat || seat.left || action.do === "hand-over") return refuse("no-seat");
  if (action.do === "leave") return changeGuest(step, seat, { left: true });
  if (action.do === "limit") {
    return action.amount === null || isAmount(action.amount)
      ? changeGuest(step, seat, { lossLimit: action.amount })
      : refuse("bad-amount");
  }
  if (!isRunning(night)) return refuse("no-night");
  if (action.do === "buy") {
    if (night.scoring === "points") return refuse("chips-only");
    return isAmount(action.amount)
      ? record(step, { kind: "bought", seat: seat.id, amount: action.amount })
      : refuse("bad-amount");
  }
  if (night.round.closed) return refuse("bets-closed");
  return action.round === night.round.number ? stake(step, terms, seat, action) : refuse("late");
}

function stake(step: NightStep, terms: Terms, seat: Seat, action: Staking): NightStep | Refusal {
  const { round, scoring } = step.night;
  const place = (bets: readonly Bet[]): NightStep | Refusal => placeBets(step, terms, seat, bets);
  switch (action.do) {
    case "bet": {
      const { on } = action;
      if (scoring === "points") return place([{ seat: seat.id, on, stake: 0 }]);
      if (!isAmount(action.stake)) return refuse("bad-amount");
      const own = betsOf(round, seat.id).filter((bet) => !bet.banco);
      const before = own.find((bet) => bet.on === on)?.stake ?? 0;
      return place([
        ...own.filter((bet) => bet.on !== on),
        { seat: seat.id, on, stake: before + action.stake },
      ]);
    }
    case "banco":
      return round.bank
        ? place([{ seat: seat.id, on: action.on, stake: round.bank.amount, banco: true }])
        : refuse("no-such-bet");
    case "repeat":
      return seat.lastBets.length > 0
        ? place(seat.lastBets.map(({ banco: _, ...bet }) => bet))
        : refuse("nothing-to-repeat");
    case "clear":
      return place([]);
    case "bank":
      return putUp(step, terms, seat, action.amount);
    case "pass":
      return giveUp(step, terms, seat);
  }
}
