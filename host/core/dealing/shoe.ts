import { type Card, cardValue, copiesInDeck, DECK } from "../rules/card.js";
import { gameOf, mostCardsInCoup } from "../rules/game.js";
import type { Announcement } from "./announcements.js";
import { MOST_DECKS } from "./commands.js";
import { changeCards, type Deal, isBehind, isSettled, type SettledCard } from "./deal.js";
import { coupSettings, emptyLayout, feltOf, type Layout } from "./layout.js";
import { cardsOf } from "./result.js";
import type { DealCard, Drawn, Opening, Result, Settings } from "./schema.js";

/** About 500 coups. A shoe that is reshuffled at any time never runs out, but a restart replays all of it. */
const MOST_CARDS_WITH_RESHUFFLES = 2500;

export interface Shoe {
  readonly number: number;
  readonly settings: Settings;
  /** The cards of the opening burn and of earlier coups. */
  readonly discards: readonly Drawn[];
  /** Labels that may lie among them too, because the shuffle came some time before NEW. */
  readonly possibleDiscards: readonly string[];
  /** The opening burn. `unseen` is set if the dealer burned that many more without the reader. */
  readonly burn: { readonly cards: readonly SettledCard[]; readonly unseen: number | null };
  /** `after` is how many cards were out when the cut card came. It is null once a REDO has put some back. */
  readonly cut: { readonly lastCoup: number; readonly after: number | null } | null;
  readonly layout: Layout;
  /** The coup before an open one, which UNDO can still reach. */
  readonly previous: Layout | null;
  /** The results that stand, in the order of their coups. */
  readonly results: readonly Result[];
  readonly nextResultId: number;
}

export interface ShoeStep {
  readonly shoe: Shoe;
  readonly announced: readonly Announcement[];
}

export function stepTo(shoe: Shoe, ...announced: Announcement[]): ShoeStep {
  return { shoe, announced };
}

export function openShoe({ shoe, settings, firstResult }: Opening): Shoe {
  return {
    number: shoe,
    settings,
    discards: [],
    possibleDiscards: [],
    burn: { cards: [], unseen: null },
    cut: null,
    layout: emptyLayout(1),
    previous: null,
    results: [],
    nextResultId: firstResult,
  };
}

export function changeLayout(shoe: Shoe, changes: Partial<Layout>): Shoe {
  return { ...shoe, layout: { ...shoe.layout, ...changes } };
}

/** The shoe with these cards of its deal changed, and nothing reopened. */
export function changeDealt(shoe: Shoe, cards: Deal, changes: Partial<DealCard>): Shoe {
  return changeLayout(shoe, { deal: changeCards(shoe.layout.deal, cards, changes) });
}

/** Whether the hands have cards, and the coup has no result yet. */
export function inMidCoup(shoe: Shoe): boolean {
  return shoe.layout.stage === "open" && feltOf(shoe).inHands.length > 0;
}

/** Whether cards have left the shoe for a coup that has no result yet, read or not. */
export function hasCoupBegun(shoe: Shoe): boolean {
  return inMidCoup(shoe) || isBehind(shoe.layout.deal);
}

/** The number of the coup that the next card joins. */
export function comingCoup({ layout }: Shoe): number {
  return layout.stage === "open" ? layout.number : layout.number + 1;
}

/** The cards of a deal that are known, and out of the shoe. */
export function cardsOutIn(deal: Deal): Drawn[] {
  return deal.filter((entry): entry is SettledCard => isSettled(entry) || entry.ruling === "burned");
}

/** How many cards have been dealt or burned. Those that wait, or that begin the next coup, are not among them yet. */
export function countOut(shoe: Shoe): number {
  const { inHands, extras } = feltOf(shoe);
  const burned = shoe.layout.deal.filter(({ ruling }) => ruling === "burned");
  return shoe.discards.length + inHands.length + extras.filter(({ early }) => early).length + burned.length;
}

