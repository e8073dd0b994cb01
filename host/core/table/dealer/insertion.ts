import { holdsPlace } from "../../dealing/deal.js";
import { feltOf, type ShownCoup } from "../../dealing/layout.js";
import { judgesAfterTurning } from "../../dealing/mistakes.js";
import { emptyPlaceAt, insertCard, lastPlaceToInsert } from "../../dealing/repairs.js";
import type { Drawn } from "../../dealing/schema.js";
import { hasCoupBegun, isImpossible, type Shoe } from "../../dealing/shoe.js";
import { shownCoup } from "../../dealing/shown.js";
import { applyDeal } from "../apply-deal.js";
import { refusalIn } from "../events.js";
import { closeOverlayAndNotify, refuseInput, type Step, showOverlay, type TableState } from "../state.js";

/** Puts a missed card at its place in the deal, counted from 1. */
export function insertMissedCard(state: TableState, drawn: Drawn, at: number): Step {
  const { shoe } = state.dealing;
  if (state.activity.type !== "dealing") return refuseInput(state, "busy");
  const last = lastPlaceToInsert(shoe);
  if (!emptyPlaceAt(shoe, at) && at > last) {
    if (feltOf(shoe).waiting.some(holdsPlace)) return refuseInput(state, "place-is-empty");
    const isFirstCard = at === 1 && !hasCoupBegun(shoe);
    return isFirstCard ? applyDeal(state, { type: "card", ...drawn }) : refuseInput(state, "no-such-place");
  }
  const isOut = isImpossible(shoe, drawn) || isImpossible(shoe, drawn, feltOf(shoe).inHands);
  if (isOut && !judgesAfterTurning(shoe)) return refuseInput(state, "card-is-out");
  return applyDeal(state, { type: "insert", at, ...drawn });
}

/** On the panel, a gap first opens before the last card. */
export function openGap(state: TableState): Step {
  const { shoe } = state.dealing;
  return lastPlaceToInsert(shoe) > 0
    ? showOverlay(state, { type: "gap", at: feltOf(shoe).inHands.length })
    : closeOverlayAndNotify(state, { code: "nothing-to-repair" });
}

/** Past either end, the gap comes in at the other. */
export function moveGap(state: TableState, at: number, by: 1 | -1): Step {
  const count = feltOf(state.dealing.shoe).inHands.length;
  return showOverlay(state, { type: "gap", at: ((at - 1 + by + count) % count) + 1 });
}

/** A card of the coup moves the gap to just before it. Any other card is the missed one, and fills the gap. */
export function readIntoGap(state: TableState, at: number, drawn: Drawn): Step {
  const { inHands } = feltOf(state.dealing.shoe);
  const index = inHands.findIndex(({ tag }) => tag !== undefined && tag === drawn.tag);
  if (index >= 0) return showOverlay(state, { type: "gap", at: index + 1 });
  const step = insertMissedCard(state, drawn, at);
  return refusalIn(step.events) ? closeOverlayAndNotify(state, { code: "not-inserted" }) : step;
}

/** The hands as they will be once the gap is filled, as far as that does not depend on the missed card. */
export function coupWithGap(shoe: Shoe, at: number): ShownCoup {
  const { hands } = shownCoup(insertCard(shoe, null, at));
  return { next: null, hands: hands.map((hand) => ({ ...hand, action: "wait" })) };
}
