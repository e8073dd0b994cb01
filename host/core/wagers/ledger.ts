import { type Cents, sumOf } from "./chips.js";
import {
  betsOf,
  type Guest,
  isRunning,
  type Night,
  type Payment,
  type Round,
  type Settlement,
} from "./night.js";

const MOST_REQUESTS = 200;
const MOST_CHART_POINTS = 240;

/** What has happened to a night. The journal stores these, and a restart only adds them up again. */
export type Fact =
  /** The whole night. It is stored at its start and with each shoe, and a restart reads on from the last one. */
  | { readonly kind: "checkpoint"; readonly night: Night }
  | { readonly kind: "ended" }
  | { readonly kind: "guest"; readonly guest: Guest }
  | { readonly kind: "order"; readonly seats: readonly number[] }
  | { readonly kind: "bought"; readonly seat: number; readonly amount: Cents }
  | { readonly kind: "round"; readonly round: Round }
  | { readonly kind: "settled" | "reversed"; readonly settlement: Settlement; readonly corrects: boolean }
  | { readonly kind: "request"; readonly id: string };

export function applyFact(night: Night, fact: Fact): Night {
  const { seats } = night;
  switch (fact.kind) {
    case "checkpoint":
      return fact.night;
    case "ended":
      return { ...night, ended: true };
    case "guest": {
      const { guest } = fact;
      if (seats.some(({ id }) => id === guest.id))
        return {
          ...night,
          seats: seats.map((seat) => (seat.id === guest.id ? { ...seat, ...guest } : seat)),
        };
      const seat = { ...guest, balance: 0, bought: 0, lastBets: [], plays: isRunning(night) };
      return { ...night, seats: [...seats, seat] };
    }
    case "order":
      return {
        ...night,
        seats: seats.toSorted((one, other) => fact.seats.indexOf(one.id) - fact.seats.indexOf(other.id)),
      };
    case "bought":
      return updateChart({
        ...night,
        seats: seats.map((seat) =>
          seat.id === fact.seat
            ? { ...seat, balance: seat.balance + fact.amount, bought: seat.bought + fact.amount }
            : seat,
        ),
      });
    case "round":
      return { ...night, round: fact.round };
    case "settled": {
      const { round } = fact.settlement;
      const isLatest = night.settled.every((other) => other.round.number < round.number);
      const remembered = seats.map((seat) => {
        const lastBets = betsOf(round, seat.id);
        return isLatest && lastBets.length > 0 ? { ...seat, lastBets } : seat;
      });
      return applyPayments(
        { ...night, seats: remembered, settled: [...night.settled, fact.settlement] },
        fact,
      );
    }
    case "reversed": {
      const { result } = fact.settlement;
      return applyPayments(
        { ...night, settled: night.settled.filter((other) => other.result !== result) },
        fact,
      );
    }
    case "request":
      return { ...night, requests: [...night.requests, fact.id].slice(-MOST_REQUESTS) };
  }
}

function applyPayments(
  night: Night,
  { kind, settlement: { payments, coup }, corrects }: Extract<Fact, { corrects: boolean }>,
): Night {
  const sign = kind === "settled" ? 1 : -1;
  // A correction is a reversal and then a settlement. Guests are shown the sum of the two.
  const nets = { ...(kind === "settled" ? night.corrected?.nets : {}) };
  for (const { seat, net } of payments) nets[seat] = (nets[seat] ?? 0) + sign * net;
  const netOf = (some: readonly Payment[]): number => sign * sumOf(some, (payment) => payment.net);
  return updateChart({
    ...night,
    coups: night.coups + sign,
    corrected: corrects ? { coup, nets } : null,
    house: night.house - netOf(payments),
    seats: night.seats.map((seat) => ({
      ...seat,
      balance: seat.balance + netOf(payments.filter((payment) => payment.seat === seat.id)),
    })),
  });
}

/** Adds the balances to the chart. A long night keeps only every 2nd point, then every 4th, and so on. */
function updateChart(night: Night): Night {
  const { coups } = night;
  const step = 2 ** Math.max(0, Math.ceil(Math.log2((coups + 1) / MOST_CHART_POINTS)));
  const earlier = night.chart.filter((point) => point.coups < coups && point.coups % step === 0);
  const balances = Object.fromEntries(night.seats.map((seat) => [seat.id, seat.balance]));
  return { ...night, chart: [...earlier, { coups, balances }] };
}

/** A night, and the facts that have just brought it there. */
export interface NightStep {
  readonly night: Night;
  readonly facts: readonly Fact[];
}

export function recordFacts({ night, facts }: NightStep, ...more: Fact[]): NightStep {
  return { night: more.reduce(applyFact, night), facts: [...facts, ...more] };
}
