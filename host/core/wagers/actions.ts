import { isAmount } from "./chips.js";
import { changeGuest, handOverSeat, renameGuest, seatGuest } from "./guests/seating.js";
import { buyIn, countStacks, undoBuyIn } from "./guests/stacks.js";
import { type NightStep, recordFacts } from "./ledger.js";
import { betsOf, isRunning, seatOf, type Terms } from "./night.js";
import { type Refusal, refuse } from "./refusal.js";
import type { NightAction } from "./requests.js";
import { applyBetAction, awardBank, repeatAllBets } from "./rounds/betting.js";
import { changeRound, closeBets, restartRound, stakesLeftOver, tellOfReturn } from "./rounds/round.js";
import { updateRound } from "./rounds/update-round.js";
import type { Night } from "./schema.js";
import { checkCountdown, startNight } from "./start-night.js";

type SeatAction = Extract<NightAction, { seat: number }>;
type RunningAction = Exclude<NightAction, SeatAction | { do: "start" | "join" | "order" }>;

/** Carries out what a guest or the dealer asks. The `id` is stored, so that a repeat is known after a restart too. */
export function applyNightAction(
  night: Night,
  terms: Terms,
  midCoup: boolean,
  action: NightAction,
  id?: string,
): NightStep | Refusal {
  const start: NightStep = { night, facts: [] };
  const done =
    "seat" in action
      ? applySeatAction(start, terms, action)
      : applyTableAction(start, terms, midCoup, action);
  if ("refused" in done) return done;
  const step = updateRound(done, terms);
  return id === undefined ? step : recordFacts(step, { kind: "request", id });
}

function applyTableAction(
  step: NightStep,
  terms: Terms,
  midCoup: boolean,
  action: Exclude<NightAction, SeatAction>,
): NightStep | Refusal {
  const { round } = step.night;
  if (action.do === "join") return seatGuest(step, action.name, action.key);
  if (action.do === "order") {
    // The seating order decides which stakes a bank covers, so it cannot change while they are in play.
    if (round.closed && round.bank) return refuse(midCoup ? "mid-coup" : "stakes-held");
    return recordFacts(step, { kind: "order", seats: action.seats });
  }
  if (action.do === "start") return startNight(step, terms, midCoup, action);
  return isRunning(step.night) ? applyRunningAction(step, terms, midCoup, action) : refuse("no-night");
}

function applyRunningAction(
  step: NightStep,
  terms: Terms,
  midCoup: boolean,
  action: RunningAction,
): NightStep | Refusal {
  const { round } = step.night;
  switch (action.do) {
    case "end":
      return recordFacts(restartRound(step, "night-ended", { bank: null }), { kind: "ended" });
    case "close":
      return round.closed ? step : closeBets(step, "dealer");
    case "reopen":
      if (round.closed !== "card") return changeRound(step, { closed: null });
      // Every card has been taken back. VOID would now void the previous coup, so this is how the dealer drops this one.
      return midCoup ? refuse("cards-out") : restartRound(step, "void");
    case "award":
      return round.closed ? refuse("bets-closed") : awardBank(step);
    case "repeat-all": {
      const repeated = checkBetsOpen(step.night, action.round) ?? repeatAllBets(step, terms, action.except);
      return action.close && !("refused" in repeated) ? closeBets(repeated, "dealer") : repeated;
    }
    case "count":
      return countStacks(step, action.stacks);
    case "countdown":
      return (
        checkCountdown(action.seconds) ?? recordFacts(step, { kind: "countdown", seconds: action.seconds })
      );
  }
}

function applySeatAction(step: NightStep, terms: Terms, action: SeatAction): NightStep | Refusal {
  const { night } = step;
  const seat = seatOf(night, action.seat);
  if (!seat) return refuse("no-seat");
  if (action.do === "hand-over") return handOverSeat(step, seat, action.key);
  if (action.do === "rename") return renameGuest(step, seat, action.name, action.isSomeoneElse ?? false);
  if (seat.left) return refuse("no-seat");
  if (action.do === "leave") return changeGuest(step, seat, { left: true });
  if (action.do === "limit") {
    if (action.amount !== null && !isAmount(action.amount)) return refuse("bad-amount");
    return changeGuest(step, seat, { lossLimit: action.amount });
  }
  if (!isRunning(night)) return refuse("no-night");
  if (action.do === "buy") return buyIn(step, seat, action.amount);
  if (action.do === "undo-buy") return undoBuyIn(step, seat, action.number);
  const done = checkBetsOpen(night, action.round) ?? applyBetAction(step, terms, seat, action);
  // A guest without a phone has asked the dealer, and so needs no message.
  if ("refused" in done || !action.byDealer || seat.key === null) return done;
  return tellOfReturn(done, "dealer", stakesLeftOver(betsOf(night.round, seat.id), done.night.round.bets));
}

function checkBetsOpen({ style, round }: Night, asked: number): Refusal | undefined {
  if (style === "counted") return refuse("counted-night");
  if (round.closed) return refuse("bets-closed");
  return asked === round.number ? undefined : refuse("late");
}
