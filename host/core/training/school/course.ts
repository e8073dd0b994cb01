import type { PayRules } from "../../wagers/payouts/pay.js";
import type { Drill } from "../drills/all.js";
import { DRILL_RULES, DRILLS } from "../drills/all.js";
import type { PassMark, UnitResult } from "./schema.js";

/** A drill of at least `rounds` questions or coups that meets the mark passes its unit. */
export interface Unit extends PassMark {
  readonly drill: Drill;
  readonly rounds: number;
}

export const UNITS: readonly Unit[] = DRILLS.map((drill) => ({ drill, ...DRILL_RULES[drill].unit }));

/** A trainee's latest try at each unit. A pass is never replaced by a failure. */
export type UnitResults = { readonly [drill in Drill]?: UnitResult };

/** The units that this house teaches. */
export function courseOf(rules: Pick<PayRules, "payout">): Unit[] {
  return UNITS.filter(({ drill }) => DRILL_RULES[drill].isTaught?.(rules) ?? true);
}

/** Undefined when every unit is passed, and the audition is next. */
export function nextUnit(course: readonly Unit[], results: UnitResults): Unit | undefined {
  return course.find(({ drill }) => !results[drill]?.passed);
}
