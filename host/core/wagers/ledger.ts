import { type Cents, sumOf } from "./chips.js";
import { adjustChart, correctChart, extendChart, shortenChart } from "./guests/chart.js";
import { isRunning, nightToComeFor, seatOf } from "./night.js";
import type { Due, Fact, Guest, Night, Payment, Round, Seat } from "./schema.js";

const MOST_REQUESTS = 200;
/** More than a shoe has coups to correct. */
const MOST_OWED = 200;
const MOST_REGULARS = 300;

type FactOf<Kind> = Fact & { readonly kind: Kind };
type Paying = FactOf<"settled" | "reversed">;

export function applyFact(night: Night, fact: Fact): Night {
  const { seats } = night;
  switch (fact.kind) {
    case "checkpoint":
      return fact.night;
    case "ended":
      return { ...night, ended: true, afterwards: fact.midCoup ? "interrupted" : "nothing" };
    case "resumed":
      return { ...night, ended: false, afterwards: "nothing" };
    case "afterwards":
      return { ...night, afterwards: fact.afterwards };
    case "summary":
      return night;
    case "season":
      return { ...night, season: fact.season };
    case "regular":
      return applyRegular(night, fact.guest);
    case "arrived":
      return changeSeat(night, fact.seat, () => ({ hereFor: nightToComeFor(night) }));
    case "skipped":
      return changeSeat(night, fact.seat, () => ({ skips: fact.spots }));
    case "moved":
      return { ...night, owed: night.owed.toSpliced(fact.index, 1) };
    case "countdown":
      return { ...night, countdown: fact.seconds };
    case "guest":
      return applyGuest(night, fact.guest);
    case "renamed":
      return changeSeat(night, fact.seat, () => ({ name: fact.name }));
    case "forgotten":
      return {
        ...night,
        seats: seats.filter(({ id }) => id !== fact.seat),
        regulars: night.regulars.filter(({ id }) => id !== fact.seat),
        returned: night.returned.filter(({ seat }) => seat !== fact.seat),
      };
    case "order": {
      const place = ({ id }: Seat): number => fact.seats.indexOf(id);
      return { ...night, seats: seats.toSorted((one, other) => place(one) - place(other)) };
    }
    case "bought":
      return adjustChart(changeSeat(night, fact.seat, (seat) => afterBuying(seat, fact.amount)));
    case "counted":
      return applyCounts(night, fact);
    case "round":
      return applyRound(night, fact.round);
    case "staked":
      return applyStakes(night, fact);
    case "returned":
      return applyReturn(night, fact);
    case "voided":
      return applyVoid(night, fact.coup);
    case "settled":
    case "reversed":
      return applyPayments(withSettlement(night, fact), fact);
    case "knocked-out":
      return changeSeat(night, fact.seat, () => ({ outAfter: fact.after }));
    case "request":
      return { ...night, requests: [...night.requests, fact.id].slice(-MOST_REQUESTS) };
  }
}

function changeSeat(night: Night, id: number, changes: (seat: Seat) => Partial<Seat>): Night {
  const seats = night.seats.map((seat) => (seat.id === id ? { ...seat, ...changes(seat) } : seat));
  return { ...night, seats };
}

export function freshSeat(guest: Guest, plays: boolean): Seat {
  return {
    ...guest,
    balance: 0,
    bought: 0,
    buyIns: [],
    lastBets: [],
    skips: [],
    turns: 0,
    hereFor: 0,
    plays,
    outAfter: null,
  };
}

function applyGuest(night: Night, guest: Guest): Night {
  const hasBegun = night.coups > 0 || night.round.closed === "card";
  const isSigningUp = night.style === "tournament" && !night.ended && !hasBegun;
  if (seatOf(night, guest.id))
    return changeSeat(night, guest.id, () => ({ ...guest, ...(isSigningUp && { plays: !guest.left }) }));
  const plays = night.style === "tournament" ? isSigningUp : isRunning(night);
  return {
    ...night,
    seats: [...night.seats, freshSeat(guest, plays)],
    regulars: night.regulars.filter(({ id }) => id !== guest.id),
    lastSeat: Math.max(night.lastSeat, guest.id, guest.person),
  };
}

