import type { Announcement } from "./announcements.js";
import { firstCardsOf } from "./layout.js";
import { announceMistake } from "./mistakes.js";
import type { Drawn } from "./moves.js";
import { isOwedCard, joinHand } from "./play.js";
import { inMidCoup, type Shoe, type ShoeStep } from "./shoe.js";

/** The last place, counted from 1, at which a missed card can go into the coup on display. 0 if it has none. */
export function lastPlaceToInsert(shoe: Shoe): number {
  const { cards, stage } = shoe.layout;
  // A casino shoe reports every card with its place, so none can be missed unnoticed.
  if (stage === "cleared" || shoe.doubted.length > 0 || shoe.settings.followsShoe) return 0;
  return inMidCoup(shoe) ? cards.length + 1 : cards.length;
}

/**
 * Puts a card that the reader missed at its place in the deal, and deals the later cards again after it.
 * Choices that were made after that place are asked for again, because they were made on other hands.
 */
export function insertCard(before: Shoe, drawn: Drawn, at: number): ShoeStep {
  if (at < 1 || at > lastPlaceToInsert(before))
    return { shoe: before, announced: [{ type: "nothing-to-repair" }] };
  const { cards, extras, resultId, setAside } = before.layout;
  // The missed card may be one that was read and then set aside.
  const stillAside = setAside.filter(({ card }) => card !== drawn.card);
  let shoe: Shoe = {
    ...before,
    out: [...before.out, drawn],
    layout: { ...firstCardsOf(before.layout, at - 1), setAside: stillAside },
    results: before.results.filter(({ id }) => id !== resultId),
  };

  let lastDeal: readonly Announcement[] = [];
  const waiting = [drawn, ...cards.slice(at - 1), ...extras];
  while (waiting[0] && shoe.layout.stage === "open" && isOwedCard(shoe)) {
    ({ shoe, announced: lastDeal } = joinHand(shoe, waiting.shift() as Drawn));
  }
  // Only the dealer knows whether cards that are left over were overdrawn, or began the next coup.
  shoe = { ...shoe, layout: { ...shoe.layout, extras: waiting } };
  const retracted: Announcement[] = resultId === null ? [] : [{ type: "retracted", id: resultId }];
  return announceMistake(shoe, [...retracted, ...lastDeal]);
}
