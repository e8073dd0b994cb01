import type { Card } from "../rules/card.js";
import { handTotal } from "../rules/card.js";
import { mustChoose } from "../rules/coup.js";
import type { HandName } from "../rules/game.js";
import { emptyLayout, isFaceUp, type ShownCoup, type ShownHand, shownCoup } from "./layout.js";
import { burnOwed, comingCoup, type Shoe } from "./shoe.js";

// How the coup looks while places in it are held for cards that have not been read.

/** The cards that have left the shoe and wait, in order. One that was not read is null. */
function heldCards({ held }: Shoe): (Card | null)[] {
  return held.places.flatMap(({ filling }) => (filling === "cut" ? [] : [filling?.card ?? null]));
}

/** The shoe with the last coup cleared away, if the held places begin the next one. */
export function withRoomForHeld(shoe: Shoe): Shoe {
  const [first] = shoe.held.places;
  const { stage } = shoe.layout;
  const beginsCoup = first && stage !== "open" && (stage !== "held" || first.afterPause);
  return beginsCoup && shoe.doubted.length === 0 ? { ...shoe, layout: emptyLayout(comingCoup(shoe)) } : shoe;
}

/** The hand that each held card goes to, for as many of them as that is certain. */
export function handsOfHeld(before: Shoe): HandName[] {
  const shoe = withRoomForHeld(before);
  const { hands, next } = shownCoup(shoe);
  if (!next || mustChoose({ hands }) || burnOwed(shoe) !== 0 || shoe.doubted.length > 0) return [];
  const names = hands.map(({ name }) => name);
  const restOfDeal = [...names, ...names].slice(shoe.layout.cards.length);
  // After the first two cards each, who draws depends on the card that is not known.
  return (restOfDeal.length > 0 ? restOfDeal : [next]).slice(0, heldCards(shoe).length);
}

/** The coup as the room may see it, with null for each unread card. It prompts nothing that such a card could change. */
export function coupWithHeld(before: Shoe): ShownCoup {
  const shoe = withRoomForHeld(before);
  const shown = shownCoup(shoe);
  if (shoe.held.places.length === 0) return shown;
  const receivers = handsOfHeld(shoe);
  // A card that is waiting for the dealer's word has been drawn, so no lamp may ask for it.
  if (receivers.length === 0) return mustChoose(shown) ? shown : withoutDraw(shown);

  const dealt = shoe.layout.cards.length;
  const faces = heldCards(shoe).map((card, index) => (isFaceUp(shoe, dealt + index) ? card : null));
  const names = shown.hands.map(({ name }) => name);
  const next = [...names, ...names][dealt + heldCards(shoe).length] ?? null;
  const hands = shown.hands.map((hand) =>
    withCards(
      hand,
      faces.filter((_, index) => receivers[index] === hand.name),
    ),
  );
  return { hands, next };
}

function withCards(hand: ShownHand, more: readonly (Card | null)[]): ShownHand {
  if (more.length === 0) return hand;
  const cards = [...hand.cards, ...more];
  const known = cards.filter((card) => card !== null);
  const total = known.length === cards.length ? handTotal(known) : null;
  return { name: hand.name, cards, total, action: cards.length < 2 ? "deal" : "wait" };
}

export function withoutDraw({ hands }: ShownCoup): ShownCoup {
  return {
    next: null,
    hands: hands.map((hand) => (hand.action === "draw" ? { ...hand, action: "wait" } : hand)),
  };
}
