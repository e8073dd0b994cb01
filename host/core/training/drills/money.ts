import { finishOf } from "../../rules/finish.js";
import type { BetKind, PayRules } from "../../wagers/payouts/pay.js";
import { payLinesOf, USUAL_PAY } from "../../wagers/payouts/pay.js";
import type { House } from "../house.js";
import type { Scene } from "./schema.js";

/** The pay rules, as a question holds them. */
export function payTermsOf({
  payout,
  rounding,
  tiePays,
}: House): Pick<Scene, "payout" | "rounding" | "tiePays"> {
  return { payout, rounding, tiePays };
}

export function payRulesOf(scene: Scene): PayRules {
  const { payout = USUAL_PAY.payout, rounding = USUAL_PAY.rounding, tiePays = USUAL_PAY.tiePays } = scene;
  return { ...USUAL_PAY, payout, rounding, tiePays };
}

/** So many to 1, as this bet is paid on this coup. Undefined if it loses. */
export function rateOf(scene: Scene, on: BetKind): number | undefined {
  const finish = finishOf(scene.player, scene.banker);
  return payLinesOf(on, payRulesOf(scene)).find(({ when }) => when(finish))?.pays;
}
