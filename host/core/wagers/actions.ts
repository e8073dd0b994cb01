import { isAmount } from "./chips.js";
import { mergePeople, renameGuest, resumeNight, startSeason, takeOut } from "./guests/corrections.js";
import { changeGuest, handOverGuest, joinTable, knownGuests } from "./guests/seating.js";
import { buyIn, countStacks, undoBuyIn } from "./guests/stacks.js";
import { type NightStep, recordFacts } from "./ledger.js";
import { isRunning, seatOf, type Terms } from "./night.js";
import { type Attempt, type Refusal, refuse } from "./refusal.js";
import type { NightAction } from "./requests.js";
import { applyBetAction, awardBank, repeatAllBets } from "./rounds/betting.js";
import { changeRound, closeBets, restartRound } from "./rounds/round.js";
import { updateRound } from "./rounds/update-round.js";
import type { Night } from "./schema.js";
import { checkCountdown, type Moment, startNight } from "./start-night.js";

type SeatAction = Extract<NightAction, { seat: number }>;
type TableAction = Exclude<NightAction, SeatAction>;

/** Carries out what a guest or the dealer asks. The `id` is stored, so that a repeat is known after a restart too. */
export function applyNightAction(
  night: Night,
  terms: Terms,
  moment: Moment,
  action: NightAction,
  id?: string,
): Attempt {
  const start: NightStep = { night, facts: [] };
  const done =
    "seat" in action ? applySeatAction(start, terms, action) : applyTableAction(start, terms, moment, action);
  if ("refused" in done) return done;
  const step = updateRound(done, terms);
  return id === undefined ? step : recordFacts(step, { kind: "request", id });
}

function applyTableAction(step: NightStep, terms: Terms, moment: Moment, action: TableAction): Attempt {
  const { midCoup, date } = moment;
  const { round } = step.night;
  if (action.do === "join") return joinTable(step, action.name, action.key);
  if (action.do === "resume") return resumeNight(step, terms, midCoup);
  if (action.do === "new-season") return startSeason(step);
  if (action.do === "merge") return mergePeople(step, action.from, action.into);
  if (action.do === "take-out") return takeOut(step, action.night, action.person, action.isOut);
  if (action.do === "moved") {
    const matches = step.night.owed.map(({ coup, kind }) => coup === action.coup && kind === action.kind);
    const index = action.index ?? matches.indexOf(true);
    return matches[index] ? recordFacts(step, { kind: "moved", index }) : step;
  }
  if (action.do === "order") {
    // The seating order decides which stakes a bank covers, so it cannot change while they are in play.
    if (round.closed && round.bank) return refuse(midCoup ? "mid-coup" : "stakes-held");
    return recordFacts(step, { kind: "order", seats: action.seats });
  }
  if (action.do === "start") return startNight(step, terms, moment, action);
  if (!isRunning(step.night)) return refuse("no-night");
  switch (action.do) {
    case "end":
      return recordFacts(restartRound(step, "night-ended", { bank: null }), { kind: "ended", midCoup });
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
      return countStacks(step, action.stacks, date);
    case "countdown":
      return (
        checkCountdown(action.seconds) ?? recordFacts(step, { kind: "countdown", seconds: action.seconds })
      );
  }
}

function applySeatAction(step: NightStep, terms: Terms, action: SeatAction): Attempt {
  const { night } = step;
  const guest = knownGuests(night).find(({ id }) => id === action.seat);
  if (action.do === "hand-over") return guest ? handOverGuest(step, guest, action.key) : refuse("no-seat");
  if (action.do === "rename") return guest ? renameGuest(step, guest, action) : refuse("no-seat");
  const seat = seatOf(night, action.seat);
  if (!seat || seat.left) return refuse("no-seat");
  if (action.do === "leave") return changeGuest(step, seat, { left: true });
  if (action.do === "limit") {
    if (action.amount !== null && !isAmount(action.amount)) return refuse("bad-amount");
    return changeGuest(step, seat, { lossLimit: action.amount });
  }
  if (!isRunning(night)) return refuse("no-night");
  if (action.do === "buy") return buyIn(step, seat, action.amount);
  if (action.do === "undo-buy") return undoBuyIn(step, seat, action.number);
  return checkBetsOpen(night, action.round) ?? applyBetAction(step, terms, seat, action);
}

function checkBetsOpen({ style, round }: Night, asked: number): Refusal | undefined {
  if (style === "counted") return refuse("counted-night");
  if (round.closed) return refuse("bets-closed");
  return asked === round.number ? undefined : refuse("late");
}
