import type { Card } from "../rules/card.js";
import { breachesOf } from "../rules/check.js";
import { gameOf } from "../rules/game.js";
import type { Announcement, Mistake } from "./announcements.js";
import { coupOnDisplay, rulesOf } from "./layout.js";
import type { Drawn } from "./moves.js";
import type { Shoe, ShoeStep } from "./shoe.js";

export function isImpossible(
  { out, settings }: Pick<Shoe, "out" | "settings">,
  { card, tag }: Drawn,
): boolean {
  if (settings.followsShoe) return false;
  const copies = out.filter((other) => other.card === card);
  return copies.length >= settings.decks || (tag !== undefined && copies.some((other) => other.tag === tag));
}

/** An alert would tell of a card that a guest holds in secret, so it waits until the cards are turned. */
export function judgesLate(shoe: Shoe): boolean {
  const { faceDown, game } = shoe.layout.stage === "open" ? rulesOf(shoe) : shoe.settings;
  return faceDown && game !== "punto-banco";
}

/** What turning the cards of a finished coup brings to light, if anything. */
export function irregularityOf(shoe: Shoe): Mistake | null {
  if (!judgesLate(shoe)) return null;
  const breaches = breachesOf(gameOf(rulesOf(shoe)), coupOnDisplay(shoe));
  const cards = shoe.layout.cards
    .filter((drawn) => isImpossible({ ...shoe, out: shoe.out.slice(0, shoe.out.indexOf(drawn)) }, drawn))
    .map((drawn) => drawn.card);
  return breaches.length + cards.length > 0 ? { code: "irregular", breaches, cards } : null;
}

/** Cards that are in no hand. In face-down play they may yet join one, and so are not named. */
export function looseCards(shoe: Shoe, loose: readonly Drawn[]): (Card | null)[] {
  return loose.map((drawn) => (shoe.settings.faceDown || rulesOf(shoe).faceDown ? null : drawn.card));
}

/** The mistake that waits to be mended, newest first. */
export function mistakeOf(shoe: Shoe): Mistake | null {
  const { doubted, layout } = shoe;
  if (doubted.length > 0) return { code: "impossible-card", cards: looseCards(shoe, doubted) };
  if (layout.judging) return irregularityOf(shoe);
  if (layout.extras.length === 0 && !layout.underdrawn) return null;
  const hand = coupOnDisplay(shoe).next;
  if (hand) return { code: layout.extras.length > 0 ? "early-card" : "underdraw", hand };
  return { code: "overdraw", cards: looseCards(shoe, layout.extras) };
}

/** The shoe as it is, with the mistake that it now holds announced. */
export function alerting(shoe: Shoe, announced: readonly Announcement[] = []): ShoeStep {
  const mistake = mistakeOf(shoe);
  return { shoe, announced: mistake ? [...announced, { type: "mistake", mistake }] : announced };
}
