import { isFinal, isHolding } from "./check.js";
import { type Deal, holdsPlace, isGap, isSettled, replaceCard, statusOf } from "./deal.js";
import { coupSettings, emptyLayout, feltOf, realCoup } from "./layout.js";
import { resultOf } from "./result.js";
import type { DealCard } from "./schema.js";
import {
  burnOwed,
  cardsOutIn,
  changeDealt,
  changeLayout,
  comingCoup,
  countOut,
  inMidCoup,
  isSpent,
  type Shoe,
  type ShoeStep,
  stepTo,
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
    for (let step = burnCard(shoe); step; step = burnCard(shoe)) take(step);
    const { inHands } = feltOf(shoe);
    if (inHands.length > told) {
      shoe = changeLayout(shoe, { settingsAtStart: coupSettings(shoe), underdrawn: false });
      announced.push({ type: "dealt", coup: shownCoup(shoe) });
    }
    told = inHands.length;
    if (isFinal(shoe)) take(endCoup(shoe));

    const opener = openerOfNextCoup(shoe);
    if (opener && !(holdsPlace(opener) && !opener.ruling && isSpent(shoe))) {
      shoe = beginNextCoup(shoe, ...splitAtOpener(shoe.layout.deal, opener));
      told = 0;
      continue;
    }
    // From now on only the dealer can make these cards begin the next coup.
    const fresh = opener ? [] : feltOf(shoe).extras.filter(({ early }) => !early);
    if (fresh.length > 0) shoe = changeDealt(shoe, fresh, { early: true });
    const [cutCard] = feltOf(shoe).waiting;
    if (!cutCard?.isCutCard) return { shoe, announced };
    take(cutShoe(shoe));
    shoe = changeLayout(shoe, { deal: replaceCard(shoe.layout.deal, cutCard) });
  }
}

/** Burns the first card of the deal, if the opening burn is owed one and that card is settled. */
function burnCard(before: Shoe): ShoeStep | null {
  const { layout, burn, discards } = before;
  const first = burnOwed(before) !== 0 && layout.deal.find((entry) => statusOf(entry) !== "gone");
  if (!first || !isSettled(first)) return null;
  const shoe = {
    ...changeLayout(before, { deal: replaceCard(layout.deal, first) }),
    burn: { ...burn, cards: [...burn.cards, first] },
    discards: [...discards, first],
  };
  return stepTo(shoe, { type: "burned", card: first.card, left: Number(burnOwed(shoe)) });
}

function endCoup(shoe: Shoe): ShoeStep {
  const { layout, settings, nextResultId: id } = shoe;
  const result = resultOf(realCoup(shoe), { id, shoe: shoe.number, coup: layout.number });
  const stage = (settings.confirm && layout.counted === null) || settings.holdSeconds > 0 ? "held" : "shown";
  const ended = changeLayout(shoe, { stage, resultId: id, paused: false });
  return stepTo(
    { ...ended, previous: null, results: [...shoe.results, result], nextResultId: id + 1 },
    result,
  );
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

export function cutShoe(shoe: Shoe): ShoeStep {
  if (shoe.cut || isSpent(shoe)) return stepTo(shoe);
  const oneMore = inMidCoup(shoe) && shoe.settings.afterCut === "one-more";
  const lastCoup = comingCoup(shoe) + (oneMore ? 1 : 0);
  return stepTo({ ...shoe, cut: { lastCoup, after: countOut(shoe) } }, { type: "cut", lastCoup });
}