function applyRegular(night: Night, guest: Guest): Night {
  const isKnown = night.regulars.some(({ id }) => id === guest.id);
  const regulars = isKnown
    ? night.regulars.map((each) => (each.id === guest.id ? guest : each))
    : withRegulars([guest], night);
  return { ...night, regulars, lastSeat: Math.max(night.lastSeat, guest.id) };
}

/** Past the limit, those who have been away longest are forgotten. Their nights stay in the season. */
export function withRegulars(guests: readonly Guest[], { regulars }: Pick<Night, "regulars">): Guest[] {
  return [...guests, ...regulars].slice(0, MOST_REGULARS);
}

function afterBuying({ balance, bought, buyIns }: Seat, amount: Cents): Partial<Seat> {
  const totals = { balance: balance + amount, bought: bought + amount };
  if (amount < 0) return { ...totals, buyIns: buyIns.slice(0, -1) };
  return bought === 0 ? totals : { ...totals, buyIns: [...buyIns, amount] };
}

/** What a stack has lost since its last count, the house has won. A correction replaces that count in the chart. */
function applyCounts(before: Night, { stacks, at = 0, corrects }: FactOf<"counted">): Night {
  let night = { ...before, countedAt: at };
  for (const { seat, amount } of stacks) {
    const house = night.house + (seatOf(night, seat)?.balance ?? amount) - amount;
    night = changeSeat({ ...night, house }, seat, ({ turns }) => ({ balance: amount, turns: turns + 1 }));
  }
  return corrects ? correctChart(night) : extendChart(night);
}

/** The first card of a coup shows that the dealer has moved all the chips that were owed. */
function applyRound(night: Night, round: Round): Night {
  const isFirstCard =
    round.closed === "card" && night.round.closed !== "card" && round.number === night.round.number;
  return { ...night, round, owed: isFirstCard ? [] : night.owed };
}

function applyStakes(night: Night, { seat, put, off }: FactOf<"staked">): Night {
  const changed = [...off, ...put.map(({ on }) => on)];
  const kept = night.round.bets.filter((bet) => bet.seat !== seat || !changed.includes(bet.on));
  const returned = night.returned.filter((each) => each.seat !== seat);
  const staked = { ...night, returned, round: { ...night.round, bets: [...kept, ...put] } };
  // A guest who came after the last coup of a points game plays if a repair takes it up again.
  return changeSeat(staked, seat, () => ({ plays: true, ...(put.length > 0 && { hereFor: night.number }) }));
}

function applyReturn(night: Night, { reason, bets }: FactOf<"returned">): Night {
  const owners = [...new Set(bets.map((bet) => bet.seat))];
  const earlier = night.returned.filter((each) => each.reason !== reason || !owners.includes(each.seat));
  const fresh = owners.map((seat) => {
    const stake = sumOf(bets, (bet) => (bet.seat === seat ? bet.stake : 0));
    return { seat, stake, reason, coups: night.coups };
  });
  return { ...night, returned: [...earlier, ...fresh] };
}

/** If the coup had been paid, the dealer still has to see what to take back. */
function applyVoid(night: Night, coup: number): Night {
  const { round, due, owed } = night;
  const voided = { ...night, seats: withStandingBets(night, round) };
  if (due?.kind === "taken-back" && due.round === round.number) return voided;
  const nothing: Due = { kind: "void", coup, round: round.number, payments: [] };
  const hasChipsToMove = owed.some(({ payments }) => payments.length > 0);
  return { ...voided, due: nothing, owed: hasChipsToMove ? owed : [nothing] };
}

