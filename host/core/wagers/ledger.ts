import { type Cents, sumOf } from "./chips.js";
import { adjustChart, extendChart, shortenChart } from "./guests/chart.js";
import { betsOf, isRunning } from "./night.js";
import type { Bet, Due, Fact, Guest, Night, Payment, Round, Seat, Stack } from "./schema.js";

const MOST_REQUESTS = 200;

type FactOf<Kind> = Fact & { readonly kind: Kind };

export function applyFact(night: Night, fact: Fact): Night {
  const { seats } = night;
  switch (fact.kind) {
    case "checkpoint":
      return fact.night;
    case "ended":
      return { ...night, ended: true };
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
      return extendChart(fact.stacks.reduce(applyCount, night));
    case "round":
      return { ...night, round: fact.round };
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
  return { ...guest, balance: 0, bought: 0, buyIns: [], lastBets: [], plays, outAfter: null };
}

function applyGuest(night: Night, guest: Guest): Night {
  if (night.seats.some(({ id }) => id === guest.id)) return changeSeat(night, guest.id, () => guest);
  const hasBegun = night.coups > 0 || night.round.closed === "card";
  const plays = isRunning(night) && !(night.style === "tournament" && hasBegun);
  return {
    ...night,
    seats: [...night.seats, freshSeat(guest, plays)],
    lastSeat: Math.max(night.lastSeat, guest.id),
  };
}

function afterBuying({ balance, bought, buyIns }: Seat, amount: Cents): Partial<Seat> {
  const totals = { balance: balance + amount, bought: bought + amount };
  if (amount < 0) return { ...totals, buyIns: buyIns.slice(0, -1) };
  return bought === 0 ? totals : { ...totals, buyIns: [...buyIns, amount] };
}

/** What a stack has lost since its last count, the house has won. */
function applyCount(night: Night, { seat, amount }: Stack): Night {
  const before = night.seats.find(({ id }) => id === seat)?.balance ?? amount;
  return changeSeat({ ...night, house: night.house + before - amount }, seat, () => ({ balance: amount }));
}

function applyStakes(night: Night, { seat, put, off }: FactOf<"staked">): Night {
  const changed = [...off, ...put.map(({ on }) => on)];
  const kept = night.round.bets.filter((bet) => bet.seat !== seat || !changed.includes(bet.on));
  const returned = night.returned.filter((each) => each.seat !== seat);
  // A guest who came after the last coup of a points game plays if a repair takes it up again.
  return changeSeat({ ...night, returned, round: { ...night.round, bets: [...kept, ...put] } }, seat, () => ({
    plays: true,
  }));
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
  const { round, due } = night;
  const wasPaid = due?.kind === "taken-back" && due.round === round.number;
  return {
    ...night,
    again: stakesOf(round) ?? night.again,
    due: wasPaid ? due : { kind: "void", coup, round: round.number, payments: [] },
  };
}

function stakesOf({ bets, placed = bets }: Round): readonly Bet[] | undefined {
  return placed.length > 0 ? placed : undefined;
}

function addSettlement(night: Night, { settlement, corrects }: FactOf<"settled" | "reversed">): Night {
  const { round } = settlement;
  const settled = [...night.settled, settlement];
  if (corrects) return { ...night, settled };
  return {
    ...night,
    settled,
    seats: night.seats.map((seat) => {
      const lastBets = betsOf(round, seat.id);
      return lastBets.length > 0 ? { ...seat, lastBets, plays: true } : seat;
    }),
    again: stakesOf(round) ?? night.again,
    returned: night.returned.filter(({ coups }) => coups > night.coups),
  };
}

function applyPayments(before: Night, fact: FactOf<"settled" | "reversed">): Night {
  const sign = fact.kind === "settled" ? 1 : -1;
  // Adding 0 turns -0 into 0.
  const payments = fact.settlement.payments.map((payment) => ({ ...payment, net: sign * payment.net + 0 }));
  const night = {
    ...before,
    coups: before.coups + sign,
    due: dueAfter(before, fact, payments),
    house: before.house - sumOf(payments, ({ net }) => net),
    seats: before.seats.map((seat) => ({ ...seat, balance: seat.balance + netFor(seat.id, payments) })),
  };
  if (night.style === "counted") return night;
  if (fact.corrects) return adjustChart(night);
  return fact.kind === "settled" ? extendChart(night) : shortenChart(night);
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
