import type { Announcement } from "./announcements.js";
import { emptyLayout } from "./layout.js";
import { announceMistake, isImpossible, judgesAfterTurning } from "./mistakes.js";
import type { Drawn } from "./moves.js";
import { isOwedCard, joinHand } from "./play.js";
import { burnOwed, comingCoup, type Shoe, type ShoeStep } from "./shoe.js";

/** This many impossible cards in a row are kept until the dealer decides. Later ones only alert. */
const MOST_DOUBTED = 6;

/** A card has come past the reader. */
export function takeCard(shoe: Shoe, drawn: Drawn): ShoeStep {
  if (isRepeatRead(shoe, drawn)) return { shoe, announced: [] };
  if (!judgesAfterTurning(shoe) && isImpossible(shoe, drawn))
    return announceMistake({ ...shoe, doubted: [...shoe.doubted, drawn].slice(0, MOST_DOUBTED) });
  return placeCards(shoe, [drawn]);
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

function isRepeatRead({ layout, burn, doubted }: Shoe, { tag }: Drawn): boolean {
  if (tag === undefined) return false;
  const burned = layout.number === 1 && layout.cards.length === 0 ? burn.cards : [];
  const inHands = layout.stage === "cleared" ? [] : layout.cards;
  return [...burned, ...inHands, ...layout.extras, ...doubted].some((other) => other.tag === tag);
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
