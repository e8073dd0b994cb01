import { awaitsTurning, coupOnDisplay } from "../dealing/layout.js";
import { canCarryOver } from "../dealing/procedure.js";
import { burnOwed, inMidCoup, isSpent } from "../dealing/shoe.js";
import { mustChoose } from "../rules/coup.js";
import type { Situation } from "./controls.js";
import type { TableState } from "./state.js";

/** The row of the controls table that applies. */
export function situationOf({ dealing, overlay, notice, job, classroom }: TableState): Situation {
  const { shoe } = dealing;
  const { layout } = shoe;
  if (job) return ({ enrol: "enrolling", find: "finding", check: "counting" } as const)[job.type];
  if (overlay) return overlay.type === "powering-off" ? "offer" : overlay.type;
  if (classroom.lesson) return "learning";
  if (shoe.doubted.length > 0) return "impossible";
  if (layout.judging) return "judging";
  if (layout.underdrawn) return "underdraw";
  if (inMidCoup(shoe)) {
    if (notice?.code === "check-cards") return "checking";
    return awaitsTurning(shoe) ? "turning" : mustChoose(coupOnDisplay(shoe)) ? "choosing" : "dealing";
  }
  if (layout.extras.length > 0) return canCarryOver(shoe) ? "overdraw" : "last-overdraw";
  if (burnOwed(shoe) !== 0) return "burning";
  if (layout.stage === "held" && shoe.settings.confirm) return "confirm";
  if (isSpent(shoe)) return "shuffle";
  return layout.stage === "held" || layout.stage === "shown" ? "result" : "ready";
}
