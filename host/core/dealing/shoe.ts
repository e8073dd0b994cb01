import { type Card, cardValue, DECK } from "../rules/card.js";
import { gameOf, mostCardsInCoup } from "../rules/game.js";
import type { Announcement, Opening } from "./announcements.js";
import { coupSettings, emptyLayout, type Layout } from "./layout.js";
import { type Drawn, type Held, MOST_DECKS, NOTHING_HELD, type Settings } from "./moves.js";
import { cardsOf, type Result } from "./result.js";

/** About 500 coups. A shoe that is reshuffled at any time never runs out, but a restart replays all of it. */
const MOST_CARDS_WITH_RESHUFFLES = 2500;

export interface Shoe {
  readonly number: number;
  readonly settings: Settings;
  /** Every card that has left the shoe and was not put back. */
  readonly out: readonly Drawn[];
  /** The opening burn. `unseen` is set if the dealer burned that many more without the reader. */
  readonly burn: { readonly cards: readonly Drawn[]; readonly unseen: number | null };
  /** `after` is how many cards were out when the cut card came. It is null once a REDO has put some back. */
  readonly cut: { readonly lastCoup: number; readonly after: number | null } | null;
  readonly layout: Layout;
  /** The coup before an open one, which UNDO can still reach. */
  readonly previous: Layout | null;
  /** Impossible cards in a row, waiting for the dealer's word. They are not in `out`. */
  readonly doubted: readonly Drawn[];
  readonly held: Held;
  /** The results that stand, in the order of their coups. */
  readonly results: readonly Result[];
  readonly nextResultId: number;
}

export interface ShoeStep {
  readonly shoe: Shoe;
  readonly announced: readonly Announcement[];
}

export function openShoe({ shoe, settings, firstResult }: Opening): Shoe {
  return {
    number: shoe,
    settings,
    out: [],
    burn: { cards: [], unseen: null },
    cut: null,
    layout: emptyLayout(1),
    previous: null,
    doubted: [],
    held: NOTHING_HELD,
    results: [],
    nextResultId: firstResult,
  };
}

export function putBack(shoe: Shoe, cards: readonly Drawn[]): Shoe {
  const out = shoe.out.filter((drawn) => !cards.includes(drawn));
  const { cut } = shoe;
  return { ...shoe, out, cut: cut && (cut.after ?? 0) > out.length ? { ...cut, after: null } : cut };
}

export function inMidCoup({ layout }: Shoe): boolean {
  return layout.stage === "open" && layout.cards.length > 0;
}

/** Whether cards have left the shoe for a coup that has no result yet, read or not. */
export function hasCoupBegun(shoe: Shoe): boolean {
  return inMidCoup(shoe) || shoe.held.places.length > 0;
}

/** The number of the coup that the next card joins. */
export function comingCoup({ layout }: Shoe): number {
  return layout.stage === "open" ? layout.number : layout.number + 1;
}

/** The cards that cannot be in the shoe now. If it may have been reshuffled, those are only this coup's. */
export function cardsKnownOut({ settings, out, layout }: Shoe): readonly Drawn[] {
  if (settings.reshuffle === "announced") return out;
  return layout.stage === "open" || layout.stage === "held" ? [...layout.cards, ...layout.extras] : [];
}

export function cardsLeft(shoe: Shoe): number {
  const gone = cardsKnownOut(shoe).length + (shoe.burn.unseen ?? 0);
  return Math.max(0, shoe.settings.decks * DECK.length - gone);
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
  if (shoe.settings.followsShoe) return shoe.out.length >= MOST_DECKS * DECK.length;
  const pastCut = shoe.cut !== null && comingCoup(shoe) > shoe.cut.lastCoup;
  if (shoe.settings.reshuffle === "any-time") return pastCut || shoe.out.length >= MOST_CARDS_WITH_RESHUFFLES;
  return pastCut || cardsLeft(shoe) < mostCardsInCoup(gameOf(shoe.settings));
}

/** The cards that the room knows to have left the shoe before the open coup. */
export function seenCards(shoe: Shoe): Card[] {
  if (shoe.settings.reshuffle === "any-time") return [];
  if (coupSettings(shoe).faceDown) return shoe.results.flatMap(cardsOf);
  const open = inMidCoup(shoe) ? shoe.layout.cards : [];
  return shoe.out.filter((drawn) => !open.includes(drawn)).map((drawn) => drawn.card);
}
