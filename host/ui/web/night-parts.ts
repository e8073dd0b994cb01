import { hasCoupBegun, inMidCoup } from "../../core/dealing/shoe.js";
import type { TableState } from "../../core/table/state.js";
import { type Cents, CHIP, sumOf } from "../../core/wagers/chips.js";
import { holderOf, knownGuests } from "../../core/wagers/guests/seating.js";
import { netFor } from "../../core/wagers/ledger.js";
import {
  atRisk,
  betsOf,
  canResume,
  isRunning,
  isSeated,
  lossLimitOf,
  mayRisk,
  nightToComeFor,
  playersOf,
  present,
  seatOf,
  stakeOn,
  standings,
  unranked,
} from "../../core/wagers/night.js";
import { coveredBets } from "../../core/wagers/rounds/bank.js";
import { betsToRepeat } from "../../core/wagers/rounds/betting.js";
import { leastBet, mayBet, spotsOf } from "../../core/wagers/rounds/limits.js";
import type { Bet, Due, Night, Seat, Spot } from "../../core/wagers/schema.js";
import { areBetsSecret, minimumOf, nextRise, phaseOf } from "../../core/wagers/tournament.js";

// What the pages are told about the night.

const DENOMINATIONS = [1, 5, 25, 100, 500, 2500, 10_000, 100_000].map((chips) => chips * CHIP);
const RACK_SIZE = 5;
const MOST_NAMES_OFFERED = 40;

/** For every page, so it holds no secret bet. */
export function nightPart({ night, dealing, house }: TableState) {
  const { agreedCoups, startingChips, smallestChip, round, afterwards } = night;
  const midCoup = inMidCoup(dealing.shoe);
  const isOver = night.number > 0 && !isRunning(night);
  const secret = areBetsSecret(night, midCoup);
  const covered = secret ? [] : coveredBets(night, round);
  const spots = spotsOf(night, dealing.shoe.settings.game);
  const least = leastBet(night, house);
  return {
    ...resultsOf(night),
    agreedCoups,
    startingChips,
    smallestChip,
    leastBet: least,
    chips: rackOf(least, night),
    countdownSeconds: night.countdown,
    midCoup: hasCoupBegun(dealing.shoe),
    isCounted: night.seats.some(({ turns }) => turns > 0),
    showsPodium: isOver && (afterwards === "interrupted" || (afterwards === "nothing" && !midCoup)),
    round: round.number,
    closed: round.closed,
    secret,
    bank: round.bank && { ...round.bank, name: nameOf(night, round.bank.seat) },
    banco: nameOf(night, covered.find((bet) => bet.banco)?.seat ?? null),
    spots: backersOf(night, spots, covered),
    lastCoup: lastCoupOf(night, spots),
    tournament: tournamentOf(night),
  };
}

/** What a summary needs, of this night or of a past one. */
export function resultsOf(night: Night) {
  const { number, scoring, style, coups, round } = night;
  const running = isRunning(night);
  const paid = night.due?.payments ?? [];
  return {
    number,
    scoring,
    style,
    coups,
    running,
    unranked: unranked(night),
    standings: standings(night).map(({ id, person, name, left, balance, bought, net, place, outAfter }) => ({
      id,
      person,
      name,
      left,
      balance,
      bought,
      net,
      place,
      lastNet: paid.some(({ seat }) => seat === id) ? netFor(id, paid) : null,
      hasBet: betsOf(round, id).length > 0,
      // Those who were still in at the end have lost, but were not knocked out.
      isOut: outAfter !== null && (running || (outAfter < night.agreedCoups && place > 1)),
    })),
  };
}

function nameOf(night: Night, seat: number | null): string {
  return seatOf(night, seat)?.name ?? "";
}

/** The least bet, and then the usual chips above it. Where too few of those can be used, its own multiples. */
function rackOf(least: Cents, { smallestChip, startingChips }: Night): Cents[] {
  const usual = DENOMINATIONS.filter(
    (chip) => chip > least && chip <= startingChips && chip % smallestChip === 0,
  );
  const multiples = [2, 5, 10, 20].map((times) => times * least);
  return [least, ...(usual.length >= RACK_SIZE - 1 ? usual : multiples)].slice(0, RACK_SIZE);
}

function backersOf(night: Night, spots: readonly Spot[], bets: readonly Bet[]) {
  return spots.map((on) => {
    const backers = bets
      .filter((bet) => bet.on === on)
      .map(({ seat, stake }) => ({ seat, name: nameOf(night, seat), stake }));
    return { on, total: sumOf(backers, ({ stake }) => stake), backers };
  });
}

/** A night with an agreed number of coups counts its own. Any other goes by the shoe's. */
function coupNumberOf(night: Night, due: Due): number {
  const isCounted = night.scoring === "points" || night.style === "tournament";
  return isCounted && due.kind === "paid" && due.coup === night.settled.at(-1)?.coup ? night.coups : due.coup;
}

