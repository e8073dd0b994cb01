import { type Coup, dealCard, handOf, winnerOf } from "../rules/coup.js";
import type { HandName } from "../rules/game.js";
import type { Announcement, Result, ShownHand } from "./announcements.js";
import type { Drawn } from "./moves.js";
import {
  alerting,
  burnOwed,
  comingCoup,
  coupOnDisplay,
  emptyLayout,
  type Shoe,
  type ShoeStep,
} from "./shoe.js";

/** Impossible cards kept for the dealer's word: a coup's worth. Later ones only alert. */
const MOST_DOUBTED = 6;

/** A card has come past the reader. */
export function takeCard(shoe: Shoe, drawn: Drawn): ShoeStep {
  if (isRepeatRead(shoe, drawn)) return { shoe, announced: [] };
  if (isImpossible(shoe, drawn))
    return alerting({ ...shoe, doubted: [...shoe.doubted, drawn].slice(0, MOST_DOUBTED) });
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
  const burning = layout.number === 1 && layout.cards.length === 0;
  const lying = burning ? burn.cards : layout.stage === "cleared" ? [] : layout.cards;
  return [...lying, ...layout.extras, ...doubted].some((other) => other.tag === tag);
}

function isImpossible({ out, settings }: Shoe, { card, tag }: Drawn): boolean {
  if (settings.followsShoe) return false;
  const copies = out.filter((other) => other.card === card);
  return copies.length >= settings.decks || (tag !== undefined && copies.some((other) => other.tag === tag));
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
  if (layout.stage === "held")
    return alerting({ ...shoe, layout: { ...layout, extras: [...layout.extras, drawn] } });
  if (layout.stage === "open") return joinHand(shoe, drawn);
  return joinHand({ ...shoe, previous: layout, layout: emptyLayout(comingCoup(shoe)) }, drawn);
}

function joinHand(shoe: Shoe, drawn: Drawn): ShoeStep {
  const before = coupOnDisplay(shoe);
  const coup = dealCard(before, drawn.card);
  // dealCard has refused a coup in which no hand is next.
  const dealt: Announcement = { type: "dealt", card: drawn.card, to: before.next as HandName, coup };
  const layout = { ...shoe.layout, cards: [...shoe.layout.cards, drawn], underdrawn: false };
  const winner = winnerOf(coup);
  if (winner === null) return { shoe: { ...shoe, layout }, announced: [dealt] };

  const id = shoe.nextResultId;
  const hands = { player: shown(coup, "player"), banker: shown(coup, "banker") };
  const result: Result = { type: "result", id, shoe: shoe.number, coup: layout.number, hands, winner };
  const stage = shoe.settings.confirm || shoe.settings.holdSeconds > 0 ? "held" : "shown";
  return {
    shoe: { ...shoe, layout: { ...layout, stage, resultId: id }, previous: null, nextResultId: id + 1 },
    announced: [dealt, result],
  };
}

function shown(coup: Coup, name: HandName): ShownHand {
  const { cards, total } = handOf(coup, name);
  return { cards, total };
}
