import type { Card } from "../rules/card.js";
import { type Breach, breachesOf } from "../rules/check.js";
import { handOf, mustChoose } from "../rules/coup.js";
import { gameOf, type HandName } from "../rules/game.js";
import { awaitsCount, cardsOnFelt, doesCountDiffer, hasDealtOn, isFinished, isMisdealt } from "./check.js";
import {
  changeCards,
  type Deal,
  holdsPlace,
  isInDoubt,
  isLoose,
  isSettled,
  type SettledCard,
  splitDeal,
  statusOf,
} from "./deal.js";
import { coupSettings, feltOf, realCoup } from "./layout.js";
import type { Drawn } from "./schema.js";
import { cardsKnownOut, changeLayout, isImpossible, isSpent, type Shoe } from "./shoe.js";
import { handsBehind } from "./shown.js";

/** A card is null where it is face down. */
type Faces = readonly (Card | null)[];

/** A hand, and one of its cards, counted from 1. */
interface Place {
  readonly hand: HandName;
  readonly card: number;
}

/** The question about the first card in doubt. `hand` is where it belongs, if that is known. */
export type Doubt = {
  readonly hand: HandName | null;
  /** How many cards wait behind it. */
  readonly waiting: number;
} & (
  | { readonly code: "unread-card"; readonly count: number }
  | { readonly code: "collision"; readonly cards: Faces }
  /** If it `holdsPlace`, some card did leave the shoe, so dealing on cannot set it aside. */
  | { readonly code: "impossible-card" | "stray-card"; readonly cards: Faces; readonly holdsPlace: boolean }
);

/** What the table asks the dealer to put right. It follows from the deal, so it is always true. */
export type Mistake =
  | Doubt
  /** The table asks for the coup's cards again. `next` is the one it needs, and `isPassing` is set once it has let go of what it read. */
  | {
      readonly code: "count-differs";
      readonly counted: number;
      readonly isPassing: boolean;
      readonly next: Place | null;
    }
  | { readonly code: "misdealt"; readonly hasDealtOn: boolean }
  | {
      readonly code: "overdraw";
      readonly cards: Faces;
      readonly canReuse: boolean;
      readonly beforeCount?: true;
    }
  | { readonly code: "underdraw"; readonly hand: HandName }
  /** Drawn while that hand had yet to choose. It waits for the choice. */
  | { readonly code: "early-card"; readonly hand: HandName }
  /** Found when the cards were turned. */
  | { readonly code: "irregular"; readonly breaches: readonly Breach[]; readonly cards: readonly Card[] };

export function doubtOf(deal: Deal, hand: HandName | null = null, isFaceDown = false): Doubt | null {
  const first = deal.find(isInDoubt);
  if (!first) return null;
  const facesOf = (cards: Deal): Faces => cards.map(({ card }) => (isFaceDown ? null : card));
  const where = {
    hand: holdsPlace(first) ? hand : null,
    waiting: splitDeal(deal).waiting.filter(isSettled).length,
  };

  if (first.card !== null) {
    const code = first.unsensed ? "stray-card" : "impossible-card";
    const cards = facesOf(isLoose(first) ? deal.filter(isLoose) : [first]);
    return { code, cards, holdsPlace: holdsPlace(first) || Boolean(first.seen), ...where };
  }
  if (first.oneOf) return { code: "collision", cards: facesOf(first.oneOf), ...where };
  const count = deal.filter((entry) => statusOf(entry) === "unread").length;
  return { code: "unread-card", count, ...where };
}

export function mistakeOf(shoe: Shoe): Mistake | null {
  const { layout, settings } = shoe;
  const { coup, extras, waiting } = feltOf(shoe);
  if (doesCountDiffer(shoe)) {
    const next = settings.followsShoe ? null : { hand: coup.hands[0]?.name ?? "player", card: 1 };
    return { code: "count-differs", counted: layout.counted ?? 0, isPassing: false, next };
  }
  // A casino shoe shows its own faults, and its dealer mends them there.
  if (settings.followsShoe) return null;
  if (isMisdealt(shoe)) return { code: "misdealt", hasDealtOn: hasDealtOn(shoe) };
  const doubt = waiting.find(isInDoubt);
  if (doubt?.left === "counted" && doubt.card === null && !doubt.oneOf && coup.next) {
    if (mustChoose(coup)) return null;
    const next = { hand: coup.next, card: handOf(coup, coup.next).cards.length + 1 };
    return { code: "count-differs", counted: cardsOnFelt(layout.deal), isPassing: true, next };
  }
  if (doubt) return doubtOf(layout.deal, handsBehind(shoe)[0], hidesLooseCards(shoe));
  if (layout.showdown === "irregular") return irregularityOf(shoe);
  if (extras.length === 0 && !layout.underdrawn) return null;
  const hand = layout.stage === "open" && realCoup(shoe).next;
  if (hand) return { code: extras.length > 0 ? "early-card" : "underdraw", hand };
  const cards = visibleFaces(shoe, extras);
  const overdraw = { code: "overdraw", cards, canReuse: canReuseExtras(shoe) } as const;
  return awaitsCount(shoe) ? { ...overdraw, beforeCount: true } : overdraw;
}

/** Overdrawn cards can open the next coup only if this shoe has one. */
export function canReuseExtras(shoe: Shoe): boolean {
  const { extras, waiting } = feltOf(shoe);
  const { stage, deal, resultId } = shoe.layout;
  if ((stage === "open" && !isFinished(shoe)) || extras.length === 0 || waiting.some(isInDoubt)) return false;
  const withoutExtras = changeCards(deal, extras, { ruling: "back" });
  return !isSpent(
    changeLayout(shoe, { deal: withoutExtras, stage: "shown", resultId: resultId ?? shoe.nextResultId }),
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
  // A card that was inserted left the shoe before it was read, so the cards that were read meanwhile count too.
  const earlierThan = (entry: SettledCard): Drawn[] =>
    entry.wasOut && shoe.settings.reshuffle === "announced"
      ? out.filter((other) => other !== entry)
      : out.slice(0, out.indexOf(entry));
  const cards = feltOf(shoe)
    .inHands.filter((entry) => isImpossible(shoe, entry, earlierThan(entry)))
    .map((entry) => entry.card);
  return breaches.length + cards.length > 0 ? { code: "irregular", breaches, cards } : null;
}

/** In face-down play, cards that are in no hand are hidden too, as they may yet join one. */
function hidesLooseCards(shoe: Shoe): boolean {
  return shoe.settings.faceDown || coupSettings(shoe).faceDown;
}

export function visibleFaces(shoe: Shoe, loose: Deal): Faces {
  return loose.map(({ card }) => (hidesLooseCards(shoe) ? null : card));
}
