import type { Announcement } from "./announcements.js";
import { emptyLayout } from "./layout.js";
import { announceMistake, isImpossible, judgesAfterTurning } from "./mistakes.js";
import type { Drawn } from "./moves.js";
import { isOwedCard, joinHand } from "./play.js";
import { burnOwed, comingCoup, type Shoe, type ShoeStep } from "./shoe.js";

/** This many impossible cards in a row are kept until the dealer decides. Later ones are set aside. */
export const MOST_DOUBTED = 6;

/** A card has come past the reader. Dealing on sets aside any impossible cards that were waiting. */
export function takeCard(shoe: Shoe, drawn: Drawn): ShoeStep {
  if (isRepeatRead(shoe, drawn)) return { shoe, announced: [] };
  if (judgesAfterTurning(shoe) || !isImpossible(shoe, drawn)) {
    const placed = placeCards(shoe, [drawn]);
    return { ...placed, shoe: setAside(placed.shoe, shoe.doubted) };
  }
  const hasRoom = shoe.doubted.length < MOST_DOUBTED;
  return announceMistake(hasRoom ? { ...shoe, doubted: [...shoe.doubted, drawn] } : setAside(shoe, [drawn]));
}

export function setAside(shoe: Shoe, cards: readonly Drawn[]): Shoe {
  if (cards.length === 0) return shoe;
  const { layout } = shoe;
  return { ...shoe, layout: { ...layout, setAside: [...layout.setAside, ...cards].slice(0, MOST_DOUBTED) } };
}

/** Sends each card where the procedure says, without asking whether it could be in the shoe. */
export function placeCards(before: Shoe, cards: readonly Drawn[]): ShoeStep {
  let shoe: Shoe = { ...before, doubted: [] };
  const announced: Announcement[] = [];
  for (const drawn of cards) {
    const placed = place({ ...shoe, out: [...shoe.out, drawn] }, drawn);
    shoe = placed.shoe;
    announced.push(...placed.announced);
  }
  return { shoe, announced };
}

/** A card of the coup that is being dealt or held. After the hold, the same card may mean a reshuffle. */
export function isRepeatRead(shoe: Shoe, { tag }: Drawn): boolean {
  if (tag === undefined) return false;
  const { layout, burn, doubted } = shoe;
  const inCoup =
    layout.stage === "open" || layout.stage === "held" ? [...layout.cards, ...layout.extras] : [];
  const hasOnlyBurned = layout.number === 1 && layout.cards.length === 0;
  const burned = burnOwed(shoe) === 0 ? burn.cards.slice(-1) : burn.cards;
  return [...(hasOnlyBurned ? burned : []), ...inCoup, ...doubted].some((other) => other.tag === tag);
}

function place(shoe: Shoe, drawn: Drawn): ShoeStep {
  const { layout } = shoe;
  if (burnOwed(shoe) !== 0) {
    const burned = { ...shoe, burn: { ...shoe.burn, cards: [...shoe.burn.cards, drawn] } };
    return {
      shoe: burned,
      announced: [{ type: "burned", card: drawn.card, left: Number(burnOwed(burned)) }],
    };
  }
  if (layout.stage === "held" || (layout.stage === "open" && !isOwedCard(shoe)))
    return announceMistake({ ...shoe, layout: { ...layout, extras: [...layout.extras, drawn] } });
  if (layout.stage === "open") return joinHand(shoe, drawn);
  return joinHand({ ...shoe, previous: layout, layout: emptyLayout(comingCoup(shoe)) }, drawn);
}
