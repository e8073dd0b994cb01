import { type Card, handTotal } from "../rules/card.js";
import { mustChoose } from "../rules/coup.js";
import type { HandName } from "../rules/game.js";
import { doesCountDiffer, isMisdealt } from "./check.js";
import { type Deal, isBehind, isLoose, isSettled } from "./deal.js";
import {
  coupSettings,
  feltOf,
  isFaceUp,
  isSqueezing,
  realCoup,
  type ShownCoup,
  type ShownHand,
} from "./layout.js";
import { burnOwed, type Shoe } from "./shoe.js";

/** The coup as the room may see it, or as someone who holds these hands does. It prompts nothing that a doubt could change. */
export function shownCoup(shoe: Shoe, own: readonly HandName[] = []): ShownCoup {
  const settled = settledCoup(shoe, own);
  if (isMisdealt(shoe)) return withoutDraw(settled);
  const places = placesBehind(shoe);
  if (places.length === 0) return doesCountDiffer(shoe) ? withoutDraw(settled) : settled;
  const receivers = handsBehind(shoe);
  if (receivers.length === 0) return mustChoose(settled) ? settled : withoutDraw(settled);

  const dealt = feltOf(shoe).inHands.length;
  const faces = places.map((entry, at) =>
    isSettled(entry) && isFaceUp(shoe, dealt + at) ? entry.card : null,
  );
  const facesFor = ({ name }: ShownHand): (Card | null)[] => faces.filter((_, at) => receivers[at] === name);
  return {
    next: openingOrder(settled)[dealt + places.length] ?? null,
    hands: settled.hands.map((hand) => withCards(hand, facesFor(hand))),
  };
}

/** The cards that have left the shoe and wait, from the first one in doubt. */
export function placesBehind(shoe: Shoe): Deal {
  const { waiting } = feltOf(shoe);
  if (waiting.length === 0 || !isBehind(shoe.layout.deal)) return [];
  return waiting.filter((entry) => !entry.isCutCard && !isLoose(entry));
}

/** The hand that each of those cards goes to, for as many of them as that is certain. */
export function handsBehind(shoe: Shoe): HandName[] {
  const coup = settledCoup(shoe, []);
  if (shoe.layout.stage !== "open" || burnOwed(shoe) !== 0 || !coup.next || mustChoose(coup)) return [];
  const opening = openingOrder(coup).slice(feltOf(shoe).inHands.length);
  // After the first two cards each, who draws depends on the card that is not known.
  return opening.length > 0 ? opening : [coup.next];
}

export function withoutDraw({ hands }: ShownCoup): ShownCoup {
  return {
    next: null,
    hands: hands.map((hand) => (hand.action === "draw" ? { ...hand, action: "wait" } : hand)),
  };
}

function openingOrder({ hands }: ShownCoup): HandName[] {
  return [...hands, ...hands].map(({ name }) => name);
}

export function withCards(hand: ShownHand, more: readonly (Card | null)[]): ShownHand {
  if (more.length === 0) return hand;
  const cards = [...hand.cards, ...more];
  const faceUp = cards.filter((card) => card !== null);
  const total = faceUp.length === cards.length ? handTotal(faceUp) : null;
  return { name: hand.name, cards, total, action: cards.length < 2 ? "deal" : "wait" };
}

function settledCoup(shoe: Shoe, own: readonly HandName[]): ShownCoup {
  const { hands, next } = realCoup(shoe);
  if (!coupSettings(shoe).faceDown) return { hands, next };

  const squeezing = shoe.layout.stage !== "cleared" && isSqueezing(shoe);
  let thirdPlace = 2 * hands.length;
  return {
    next: squeezing ? null : next,
    hands: hands.map(({ name, cards: real, total, action }, seat) => {
      const cards = real.map((card, index) => {
        const place = index < 2 ? index * hands.length + seat : thirdPlace++;
        return isFaceUp(shoe, place) || own.includes(name) ? card : null;
      });
      return { name, cards, total: cards.includes(null) ? null : total, action: squeezing ? "wait" : action };
    }),
  };
}
