import { cardValue, DECK } from "../rules/card.js";
import { type Coup, playCoup } from "../rules/coup.js";
import { fullCoup, GAMES } from "../rules/game.js";
import type { Announcement, Mistake, Opening } from "./announcements.js";
import { type Drawn, MOST_DECKS, type Settings } from "./moves.js";

/** One coup's place on the table, from its first card until the next coup's. */
export interface Layout {
  readonly number: number;
  readonly cards: readonly Drawn[];
  /** After the result, `held` makes a card an overdraw; `shown` and `cleared` let it start the next coup. */
  readonly stage: "open" | "held" | "shown" | "cleared";
  readonly resultId: number | null;
  /** Overdrawn cards that the dealer has neither burned nor carried over. */
  readonly extras: readonly Drawn[];
  readonly underdrawn: boolean;
}

export interface Shoe {
  readonly number: number;
  readonly settings: Settings;
  /** Every card that has left the shoe and was not put back. */
  readonly out: readonly Drawn[];
  /** The opening burn. `unseen` is set if the dealer burned that many more without the reader. */
  readonly burn: { readonly cards: readonly Drawn[]; readonly unseen: number | null };
  /** `after` is how many cards were out when the cut card came, until a REDO puts those back. */
  readonly cut: { readonly lastCoup: number; readonly after: number | null } | null;
  readonly layout: Layout;
  /** The coup before an open one, which UNDO can still reach. */
  readonly previous: Layout | null;
  /** Impossible cards in a row, waiting for the dealer's word. They are not in `out`. */
  readonly doubted: readonly Drawn[];
  readonly nextResultId: number;
}

export interface ShoeStep {
  readonly shoe: Shoe;
  readonly announced: readonly Announcement[];
}

export function emptyLayout(number: number): Layout {
  return { number, cards: [], stage: "open", resultId: null, extras: [], underdrawn: false };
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
    nextResultId: firstResult,
  };
}

export function putBack(shoe: Shoe, cards: readonly Drawn[]): Shoe {
  const out = shoe.out.filter((drawn) => !cards.includes(drawn));
  const { cut } = shoe;
  return { ...shoe, out, cut: cut && (cut.after ?? 0) > out.length ? { ...cut, after: null } : cut };
}

export function coupOnDisplay({ layout, settings }: Shoe): Coup {
  const cards = layout.stage === "cleared" ? [] : layout.cards;
  return playCoup(
    cards.map((drawn) => drawn.card),
    GAMES[settings.game],
  );
}

export function inMidCoup({ layout }: Shoe): boolean {
  return layout.stage === "open" && layout.cards.length > 0;
}

/** The number of the coup that the next card joins. */
export function comingCoup({ layout }: Shoe): number {
  return layout.stage === "open" ? layout.number : layout.number + 1;
}

export function cardsLeft({ settings, out, burn }: Shoe): number {
  return Math.max(0, settings.decks * DECK.length - out.length - (burn.unseen ?? 0));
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
  return pastCut || cardsLeft(shoe) < fullCoup(GAMES[shoe.settings.game]);
}

/** The mistake that waits to be mended, newest first. */
export function mistakeOf(shoe: Shoe): Mistake | null {
  const { doubted, layout } = shoe;
  if (doubted.length > 0) return { code: "impossible-card", cards: doubted.map((drawn) => drawn.card) };
  if (layout.extras.length > 0) return { code: "overdraw", cards: layout.extras.map((drawn) => drawn.card) };
  const hand = layout.underdrawn ? coupOnDisplay(shoe).next : null;
  return hand && { code: "underdraw", hand };
}

/** The shoe as it is, with the mistake that it now holds announced. */
export function alerting(shoe: Shoe): ShoeStep {
  const mistake = mistakeOf(shoe);
  return { shoe, announced: mistake ? [{ type: "mistake", mistake }] : [] };
}
