import type { Card } from "./card.js";
import { type Coup, dealCard, handOf, startCoup } from "./coup.js";
import type { HandName } from "./game.js";

export interface Verdict {
  /** The coup as far as it followed the rules. */
  readonly coup: Coup;
  /** The first departure from them. */
  readonly error: { readonly code: "overdraw" | "underdraw"; readonly hand: HandName } | null;
}

/** Judges a finished coup of punto banco from the cards that lie in each hand. */
export function checkCoup(player: readonly Card[], banker: readonly Card[]): Verdict {
  const laid = (name: HandName): readonly Card[] => (name === "banker" ? banker : player);
  let coup = startCoup();
  for (;;) {
    const over = coup.hands.find(
      (hand) =>
        (hand.action === "stand" || hand.action === "natural") && laid(hand.name).length > hand.cards.length,
    );
    if (over) return { coup, error: { code: "overdraw", hand: over.name } };
    if (coup.next === null) return { coup, error: null };
    const card = laid(coup.next)[handOf(coup, coup.next).cards.length];
    if (!card) return { coup, error: { code: "underdraw", hand: coup.next } };
    coup = dealCard(coup, card);
  }
}
