import { type Card, handTotal } from "./card.js";
import {
  type Coup,
  choose,
  dealCard,
  endsOnNaturals,
  type Hand,
  handOf,
  isNatural,
  startCoup,
} from "./coup.js";
import { type Game, type HandName, PUNTO_BANCO, type Ruling } from "./game.js";

export interface Verdict {
  /** The coup as far as it followed the rules. */
  readonly coup: Coup;
  /** The first card too many or too few. */
  readonly error: { readonly code: "overdraw" | "underdraw"; readonly hand: HandName } | null;
}

export type LaidHands = { readonly [hand in HandName]?: readonly Card[] };

/** Judges a finished coup of punto banco from the cards that lie in each hand. */
export function checkCoup(player: readonly Card[], banker: readonly Card[]): Verdict {
  return checkHands(PUNTO_BANCO, { player, banker });
}

/** Judges a finished coup of any game. Where a hand had a free choice, its number of cards shows what it chose. */
export function checkHands(game: Game, hands: LaidHands): Verdict {
  const laid = (name: HandName): readonly Card[] => hands[name] ?? [];
  let coup = startCoup(game);
  for (;;) {
    const overdrawn = coup.hands.find(
      (hand) =>
        (hand.action === "stand" || hand.action === "natural") && laid(hand.name).length > hand.cards.length,
    );
    if (overdrawn) return { coup, error: { code: "overdraw", hand: overdrawn.name } };
    if (coup.next === null) return { coup, error: null };
    const { cards, action } = handOf(coup, coup.next);
    const card = laid(coup.next)[cards.length];
    if (action === "choose") coup = choose(coup, card ? "draw" : "stand");
    else if (card) coup = dealCard(coup, card);
    else return { coup, error: { code: "underdraw", hand: coup.next } };
  }
}

/** A draw or a stand that the house does not allow on that total. */
export interface Breach {
  readonly hand: HandName;
  readonly total: number;
  readonly drew: boolean;
}

export function breachesOf(game: Game, coup: Coup): Breach[] {
  const { hands } = coup;
  if (endsOnNaturals(hands)) return [];
  return hands
    .filter((hand) => !isNatural(hand))
    .flatMap((hand) => {
      const drew = hand.cards.length === 3;
      const forbidden = rulingFor(game, coup, hand) === (drew ? "stand" : "draw");
      return forbidden ? [{ hand: hand.name, total: handTotal(hand.cards.slice(0, 2)), drew }] : [];
    });
}

/** What this game asks of a hand on its first two cards. */
export function rulingFor(game: Game, { hands }: Coup, { name, cards }: Hand): Ruling {
  const total = handTotal(cards.slice(0, 2));
  const thirds = hands.slice(0, -1).map((side) => side.cards[2]);
  return name === "banker" ? game.bankerRuling(total, thirds) : game.sideRuling(total);
}
