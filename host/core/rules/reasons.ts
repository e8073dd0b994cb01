import { cardValue, handTotal } from "./card.js";
import { type Coup, handOf } from "./coup.js";
import type { HandName } from "./game.js";

/** The line of the punto banco rules behind one draw or stand. */
export type Reason =
  | { readonly rule: "natural"; readonly hand: HandName; readonly total: number }
  | { readonly rule: "player"; readonly total: number; readonly draws: boolean }
  | {
      readonly rule: "banker";
      readonly total: number;
      readonly third: number | null;
      readonly draws: boolean;
    };

/** The rulings made so far in a coup of punto banco, in order. */
export function reasonsFor(coup: Coup): Reason[] {
  const naturals = coup.hands.filter((hand) => hand.action === "natural");
  if (naturals.length > 0) return naturals.map(({ name, total }) => ({ rule: "natural", hand: name, total }));

  const third = handOf(coup, "player").cards[2];
  return coup.hands
    .filter((hand) => hand.action === "draw" || hand.action === "stand")
    .map((hand): Reason => {
      const total = handTotal(hand.cards.slice(0, 2));
      const draws = hand.action === "draw" || hand.cards.length === 3;
      if (hand.name !== "banker") return { rule: "player", total, draws };
      return { rule: "banker", total, third: third ? cardValue(third) : null, draws };
    });
}
