import type { ChartPoint, Night } from "../schema.js";

// The chart only grows. A buy-in or a correction is a step straight up or down, after the last coup's point.

const MOST_COUPS_SHOWN = 240;

function lastCoups({ chart }: Night): number {
  return chart.at(-1)?.coups ?? 0;
}

function pointAt({ seats }: Night, coups: number): ChartPoint {
  return { coups, balances: Object.fromEntries(seats.map((seat) => [seat.id, seat.balance])) };
}

/** Adds a point for a coup or a count. A long night keeps only every 2nd, then every 4th, and so on. */
export function extendChart(night: Night): Night {
  const coups = lastCoups(night) + 1;
  const step = 2 ** Math.max(0, Math.ceil(Math.log2((coups + 1) / MOST_COUPS_SHOWN)));
  const kept = night.chart.filter((point) => point.coups % step === 0);
  return { ...night, chart: [...kept, pointAt(night, coups)] };
}

/** Shows balances that have changed since the last coup. */
export function adjustChart(night: Night, coups = lastCoups(night)): Night {
  const earlier = night.chart.filter((point) => point.coups < coups);
  const now = pointAt(night, coups);
  // Before the first coup there is nothing to hide, so the starting chips need no step.
  const afterCoup = coups > 0 ? night.chart.find((point) => point.coups === coups) : undefined;
  const isUnchanged = JSON.stringify(afterCoup) === JSON.stringify(now);
  return { ...night, chart: afterCoup && !isUnchanged ? [...earlier, afterCoup, now] : [...earlier, now] };
}

/** Removes the last coup, which a repair has taken back. */
export function shortenChart(night: Night): Night {
  return adjustChart(night, Math.max(0, lastCoups(night) - 1));
}

/** Replaces the last count. */
export function correctChart(night: Night): Night {
  const last = lastCoups(night);
  return { ...night, chart: [...night.chart.filter(({ coups }) => coups < last), pointAt(night, last)] };
}
