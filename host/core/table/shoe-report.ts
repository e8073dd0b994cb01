import type { Dispute } from "../dealing/moves.js";
import type { Card } from "../rules/card.js";

export type ShoeHand = "player" | "banker";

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
  | ({ readonly kind: "result" } & Pick<Dispute["shoe"], "winner" | "playerPair" | "bankerPair">)
  | { readonly kind: "error"; readonly number: number }
  | { readonly kind: "forced-end" | "error-cleared" | "power-up" | "cut" | "burn" };

/** A casino shoe's own coup, as far as it has been reported. */
export interface ReportedCoup {
  /** By position. A card that was withheld or missed is null. */
  readonly hands: Readonly<Record<ShoeHand, readonly (Card | null)[]>>;
  /** Our coup has ended, and the shoe's result is due. */
  readonly scored: boolean;
  /** We lack a card that the shoe has dealt, and so must not prompt. */
  readonly blind: boolean;
  readonly cutSeen: boolean;
}

export const NOTHING_REPORTED: ReportedCoup = {
  hands: { player: [], banker: [] },
  scored: false,
  blind: false,
  cutSeen: false,
};
