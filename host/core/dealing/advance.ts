import type { Announcement } from "./announcements.js";
import { isFinal, isHolding } from "./check.js";
import { changeCards, type Deal, holdsPlace, isGap, isSettled, replaceCard, statusOf } from "./deal.js";
import { coupSettings, emptyLayout, feltOf, realCoup } from "./layout.js";
import { resultOf } from "./result.js";
import type { DealCard } from "./schema.js";
import {
  burnOwed,
  cardsOutIn,
  changeLayout,
  comingCoup,
  countOut,
  inMidCoup,
  isSpent,
  type Shoe,
  type ShoeStep,
} from "./shoe.js";
import { shownCoup } from "./shown.js";

/**
 * Takes a shoe as far as its settled cards go: through the burn, into the hands, to a result, and on to the
 * next coup. `dealt` is how many cards of the hands have been announced.
 */
export function advance(first: ShoeStep, dealt: number): ShoeStep {
  let { shoe } = first;
  const announced = [...first.announced];
  const take = (step: ShoeStep): void => {
    shoe = step.shoe;
    announced.push(...step.announced);
  };

  for (let told = dealt; ; ) {
    take(burnCards(shoe));
    const { inHands } = feltOf(shoe);
    if (inHands.length > told) take(noteDealt(shoe));
    told = inHands.length;
    if (isFinal(shoe)) take(endCoup(shoe));

    const opener = openerOfNextCoup(shoe);
    if (opener && !(holdsPlace(opener) && !opener.ruling && isSpent(shoe))) {
      shoe = beginNextCoup(shoe, ...splitAtOpener(shoe.layout.deal, opener));
      told = 0;
      continue;
    }
    shoe = noteEarlyCards(shoe, opener);
    const [cutCard] = feltOf(shoe).waiting;
    if (!cutCard?.isCutCard) return { shoe, announced };
    take(cutShoe(shoe));
    shoe = changeLayout(shoe, { deal: replaceCard(shoe.layout.deal, cutCard) });
  }
}

function burnCards(before: Shoe): ShoeStep {
  let shoe = before;
  const announced: Announcement[] = [];
  while (burnOwed(shoe) !== 0) {
    const { layout, burn, discards } = shoe;
    const first = layout.deal.find((entry) => statusOf(entry) !== "gone");
    if (!first || !isSettled(first)) break;
    shoe = {
      ...changeLayout(shoe, { deal: replaceCard(layout.deal, first) }),
      burn: { ...burn, cards: [...burn.cards, first] },
      discards: [...discards, first],
    };
    announced.push({ type: "burned", card: first.card, left: Number(burnOwed(shoe)) });
  }
  return { shoe, announced };
}

function noteDealt(before: Shoe): ShoeStep {
  const shoe = changeLayout(before, { settingsAtStart: coupSettings(before), underdrawn: false });
  return { shoe, announced: [{ type: "dealt", coup: shownCoup(shoe) }] };
}

function endCoup(shoe: Shoe): ShoeStep {
  const { layout, settings, nextResultId: id } = shoe;
  const result = resultOf(realCoup(shoe), { id, shoe: shoe.number, coup: layout.number });
  const stage = (settings.confirm && layout.counted === null) || settings.holdSeconds > 0 ? "held" : "shown";
  return {
    shoe: {
      ...changeLayout(shoe, { stage, resultId: id, paused: false }),
      previous: null,
      results: [...shoe.results, result],
      nextResultId: id + 1,
    },
    announced: [result],
  };
}

/** The card after a finished coup that is no overdraw, if one has come. */
export function openerOfNextCoup(shoe: Shoe): DealCard | undefined {
  const { layout, settings } = shoe;
  if (layout.stage === "open") return undefined;
  const { extras, waiting } = feltOf(shoe);
  // Time never decides about a card that came before the count.
  const mayPause = !settings.confirm && layout.counted === null;
  const isInTime = ({ ruling, early, afterPause }: DealCard): boolean =>
    ruling === "next" || (!early && (!isHolding(shoe) || (mayPause && Boolean(afterPause))));
  return [...extras, ...waiting.slice(0, 1).filter(isGap)].find((entry) => !entry.hand && isInTime(entry));
}

/** The deal up to the last card of the finished coup and its extras, and the rest. */
export function splitAtOpener(deal: Deal, opener: DealCard): [Deal, Deal] {
  const before = deal.slice(0, deal.indexOf(opener));
  const end = before.findLastIndex(({ ruling }) => ruling !== "aside" && ruling !== "back") + 1;
  const rest = deal.slice(end).map((entry) => {
    if (entry === opener && (entry.afterPause || entry.ruling))
      return { ...entry, early: false, afterPause: false, ruling: entry.ruling && "counts" };
    return entry.early ? { ...entry, early: false } : entry;
  }) as Deal;
  return [deal.slice(0, end), rest];
}

/** Extra cards that the dealer has dealt past are burned. */
export function beginNextCoup(shoe: Shoe, finished: Deal, rest: Deal): Shoe {
  const { layout } = shoe;
  return {
    ...shoe,
    discards: [...shoe.discards, ...cardsOutIn(finished)],
    previous: { ...layout, deal: finished, stage: layout.stage === "cleared" ? "cleared" : "shown" },
    layout: { ...emptyLayout(comingCoup(shoe), rest), paused: layout.paused },
  };
}

/** From now on only the dealer can make these cards begin the next coup. */
function noteEarlyCards(shoe: Shoe, opener: DealCard | undefined): Shoe {
  const { extras } = feltOf(shoe);
  const fresh = opener ? [] : extras.filter(({ early }) => !early);
  if (fresh.length === 0) return shoe;
  return changeLayout(shoe, { deal: changeCards(shoe.layout.deal, fresh, { early: true }) });
}

export function cutShoe(shoe: Shoe): ShoeStep {
  if (shoe.cut || isSpent(shoe)) return { shoe, announced: [] };
  const oneMore = inMidCoup(shoe) && shoe.settings.afterCut === "one-more";
  const lastCoup = comingCoup(shoe) + (oneMore ? 1 : 0);
  return {
    shoe: { ...shoe, cut: { lastCoup, after: countOut(shoe) } },
    announced: [{ type: "cut", lastCoup }],
  };
}
