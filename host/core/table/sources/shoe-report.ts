import type { Dispute } from "../../dealing/schema.js";
import type { Card } from "../../rules/card.js";

export type ShoeHand = "player" | "banker";
export type ShoeResult = Pick<Dispute["shoe"], "winner" | "playerPair" | "bankerPair">;

/** One message from a casino shoe. */
export type ShoeReport =
  /** `card` is null while its value is withheld, and `late` when it is given after all. */
  | {
      readonly kind: "card";
      readonly hand: ShoeHand;
      readonly index: number;
      readonly card: Card | null;
      readonly late: boolean;
    }
  | ({ readonly kind: "result" } & ShoeResult)
  | { readonly kind: "error"; readonly number: number }
  | { readonly kind: "forced-end" | "error-cleared" | "power-up" | "cut" | "burn" };
