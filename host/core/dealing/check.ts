import { type Deal, isAwaited, isInDoubt, isLoose, isSettled, splitDeal } from "./deal.js";
import { awaitsTurning, coupSettings, feltOf, realCoup } from "./layout.js";
import type { DealCard, Settings } from "./schema.js";
import type { Shoe } from "./shoe.js";

// One source can be wrong, so a result needs two. A finished coup is shown at once, and is final when it is checked.

/** Every card since the last result that was not burned or set aside. An extra card lies on the felt too. */
export function cardsOnFelt(deal: Deal): number {
  const { settled, waiting } = splitDeal(deal);
  const lying = waiting.filter((entry) => !entry.isCutCard && !isLoose(entry) && !isAwaited(entry));
  return settled.length + lying.length;
}

/** A sensor stands in for the count only if it and the reader agree on every card. A camera gives the count itself. */
export function needsCount(deal: Deal, check: Settings["check"]): boolean {
  if (check !== "auto") return check === "count";
  if (deal.some((entry) => entry.filmed && isSettled(entry))) return true;
  const read = splitDeal(deal).settled.filter(({ byReader }) => byReader);
  const hasLeftOver = deal.some(({ ruling }) => ruling === "aside" || ruling === "back");
  return read.length > 0 && (hasLeftOver || read.some(({ left }) => left !== "sensed"));
}

/** Whether the hands are complete and can be seen, and the coup has no result yet. */
export function isFinished(shoe: Shoe): boolean {
  const { stage, showdown } = shoe.layout;
  if (stage !== "open" || realCoup(shoe).next !== null) return false;
  return !coupSettings(shoe).faceDown || showdown === "regular";
}

/** Face down, the count takes the place of every turning. To ask only at the last would give the result away. */
export function awaitsCount(shoe: Shoe): boolean {
  const { layout, settings } = shoe;
  if (layout.counted !== null || !(isFinished(shoe) || awaitsTurning(shoe))) return false;
  return !layout.deal.some(isInDoubt) && !isMisdealt(shoe) && needsCount(layout.deal, settings.check);
}

export function doesCountDiffer({ layout }: Shoe): boolean {
  return layout.stage === "open" && layout.counted !== null && layout.counted !== cardsOnFelt(layout.deal);
}

/** A casino shoe has yet to give its own result, or the last card may yet turn out to have come with another. */
export function awaitsWitness(shoe: Shoe): boolean {
  const { layout, settings } = shoe;
  if (settings.check === "none" || layout.witness === "agrees" || !isFinished(shoe)) return false;
  if (settings.followsShoe) return true;
  const { inHands, extras, waiting } = feltOf(shoe);
  const isLastRead = extras.length === 0 && waiting.every(isAwaited);
  return isLastRead && inHands.some(({ byReader }) => byReader) && !needsCount(layout.deal, settings.check);
}

export function isFinal(shoe: Shoe): boolean {
  const { layout, settings } = shoe;
  if (!isFinished(shoe) || awaitsWitness(shoe) || doesCountDiffer(shoe)) return false;
  return layout.counted !== null || !(needsCount(layout.deal, settings.check) || isMisdealt(shoe));
}

/**
 * The coup was passed again as it lies, and the rules would not have dealt it so: a hand has a card too many or
 * too few, or two third cards went to each other's hands.
 */
export function isMisdealt(shoe: Shoe): boolean {
  const { layout } = shoe;
  if (layout.stage !== "open" || !layout.deal.some(isCounted)) return false;
  const { coup, inHands, extras, waiting } = feltOf(shoe);
  const hasEmptyPlace = layout.deal.filter(isCounted).some(({ ruling, card }) => ruling === "aside" && !card);
  const laterThirds = inHands.slice(2 * coup.hands.length + 1);
  const isOutOfOrder = laterThirds.some((entry) => isCounted(entry) && entry.overtaken);
  const hasCardTooMany = coup.next === null && [...extras, ...waiting].some(isCounted);
  return hasEmptyPlace || hasDealtOn(shoe) || isOutOfOrder || hasCardTooMany;
}

/** The cards that are passed again begin with ones that came after the coup. So that coup was swept without its count. */
export function hasDealtOn(shoe: Shoe): boolean {
  const { inHands } = feltOf(shoe);
  return inHands.slice(0, 2).some(({ wasExtra }) => wasExtra);
}

/** Choices that are asked for again were made once already, and a guest has since seen more cards. */
export function isDealersToChoose({ layout }: Shoe): boolean {
  return layout.turned > 0 || layout.deal.some(isCounted);
}

function isCounted({ left }: DealCard): boolean {
  return left === "counted";
}

/** Whether a card that came now would be an overdraw. After a count, only one behind another overdraw is. */
export function isHolding(shoe: Shoe): boolean {
  const { stage, counted } = shoe.layout;
  return counted === null ? stage === "held" : feltOf(shoe).extras.some(({ early }) => early);
}

/** With `confirm` only OK clears a coup, unless the count has taken its place. */
export function awaitsOk({ layout, settings }: Shoe): boolean {
  return settings.confirm && layout.stage === "held" && layout.counted === null;
}
