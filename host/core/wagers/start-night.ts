import { isAmount } from "./chips.js";
import { freshSeat, type NightStep, recordFacts } from "./ledger.js";
import { isRunning, NO_NIGHT, present, type Terms } from "./night.js";
import { type Refusal, refuse } from "./refusal.js";
import type { StartAction } from "./requests.js";
import { checkAmount } from "./rounds/limits.js";
import type { Night } from "./schema.js";

const MOST_COUPS = 1000;
const [SHORTEST_COUNTDOWN, LONGEST_COUNTDOWN] = [5, 300];

/** Guests who are seated keep their seats, and start afresh. */
export function startNight(
  step: NightStep,
  terms: Terms,
  midCoup: boolean,
  action: StartAction,
): NightStep | Refusal {
  if (isRunning(step.night)) return refuse("night-running");
  const night = nextNight(step.night, action);
  const refusal = checkPlan(night, terms) ?? checkTournament(night);
  if (refusal) return refusal;
  if (midCoup) return refuse("mid-coup");
  const buyers = night.scoring === "chips" ? night.seats : [];
  const buyIns = buyers.map(({ id }) => ({ kind: "bought", seat: id, amount: action.chips }) as const);
  return recordFacts(step, { kind: "checkpoint", night }, ...buyIns);
}

function nextNight(last: Night, action: StartAction): Night {
  const seats = present(last).map((seat) => freshSeat(seat, true));
  const style = action.style ?? "bets";
  const { game, number } = last.round;
  return {
    ...NO_NIGHT,
    number: last.number + 1,
    scoring: action.scoring,
    style,
    startingChips: action.chips,
    smallestChip: action.smallestChip ?? NO_NIGHT.smallestChip,
    countdown: action.countdown ?? 0,
    minimum: style === "tournament" ? (action.minimum ?? 0) : 0,
    riseEvery: style === "tournament" ? (action.riseEvery ?? 0) : 0,
    agreedCoups: action.coups,
    seats,
    lastSeat: last.lastSeat,
    requests: last.requests,
    round: { ...NO_NIGHT.round, game, number: number + 1 },
    chart: [{ coups: 0, balances: Object.fromEntries(seats.map(({ id }) => [id, 0])) }],
  };
}

function isWholeBetween(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}

export function checkCountdown(seconds: number): Refusal | undefined {
  const isGood = seconds === 0 || isWholeBetween(seconds, SHORTEST_COUNTDOWN, LONGEST_COUNTDOWN);
  return isGood ? undefined : refuse("bad-countdown");
}

/** Refuses a game that this kind of night cannot be played with. */
export function checkGame({ scoring, style }: Night, game: Terms["game"]): Refusal | undefined {
  if (scoring === "points" && game === "banque") return refuse("no-points-game");
  return style === "tournament" && game !== "punto-banco" ? refuse("tournament-game") : undefined;
}

function checkPlan(night: Night, { game }: Terms): Refusal | undefined {
  if (night.scoring === "points" && night.style !== "bets") return refuse("chips-only");
  if (!isWholeBetween(night.agreedCoups, 1, MOST_COUPS)) return refuse("bad-coups");
  if (!isAmount(night.smallestChip)) return refuse("bad-amount");
  return checkGame(night, game) ?? checkAmount(night, night.startingChips) ?? checkCountdown(night.countdown);
}

function checkTournament(night: Night): Refusal | undefined {
  if (night.style !== "tournament") return undefined;
  if (night.seats.length < 2) return refuse("tournament-guests");
  if (!isWholeBetween(night.riseEvery, 0, MOST_COUPS)) return refuse("bad-rise");
  if (!isAmount(night.minimum) || night.minimum > night.startingChips)
    return refuse("tournament-minimum", night.startingChips);
  return checkAmount(night, night.minimum);
}