/** A guest who sat this coup out keeps their standing bets. */
function withStandingBets({ seats }: Night, { bets, placed = bets }: Round): Seat[] {
  return seats.map((seat) => {
    const lastBets = placed.filter((bet) => bet.seat === seat.id);
    return { ...seat, skips: [], ...(lastBets.length > 0 && { lastBets, plays: true }) };
  });
}

function withSettlement(night: Night, { kind, settlement, corrects }: Paying): Night {
  if (kind === "reversed")
    return { ...night, settled: night.settled.filter(({ result }) => result !== settlement.result) };
  const settled = [...night.settled, settlement];
  if (corrects) return { ...night, settled };
  const seats = withStandingBets(night, settlement.round);
  const returned = night.returned.filter(({ coups }) => coups > night.coups);
  return { ...night, settled, seats, afterwards: "nothing", returned };
}

function applyPayments(before: Night, fact: Paying): Night {
  const sign = fact.kind === "settled" ? 1 : -1;
  // Adding 0 turns -0 into 0.
  const payments = fact.settlement.payments.map((payment) => ({ ...payment, net: sign * payment.net + 0 }));
  const due = dueAfter(before, fact, payments);
  const night = {
    ...before,
    coups: before.coups + sign,
    due,
    owed: owedAfter(before, fact, due),
    house: before.house - sumOf(payments, ({ net }) => net),
    seats: before.seats.map((seat) => ({
      ...seat,
      balance: seat.balance + netFor(seat.id, payments),
      turns: seat.turns + sign * Number(takesPart(before, seat, fact.settlement.round)),
    })),
  };
  if (night.style === "counted") return night;
  if (fact.corrects) return adjustChart(night);
  return fact.kind === "settled" ? extendChart(night) : shortenChart(night);
}

/** A tournament's forced bet counts only for a guest who is known to be here. */
function takesPart(night: Night, seat: Seat, { bets, placed = bets, bank }: Round): boolean {
  if (bank?.stage === "held" && bank.seat === seat.id) return true;
  return placed.some((bet) => bet.seat === seat.id && (!bet.forced || seat.hereFor >= night.number));
}

function owedAfter({ owed, due: last, style }: Night, { kind, corrects }: Paying, due: Due): Due[] {
  if (style === "counted") return [];
  // A repair asks for the coup's own payment back. A correction is a reversal and then a settlement, which make one move.
  const isReplaced = corrects ? kind === "settled" : kind === "reversed" && last?.kind === "paid";
  const others = isReplaced && owed.at(-1)?.coup === due.coup ? owed.slice(0, -1) : owed;
  return [...others.filter(({ payments }) => payments.length > 0), due].slice(-MOST_OWED);
}

export function netFor(seat: number, payments: Due["payments"]): number {
  return sumOf(payments, (payment) => (payment.seat === seat ? payment.net : 0));
}

function dueAfter(night: Night, fact: Paying, payments: readonly Payment[]): Due {
  const when = { coup: fact.settlement.coup, round: night.round.number };
  if (!fact.corrects) return { ...when, kind: fact.kind === "settled" ? "paid" : "taken-back", payments };
  // A correction is a reversal and then a settlement. The dealer moves the sum of the two.
  const both = [...(fact.kind === "settled" ? (night.due?.payments ?? []) : []), ...payments];
  const sums = night.seats.map(
    ({ id }) => ({ seat: id, on: "correction", stake: 0, net: netFor(id, both) }) as const,
  );
  return { ...when, kind: "corrected", payments: sums.filter(({ net }) => net !== 0) };
}

/** A night, and the facts that have just brought it there. */
export interface NightStep {
  readonly night: Night;
  readonly facts: readonly Fact[];
}

export function recordFacts({ night, facts }: NightStep, ...more: Fact[]): NightStep {
  return { night: more.reduce(applyFact, night), facts: [...facts, ...more] };
}