/** For a phone: whom it holds, and the names that it may ask for. */
export function joiningPart(night: Night, key: string) {
  const own = holderOf(night, key);
  const seat = own && seatOf(night, own.id);
  const isAtTable = seat?.left === false;
  const isExpected = isAtTable ? seat.hereFor !== nightToComeFor(night) : !(seat && isRunning(night));
  const others = isAtTable ? [] : knownGuests(night).filter((guest) => guest !== own);
  return {
    name: own?.name ?? null,
    /** A phone that is opened joins by itself, unless its guest has left this night's table. */
    joinsByItself: own !== undefined && isExpected,
    names: others.slice(0, MOST_NAMES_OFFERED).map(({ name }) => name),
  };
}

/** What the pages of results need for the host's corrections. They fetch their figures again when it changes. */
export function seasonPart(night: Night) {
  return { edits: night.season, people: knownGuests(night).map(({ person, name }) => ({ person, name })) };
}

function lastCoupOf(night: Night, spots: readonly Spot[]) {
  const last = night.settled.at(-1);
  if (!last || night.due?.kind !== "paid" || night.round.closed === "card") return null;
  const winners = night.seats
    .map(({ id, name }) => ({ seat: id, name, net: netFor(id, last.payments) }))
    .filter(({ net }) => net > 0)
    .sort((one, other) => other.net - one.net);
  const coup = coupNumberOf(night, night.due);
  return { coup, result: last.result, winners, spots: backersOf(night, spots, last.round.bets) };
}

function tournamentOf(night: Night) {
  if (night.style !== "tournament") return null;
  return {
    coup: night.coups + 1,
    minimum: minimumOf(night),
    firstMinimum: night.minimum,
    riseEvery: night.riseEvery,
    rise: nextRise(night),
    phase: phaseOf(night),
    playersLeft: playersOf(night).length,
  };
}

/** What a guest's phone and the dealer both see of a seat. */
export function seatView({ night, house }: TableState, seat: Seat) {
  const { id, name, balance, buyIns } = seat;
  const { due, round } = night;
  const covered = coveredBets(night, round);
  const isOwn = (each: { seat: number }): boolean => each.seat === id;
  return {
    id,
    name,
    balance,
    buyIns,
    lossLimit: lossLimitOf(night, seat, house),
    free: mayRisk(night, seat, house) - atRisk(round, id),
    canBet: mayBet(night, seat),
    bets: betsOf(round, id).map((bet) => ({ ...bet, covered: stakeOn(covered, id, bet.on) })),
    canRepeat: seat.lastBets.length > 0,
    again: betsToRepeat(night, seat).map(({ on, stake }) => ({ on, stake })),
    last: due && { kind: due.kind, coup: coupNumberOf(night, due), payments: due.payments.filter(isOwn) },
    returned: night.returned.filter(isOwn),
  };
}

export type SeatView = ReturnType<typeof seatView>;

/** The night's share of the dealer's part. */
export function dealersNight(state: TableState) {
  const { night } = state;
  const guests = present(night).map((seat) => ({ ...seatView(state, seat), hasPhone: seat.key !== null }));
  const hasBank = !night.round.bank || night.round.bank.stage === "held";
  return {
    guests,
    /** Everyone who can be asked for at a night's start. `hasCome` is true for those who have joined since the last. */
    people: knownGuests(night).map(({ id, name }) => ({
      id,
      name,
      isSeated: isSeated(night, id),
      hasCome: (seatOf(night, id)?.hereFor ?? 0) > night.number,
    })),
    began: night.began,
    canResume: canResume(night),
    departed: night.seats
      .filter(({ left, plays }) => left && plays)
      .map(({ id, name, left, balance, bought }) => ({ id, name, left, balance, net: balance - bought })),
    houseNet: night.house,
    canRepeatAll:
      isRunning(night) && !night.round.closed && hasBank && guests.some(({ again }) => again.length > 0),
    takeAndPay: takeAndPayOf(night),
    /** The results whose bets a correction would settle again. */
    paidResults: night.ended || night.style === "counted" ? [] : night.settled.map(({ result }) => result),
    returned: night.returned.map((each) => ({ ...each, name: nameOf(night, each.seat) })),
  };
}

/** All that is still owed, and each of its parts. A dealer takes the losing stakes before paying the winning ones, so the rows have that order. */
function takeAndPayOf(night: Night) {
  const rowsOf = (payments: Due["payments"]) =>
    night.seats
      .flatMap(({ id, name, left }) =>
        payments.filter(({ seat }) => seat === id).map((payment) => ({ ...payment, name, left })),
      )
      .sort((one, other) => Math.sign(one.net) - Math.sign(other.net));
  const parts = night.owed.map((due) => ({
    kind: due.kind,
    coup: coupNumberOf(night, due),
    shoeCoup: due.coup,
    rows: rowsOf(due.payments),
  }));
  const latest = parts.at(-1);
  const rows = rowsOf(night.owed.flatMap(({ payments }) => payments));
  return latest ? { kind: latest.kind, coup: latest.coup, rows, parts } : null;
}