/** The cards that cannot be in the shoe now. If it may have been reshuffled, those are only this coup's. */
export function cardsKnownOut(shoe: Shoe, discards = shoe.discards): readonly Drawn[] {
  const { settings, layout } = shoe;
  if (settings.reshuffle === "announced") return [...discards, ...cardsOutIn(layout.deal)];
  return layout.stage === "open" || layout.stage === "held" ? layout.deal.filter(isSettled) : [];
}

/** Every prompt waits for a search of hundreds of discards, which change only once a coup. */
const discardsByCard = new WeakMap<Shoe["discards"], ReadonlyMap<Card, readonly Drawn[]>>();

function copiesAmong(discards: Shoe["discards"], card: Card): readonly Drawn[] {
  const cached = discardsByCard.get(discards);
  if (cached) return cached.get(card) ?? [];
  const byCard = new Map<Card, Drawn[]>();
  for (const drawn of discards) if (!byCard.get(drawn.card)?.push(drawn)) byCard.set(drawn.card, [drawn]);
  discardsByCard.set(discards, byCard);
  return byCard.get(card) ?? [];
}

/** Whether this card cannot have come from a shoe that lacks the cards `out`. Those are all that are known to be, unless given. */
export function isImpossible(shoe: Shoe, { card, tag }: Drawn, out?: readonly Drawn[]): boolean {
  const { settings, discards } = shoe;
  if (settings.followsShoe) return false;
  const suspects = out ?? cardsKnownOut(shoe, copiesAmong(discards, card));
  const copies = suspects.filter((other) => other.card === card);
  return (
    copies.length >= settings.decks * copiesInDeck(card) ||
    (tag !== undefined && copies.some((other) => other.tag === tag))
  );
}

/** Whether it may be a used card, although the count of the shoe cannot rule it out. */
export function mayBeDiscard(shoe: Shoe, drawn: Drawn): boolean {
  const { settings, layout, previous, possibleDiscards } = shoe;
  const lastCoup = settings.reshuffle === "any-time" ? [...(previous?.deal ?? []), ...layout.deal] : [];
  const tags = [...possibleDiscards, ...cardsOutIn(lastCoup).map(({ tag }) => tag)];
  return isImpossible(shoe, drawn) || (drawn.tag !== undefined && tags.includes(drawn.tag));
}

export function cardsLeft(shoe: Shoe): number {
  const out = shoe.settings.reshuffle === "announced" ? countOut(shoe) : cardsKnownOut(shoe).length;
  return Math.max(0, shoe.settings.decks * DECK.length - out - (shoe.burn.unseen ?? 0));
}

/** Cards still to burn; `turn` while the card that sets the count has yet to come. */
export function burnOwed({ settings, burn }: Shoe): number | "turn" {
  if (settings.burn === "none" || burn.unseen !== null) return 0;
  if (settings.burn !== "first-card") return settings.burn - burn.cards.length;
  const turned = burn.cards[0];
  return turned ? (cardValue(turned.card) || 10) + 1 - burn.cards.length : "turn";
}

/** No further coup comes from this shoe. */
export function isSpent(shoe: Shoe): boolean {
  if (inMidCoup(shoe) || burnOwed(shoe) !== 0) return false;
  // A casino shoe need not say when its cards are changed, and no shoe may grow for ever.
  if (shoe.settings.followsShoe) return countOut(shoe) >= MOST_DECKS * DECK.length;
  const pastCut = shoe.cut !== null && comingCoup(shoe) > shoe.cut.lastCoup;
  if (shoe.settings.reshuffle === "any-time") return pastCut || countOut(shoe) >= MOST_CARDS_WITH_RESHUFFLES;
  return pastCut || cardsLeft(shoe) < mostCardsInCoup(gameOf(shoe.settings));
}

/** The cards that the room knows to have left the shoe before the open coup. */
export function seenCards(shoe: Shoe): Card[] {
  if (shoe.settings.reshuffle === "any-time") return [];
  if (coupSettings(shoe).faceDown) return shoe.results.flatMap(cardsOf);
  const { inHands, waiting } = feltOf(shoe);
  const unseen: Deal = [...(inMidCoup(shoe) ? inHands : []), ...waiting];
  return cardsKnownOut(shoe).flatMap((drawn) => (unseen.includes(drawn) ? [] : [drawn.card]));
}
