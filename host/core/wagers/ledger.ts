import { type Cents, sumOf } from "./chips.js";
import { adjustChart, correctChart, extendChart, shortenChart } from "./guests/chart.js";
import { isRunning } from "./night.js";
import type { Due, Fact, Guest, Night, Payment, Round, Seat, Stack } from "./schema.js";

const MOST_REQUESTS = 200;
/** More than a shoe has coups to correct. */
const MOST_OWED = 200;
const MOST_REGULARS = 300;

type FactOf<Kind> = Fact & { readonly kind: Kind };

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
    case "order":
      return {
        ...night,
        seats: seats.toSorted((one, other) => fact.seats.indexOf(one.id) - fact.seats.indexOf(other.id)),
      };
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
      return applyPayments(addSettlement(night, fact), fact);
    case "reversed": {
      const settled = night.settled.filter(({ result }) => result !== fact.settlement.result);
      return applyPayments({ ...night, settled }, fact);
    }
    case "knocked-out":
      return changeSeat(night, fact.seat, () => ({ outAfter: fact.after }));
    case "request":
      return { ...night, requests: [...night.requests, fact.id].slice(-MOST_REQUESTS) };
  }
}

function changeSeat(night: Night, id: number, changes: (seat: Seat) => Partial<Seat>): Night {
  return {
    ...night,
    seats: night.seats.map((seat) => (seat.id === id ? { ...seat, ...changes(seat) } : seat)),
  };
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
  if (night.seats.some(({ id }) => id === guest.id))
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

export function nightToComeFor(night: Night): number {
  return night.number + Number(!isRunning(night));
}

function afterBuying({ balance, bought, buyIns }: Seat, amount: Cents): Partial<Seat> {
  const totals = { balance: balance + amount, bought: bought + amount };
  if (amount < 0) return { ...totals, buyIns: buyIns.slice(0, -1) };
  return bought === 0 ? totals : { ...totals, buyIns: [...buyIns, amount] };
}

/** A correction takes the place of the count before it in the chart. */
function applyCounts(night: Night, { stacks, at = 0, corrects }: FactOf<"counted">): Night {
  const counted = stacks.reduce(applyCount, { ...night, countedAt: at });
  return corrects ? correctChart(counted) : extendChart(counted);
}

/** The first card of a coup shows that the dealer has moved all the chips that were owed. */
function applyRound(night: Night, round: Round): Night {
  const isFirstCard =
    round.closed === "card" && night.round.closed !== "card" && round.number === night.round.number;
  return { ...night, round, owed: isFirstCard ? [] : night.owed };
}

/** What a stack has lost since its last count, the house has won. */
function applyCount(night: Night, { seat, amount }: Stack): Night {
  const before = night.seats.find(({ id }) => id === seat)?.balance ?? amount;
  return changeSeat({ ...night, house: night.house + before - amount }, seat, ({ turns }) => ({
    balance: amount,
    turns: turns + 1,
  }));
}

function applyStakes(night: Night, { seat, put, off }: FactOf<"staked">): Night {
  const changed = [...off, ...put.map(({ on }) => on)];
  const kept = night.round.bets.filter((bet) => bet.seat !== seat || !changed.includes(bet.on));
  const returned = night.returned.filter((each) => each.seat !== seat);
  // A guest who came after the last coup of a points game plays if a repair takes it up again.
  return changeSeat(
    { ...night, returned, round: { ...night.round, bets: [...kept, ...put] } },
    seat,
    ({ hereFor }) => ({ plays: true, hereFor: put.length > 0 ? night.number : hereFor }),
  );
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
  return {
    ...voided,
    due: nothing,
    owed: owed.some(({ payments }) => payments.length > 0) ? owed : [nothing],
  };
}

/** A guest who sat this coup out keeps their standing bets. */
function withStandingBets({ seats }: Night, { bets, placed = bets }: Round): Seat[] {
  return seats.map((seat) => {
    const lastBets = placed.filter((bet) => bet.seat === seat.id);
    return { ...seat, skips: [], ...(lastBets.length > 0 && { lastBets, plays: true }) };
  });
}

function addSettlement(night: Night, { settlement, corrects }: FactOf<"settled" | "reversed">): Night {
  const { round } = settlement;
  const settled = [...night.settled, settlement];
  if (corrects) return { ...night, settled };
  return {
    ...night,
    settled,
    seats: withStandingBets(night, round),
    afterwards: "nothing",
    returned: night.returned.filter(({ coups }) => coups > night.coups),
  };
}

function applyPayments(before: Night, fact: FactOf<"settled" | "reversed">): Night {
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
  const holdsBank = bank?.stage === "held" && bank.seat === seat.id;
  return (
    holdsBank || placed.some((bet) => bet.seat === seat.id && (!bet.forced || seat.hereFor >= night.number))
  );
}

function owedAfter({ owed, due: last, style }: Night, fact: FactOf<"settled" | "reversed">, due: Due): Due[] {
  if (style === "counted") return [];
  // A repair asks for the coup's own payment back. A correction is a reversal and then a settlement, which make one move.
  const isReplaced = fact.corrects
    ? fact.kind === "settled"
    : fact.kind === "reversed" && last?.kind === "paid";
  const others = isReplaced && owed.at(-1)?.coup === due.coup ? owed.slice(0, -1) : owed;
  return [...others.filter(({ payments }) => payments.length > 0), due].slice(-MOST_OWED);
}

export function netFor(seat: number, payments: Due["payments"]): number {
  return sumOf(payments, (payment) => (payment.seat === seat ? payment.net : 0));
}

function dueAfter(night: Night, fact: FactOf<"settled" | "reversed">, payments: readonly Payment[]): Due {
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
