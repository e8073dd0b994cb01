import { CALLS } from "./calls/drill.js";
import { COMMISSION } from "./commission/drill.js";
import type { AskRule, CaseDrill, CoupDrill } from "./drill.js";
import { IRREGULARITIES } from "./irregularities/drill.js";
import { PAYOUT_DRILL } from "./payouts/drill.js";
import { SPOT_ERROR } from "./spot-error/drill.js";
import { TAKE_AND_PAY } from "./take-and-pay/drill.js";
import { THIRD_CARD } from "./third-card/drill.js";
import { TOTALS } from "./totals/drill.js";
import { WINNER } from "./winner/drill.js";

/** In the order that they are taught. */
const ALL = {
  totals: TOTALS,
  winner: WINNER,
  "third-card": THIRD_CARD,
  calls: CALLS,
  commission: COMMISSION,
  payouts: PAYOUT_DRILL,
  "take-and-pay": TAKE_AND_PAY,
  "spot-error": SPOT_ERROR,
  irregularities: IRREGULARITIES,
};

export type Drill = keyof typeof ALL;
export const DRILL_RULES: Readonly<Record<Drill, CaseDrill | CoupDrill>> = ALL;
export const DRILLS = Object.keys(ALL) as Drill[];

type KeysOfEach<Each> = Each extends unknown ? keyof Each : never;
export type Ask = KeysOfEach<(typeof ALL)[Drill]["asks"]>;
export const ASK_RULES: Readonly<Record<Ask, AskRule>> = Object.assign(
  {},
  ...Object.values(ALL).map(({ asks }) => asks),
);
export const ASKS = Object.keys(ASK_RULES) as Ask[];

type ChoicesOf<Asks> = Asks extends unknown
  ? Extract<Asks[keyof Asks], { choices: readonly string[] }>["choices"][number]
  : never;
export type Choice = ChoicesOf<(typeof ALL)[Drill]["asks"]>;
