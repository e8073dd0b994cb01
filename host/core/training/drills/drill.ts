import type { PayRules } from "../../wagers/payouts/pay.js";
import type { House } from "../house.js";
import type { Random } from "../random.js";
import type { Scene } from "./schema.js";

/** One kind of question. */
export interface AskRule {
  /** How it is answered. `words` are picked by their number, and `amount` is in chips. */
  readonly form: "buttons" | "words" | "number" | "amount" | "moves";
  readonly choices?: readonly string[] | ((scene: Scene) => readonly string[]);
  /** The right answer: a choice, or a number as text. Amounts are in hundredths. */
  answer(scene: Scene): string;
  /** Progress is kept for each case. Without this, the answer is the case. */
  caseOf?(scene: Scene): string | number;
  /** An answer that takes longer is slow. The usual is 4. */
  readonly slowSeconds?: number;
}

export type Asked = Scene & { readonly ask: string };

interface Common {
  /** A drill of at least `rounds` questions or coups that meets these marks passes its unit of the course. */
  readonly unit: { readonly rounds: number; readonly accuracy: number; readonly seconds: number };
  /** The kinds of question that it brings. */
  readonly asks: Readonly<Record<string, AskRule>>;
  isTaught?(rules: Pick<PayRules, "payout">): boolean;
}

/** A drill that goes through a list of cases, and comes back to those that were missed. */
export interface CaseDrill extends Common {
  /** Each is named `ASK/CASE`. */
  cases(house: House): readonly string[];
  /** With these, each case is drawn as often as its share, and not in turn. */
  shares?(house: House): ReadonlyMap<string, number>;
  /** A random try at a case. It is called until one fits, so every case must be possible. */
  tryCase(name: string, house: House, random: Random): Scene | undefined;
  /** A question that must be answered before this one. */
  leadIn?(question: Asked): Asked | undefined;
}

/** A drill that deals whole coups as they come. */
export interface CoupDrill extends Common {
  round(house: House, seed: number, index: number, rounds: number): Asked[];
}
