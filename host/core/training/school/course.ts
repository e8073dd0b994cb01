import type { PayRules } from "../../wagers/payouts/pay.js";
import type { Drill } from "../drills/cases.js";
import type { PassMark } from "./marks.js";
import type { Tally } from "./progress.js";

/** A drill of at least `rounds` questions or coups that meets the mark passes its unit. */
export interface Unit extends PassMark {
  readonly drill: Drill;
  readonly rounds: number;
}

/** In the order that they are taught. */
export const UNITS: readonly Unit[] = [
  { drill: "totals", rounds: 10, accuracy: 90, seconds: 5 },
  { drill: "winner", rounds: 10, accuracy: 90, seconds: 5 },
  { drill: "third-card", rounds: 20, accuracy: 95, seconds: 4 },
  { drill: "calls", rounds: 3, accuracy: 90, seconds: 8 },
  { drill: "commission", rounds: 10, accuracy: 90, seconds: 12 },
  { drill: "payouts", rounds: 10, accuracy: 90, seconds: 12 },
  { drill: "take-and-pay", rounds: 5, accuracy: 80, seconds: 45 },
  { drill: "spot-error", rounds: 10, accuracy: 90, seconds: 12 },
  { drill: "irregularities", rounds: 8, accuracy: 85, seconds: 15 },
];

export interface UnitResult {
  readonly at: number;
  readonly tally: Tally;
  readonly passed: boolean;
}

/** A trainee's latest try at each unit. A pass is never replaced by a failure. */
export type UnitResults = { readonly [drill in Drill]?: UnitResult };

/** A house that takes no commission does not teach it. */
export function courseOf({ payout }: Pick<PayRules, "payout">): Unit[] {
  return UNITS.filter(({ drill }) => drill !== "commission" || payout === "commission");
}

/** Undefined when every unit is passed, and the audition is next. */
export function nextUnit(course: readonly Unit[], results: UnitResults): Unit | undefined {
  return course.find(({ drill }) => !results[drill]?.passed);
}
