import type { PayRules } from "../../wagers/payouts/pay.js";
import { DRILL_RULES, DRILLS, type Drill } from "../drills/all.js";
import type { PassMark, Trainee } from "./schema.js";

/** A drill of at least `rounds` questions or coups that meets the mark passes its unit. */
export interface Unit extends PassMark {
  readonly drill: Drill;
  readonly rounds: number;
}

export const UNITS: readonly Unit[] = DRILLS.map((drill) => ({ drill, ...DRILL_RULES[drill].unit }));

/** The unit that a drill of this length is a try at. A shorter drill is only practice. */
export function unitTried(drill: string, rounds: number): Unit | undefined {
  return UNITS.find((unit) => unit.drill === drill && rounds >= unit.rounds);
}

/** The units that this house teaches. */
export function courseOf(rules: Pick<PayRules, "payout">): Unit[] {
  return UNITS.filter(({ drill }) => DRILL_RULES[drill].isTaught?.(rules) ?? true);
}

/** Undefined when every unit is passed, and the audition is next. */
export function nextUnit(course: readonly Unit[], results: Trainee["units"]): Unit | undefined {
  return course.find(({ drill }) => !results[drill]?.passed);
}
