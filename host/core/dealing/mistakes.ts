import { type Card, copiesInDeck } from "../rules/card.js";
import { breachesOf } from "../rules/check.js";
import { gameOf } from "../rules/game.js";
import type { Announcement, Mistake } from "./announcements.js";
import { coupSettings, realCoup } from "./layout.js";
import type { Drawn } from "./moves.js";
import { cardsKnownOut, type Shoe, type ShoeStep } from "./shoe.js";

/** Whether this card cannot have come from a shoe that lacks the cards `out`. */
export function isImpossible(shoe: Shoe, { card, tag }: Drawn, out = cardsKnownOut(shoe)): boolean {
  const { settings } = shoe;
  if (settings.followsShoe) return false;
  const copies = out.filter((other) => other.card === card);
  return (
    copies.length >= settings.decks * copiesInDeck(card) ||
    (tag !== undefined && copies.some((other) => other.tag === tag))
  );
}

/** An alert would reveal a card that a guest holds in secret. So these games judge only turned cards. */
export function judgesAfterTurning(shoe: Shoe): boolean {
  const { faceDown, game } = shoe.layout.stage === "open" ? coupSettings(shoe) : shoe.settings;
  return faceDown && game !== "punto-banco";
}

/** What turning the cards of a finished coup brings to light, if anything. */
export function irregularityOf(shoe: Shoe): Mistake | null {
  if (!judgesAfterTurning(shoe)) return null;
  const breaches = breachesOf(gameOf(coupSettings(shoe)), realCoup(shoe));
  const out = cardsKnownOut(shoe);
  const cards = shoe.layout.cards
    .filter((drawn) => isImpossible(shoe, drawn, out.slice(0, out.indexOf(drawn))))
    .map((drawn) => drawn.card);
  return breaches.length + cards.length > 0 ? { code: "irregular", breaches, cards } : null;
}

/** The faces of cards that are in no hand. In face-down play they are hidden, as they may yet join one. */
export function visibleFaces(shoe: Shoe, loose: readonly Drawn[]): (Card | null)[] {
  return loose.map((drawn) => (shoe.settings.faceDown || coupSettings(shoe).faceDown ? null : drawn.card));
}

/** The mistake that waits to be mended, newest first. */
export function mistakeOf(shoe: Shoe): Mistake | null {
  const { doubted, layout } = shoe;
  if (doubted.length > 0) return { code: "impossible-card", cards: visibleFaces(shoe, doubted) };
  if (layout.judging) return irregularityOf(shoe);
  if (layout.extras.length === 0 && !layout.underdrawn) return null;
  const hand = realCoup(shoe).next;
  if (hand) return { code: layout.extras.length > 0 ? "early-card" : "underdraw", hand };
  return { code: "overdraw", cards: visibleFaces(shoe, layout.extras) };
}

/** The shoe as it is, with the mistake that it now holds announced. */
export function announceMistake(shoe: Shoe, announced: readonly Announcement[] = []): ShoeStep {
  const mistake = mistakeOf(shoe);
  return { shoe, announced: mistake ? [...announced, { type: "mistake", mistake }] : announced };
}
