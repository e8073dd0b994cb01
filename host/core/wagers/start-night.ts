import { isAmount } from "./chips.js";
import { summaryOfNight } from "./guests/season.js";
import { giveStartingChips, guestOf, knownGuests } from "./guests/seating.js";
import { freshSeat, type NightStep, recordFacts, withRegulars } from "./ledger.js";
import { isRunning, MOST_SEATS, NO_NIGHT, present, seatOf, type Terms } from "./night.js";
import { type Attempt, type Refusal, refuse } from "./refusal.js";
import type { StartAction } from "./requests.js";
import { checkAmount } from "./rounds/limits.js";
import type { Night } from "./schema.js";

const MOST_COUPS = 1000;
const [SHORTEST_COUNTDOWN, LONGEST_COUNTDOWN] = [5, 300];

/** When something is asked. `date` is by the local clock. */
export interface Moment {
  readonly midCoup: boolean;
  readonly date: number;
}

/** The guests are those that the action lists, or else those who are seated. All start afresh. */
export function startNight(step: NightStep, terms: Terms, moment: Moment, action: StartAction): Attempt {
  if (isRunning(step.night)) return refuse("night-running");
  const night = nextNight(step.night, action, moment.date);
  if (night.seats.length > MOST_SEATS) return refuse("table-full");
  const refusal = checkPlan(night, terms) ?? checkTournament(night);
  if (refusal) return refusal;
  if (moment.midCoup) return refuse("mid-coup");
  const summary = summaryOfNight(step.night);
  const summed = summary.number > 0 ? recordFacts(step, { kind: "summary", summary }) : step;
  return giveStartingChips(recordFacts(summed, { kind: "checkpoint", night }));
}

function nextNight(last: Night, action: StartAction, began: number): Night {
  const listed = action.guests ?? present(last).map(({ id }) => id);
  const known = knownGuests(last);
  const seats = known
    .filter(({ id }) => listed.includes(id))
    .map((guest) => ({
      ...freshSeat({ ...guestOf(guest), left: false }, true),
      hereFor: action.guests ? last.number + 1 : (seatOf(last, guest.id)?.hereFor ?? 0),
    }));
  const regulars = withRegulars(known.filter(({ id }) => !listed.includes(id)).map(guestOf), NO_NIGHT);
  const style = action.style ?? "bets";
  const { game, number } = last.round;
  return {
    ...NO_NIGHT,
    number: last.number + 1,
    // Only a night of release 0.1.0 has 0 here.
    began: Math.max(1, began),
    scoring: action.scoring,
    style,
    startingChips: action.chips,
    smallestChip: action.smallestChip ?? NO_NIGHT.smallestChip,
    countdown: action.countdown ?? 0,
    minimum: style === "tournament" ? (action.minimum ?? 0) : 0,
    riseEvery: style === "tournament" ? (action.riseEvery ?? 0) : 0,
    agreedCoups: action.coups,
    seats,
    regulars,
    season: last.season,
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
