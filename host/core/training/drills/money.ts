import { finishOf } from "../../rules/finish.js";
import type { Cents } from "../../wagers/chips.js";
import {
  type BetKind,
  commissionOn,
  netOf,
  type PayRules,
  payLinesOf,
  USUAL_PAY,
} from "../../wagers/payouts/pay.js";
import { winnerOfHands } from "../hands.js";
import type { House } from "../house.js";
import type { LaidBet, Scene } from "./schema.js";

export type Bet = Pick<LaidBet, "on" | "stake">;

/** The pay rules, as a question holds them. */
export function payTermsOf({ payout, rounding, tiePays }: House): Partial<Scene> {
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

/** What this bet wins on this coup. A loss is negative. */
export function winOf(scene: Scene, { on, stake }: Bet): Cents {
  return netOf(on, stake, finishOf(scene.player, scene.banker), payRulesOf(scene));
}

/** What the house keeps of this bet's win. */
export function commissionOf(scene: Scene, bet: Bet): Cents {
  const { payout, rounding } = payRulesOf(scene);
  const isCharged = bet.on === "banker" && payout === "commission" && winnerOfHands(scene) === "banker";
  return isCharged ? commissionOn(bet.stake, rounding) : 0;
}
