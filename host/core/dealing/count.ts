import { cardsOnFelt, doesCountDiffer, isFinished, isMisdealt } from "./check.js";
import { type Deal, isGap, isInDoubt, isSettled, splitDeal } from "./deal.js";
import { dealOn } from "./evidence.js";
import { awaitsTurning, emptyLayout, feltOf, isOwedCard } from "./layout.js";
import { irregularityOf } from "./mistakes.js";
import { repair } from "./repairs.js";
import { takeBack } from "./rulings.js";
import type { DealCard } from "./schema.js";
import { burnOwed, changeLayout, type Shoe, type ShoeStep, stepTo } from "./shoe.js";

// The dealer's count of the felt, and the repair that follows if it is not the table's.

export function applyCount(before: Shoe, count: number): ShoeStep {
  const { layout } = before;
  if (layout.stage !== "open" || burnOwed(before) !== 0) {
    const isSame = count === layout.counted || count === cardsOnFelt(layout.deal);
    return stepTo(before, { type: isSame ? "counted-already" : "nothing-to-count" });
  }
  // A new count replaces the last one, and the places that were opened for it.
  const deal = dealOn(layout.deal.filter(({ card, left }) => card !== null || left !== "counted"));
  const shoe = changeLayout(before, { deal, counted: count, underdrawn: false });
  // An open question comes first, since its answer may change the number.
  if (deal.some(isGap) || isMisdealt(shoe)) return stepTo(before, { type: "asked-again" });
  if (count !== cardsOnFelt(deal)) return stepTo(shoe);

  if (hasUnknownOrder(deal)) return stepTo(askForCardsAgain(shoe, count));

  const { coup } = feltOf(shoe);
  const agreed = changeLayout(shoe, {
    deal: deal.filter(({ ruling }) => ruling !== "aside"),
    counted: coup.next === null ? count : null,
  });
  if (awaitsTurning(agreed)) return turnCards(agreed);
  return stepTo(changeLayout(agreed, { underdrawn: isOwedCard(coup) }));
}

/** OK turns the face-down cards, and so does a count that agrees. */
export function turnCards(shoe: Shoe): ShoeStep {
  const { coup, inHands } = feltOf(shoe);
  const verdict = coup.next === null && (irregularityOf(shoe) ? "irregular" : "regular");
  return stepTo(changeLayout(shoe, { turned: inHands.length, showdown: verdict || null }), {
    type: "turned",
  });
}

/** After a count that differed, the table still asks for as many cards as were counted. */
export function redo(shoe: Shoe): ShoeStep {
  const { counted, deal } = shoe.layout;
  const hasPlaces = deal.some((entry) => entry.left === "counted" && isInDoubt(entry));
  if (shoe.settings.followsShoe || isMisdealt(shoe) || !(hasPlaces || doesCountDiffer(shoe)))
    return repair(shoe, "redo");
  const again = askForCardsAgain(shoe, counted ?? cardsOnFelt(deal));
  return stepTo(again, { type: "repaired", repair: "redo", card: null });
}

/** A bare face cannot be told from its twin, so the table may have taken the wrong one of the two. */
function hasUnknownOrder(deal: Deal): boolean {
  const faces = deal.filter((entry) => !entry.tag && (isSettled(entry) || entry.ruling === "aside"));
  return faces.some((entry, at) => {
    const twins = faces.slice(0, at).filter(({ card }) => card === entry.card);
    // Twins side by side give the same hands, whichever of them was real.
    if (entry.ruling === "aside") return twins.length > 0 && faces[at - 1]?.card !== entry.card;
    return !entry.oneOf && twins.some(({ oneOf, left }) => oneOf && left !== "sensed");
  });
}

/** The table cannot know which read was wrong, so it takes them all back, and opens a place for each counted card. */
export function askForCardsAgain(shoe: Shoe, count: number): Shoe {
  const { number, deal, settingsAtStart, turned } = shoe.layout;
  const { settled, waiting } = splitDeal(deal);
  const read = [...settled, ...waiting].filter(({ card }) => card !== null);
  const takenBack = takeBack(deal, read, isFinished(shoe) ? feltOf(shoe).extras : []);
  const kept = takenBack.filter(
    ({ ruling, isCutCard }) => isCutCard || ruling === "back" || ruling === "burned",
  );
  const places = Array.from({ length: count }, (): DealCard => ({ card: null, left: "counted" }));
  const layout = { ...emptyLayout(number, [...kept, ...places]), settingsAtStart, turned };
  return { ...shoe, layout, previous: null };
}
