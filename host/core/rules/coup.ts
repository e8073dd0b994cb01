import { type Card, handTotal } from "./card.js";
import { type Game, type HandName, PUNTO_BANCO, type Ruling, type Side } from "./game.js";

export type Action = "deal" | "wait" | "natural" | Ruling;
export type Winner = "player" | "banker" | "tie";

export interface Hand {
  readonly name: HandName;
  readonly cards: readonly Card[];
  readonly total: number;
  readonly action: Action;
}

export interface Coup {
  readonly game: Game;
  /** In deal order, the banker last. */
  readonly hands: readonly Hand[];
  /** The hand that gets the next card or must choose; null when the coup is over. */
  readonly next: HandName | null;
}

export function startCoup(game: Game = PUNTO_BANCO): Coup {
  const names: HandName[] = [...game.sides, "banker"];
  return applyRulings(
    game,
    names.map((name) => ({ name, cards: [], total: 0, action: "deal" })),
  );
}

/** What a hand does after its first card, and after its second. After a third it stands. */
const ACTION_AFTER_CARD: readonly Action[] = ["deal", "wait"];

/** Gives the card to the hand that is owed one. Throws if none is. */
export function dealCard(coup: Coup, card: Card): Coup {
  if (coup.next === null) throw new RangeError(`The coup is over: no hand takes ${card}.`);
  const hand = handOf(coup, coup.next);
  if (hand.action === "choose") throw new RangeError(`The ${hand.name} hand must choose before a card.`);
  const cards = [...hand.cards, card];
  const action = ACTION_AFTER_CARD[hand.cards.length] ?? "stand";
  return applyRulings(
    coup.game,
    replaceHand(coup.hands, { name: hand.name, cards, total: handTotal(cards), action }),
  );
}

/** Makes a free choice. Throws if none is open. */
export function choose(coup: Coup, action: "draw" | "stand"): Coup {
  const hand = coup.hands.find((each) => each.action === "choose");
  if (!hand) throw new RangeError("No hand has a free choice now.");
  return applyRulings(coup.game, replaceHand(coup.hands, { ...hand, action }));
}

export function mustChoose({ hands }: { readonly hands: readonly Pick<Hand, "action">[] }): boolean {
  return hands.some((hand) => hand.action === "choose");
}

/** The coup after these cards, in shoe order. */
export function playCoup(cards: readonly Card[], game: Game = PUNTO_BANCO): Coup {
  return cards.reduce(dealCard, startCoup(game));
}

export function handOf(coup: Coup, name: HandName): Hand {
  const hand = coup.hands.find((each) => each.name === name);
  if (!hand) throw new RangeError(`This game has no ${name} hand.`);
  return hand;
}

/** How a side fared against the banker; null until the coup is over. */
export function winnerOf(coup: Coup, side: Side = "player"): Winner | null {
  if (coup.next !== null) return null;
  return winnerByTotals(strengthOf(handOf(coup, side)), strengthOf(handOf(coup, "banker")));
}

export function winnerByTotals(player: number, banker: number): Winner {
  if (player === banker) return "tie";
  return player > banker ? "player" : "banker";
}

// With two sides the banker may draw beside a natural, and a natural 8 beats that drawn 9.
function strengthOf(hand: Hand): number {
  return hand.total + (hand.action === "natural" ? 10 : 0);
}

export function isNatural({ cards, total }: Hand): boolean {
  return cards.length === 2 && total >= 8;
}

/** Nobody draws if the banker has a natural, or if every side has one. */
export function endsOnNaturals(hands: readonly Hand[]): boolean {
  return hands.slice(0, -1).every(isNatural) || hands.slice(-1).every(isNatural);
}

function replaceHand(hands: readonly Hand[], changed: Hand): Hand[] {
  return hands.map((hand) => (hand.name === changed.name ? changed : hand));
}

/** Applies every ruling that needs no card and no choice. */
function applyRulings(game: Game, dealt: readonly Hand[]): Coup {
  const short =
    dealt.find((hand) => hand.cards.length === 0) ?? dealt.find((hand) => hand.cards.length === 1);
  if (short) return { game, hands: dealt, next: short.name };

  const nobodyDraws = endsOnNaturals(dealt);
  const thirds = dealt.slice(0, -1).map((side) => side.cards[2]);
  let next: HandName | null = null;

  const ruling = (hand: Hand): Action => {
    if (isNatural(hand)) return "natural";
    if (nobodyDraws) return "stand";
    if (next !== null) return "wait";
    return hand.name === "banker" ? game.bankerRuling(hand.total, thirds) : game.sideRuling(hand.total);
  };
  const hands = dealt.map((hand) => {
    const action = hand.action === "wait" ? ruling(hand) : hand.action;
    if (action === "draw" || action === "choose") next = hand.name;
    return action === hand.action ? hand : { ...hand, action };
  });
  return { game, hands, next };
}
