import { coupWithHeld, withRoomForHeld } from "../dealing/held.js";
import { lastPlaceToInsert } from "../dealing/insert.js";
import { firstCardsOf, type ShownCoup } from "../dealing/layout.js";
import { isImpossible, judgesAfterTurning } from "../dealing/mistakes.js";
import type { Drawn } from "../dealing/moves.js";
import type { Shoe } from "../dealing/shoe.js";
import { applyDeal } from "./apply-deal.js";
import { refusalIn } from "./events.js";
import { changePlace, isEmpty } from "./sensor/sensing.js";
import { withSensing } from "./sensor/status.js";
import { closeOverlay, noEvents, refuseInput, type Step, type TableState, warn } from "./state.js";

/** Puts a missed card at its place in the deal, counted from 1. */
export function insertMissedCard(state: TableState, drawn: Drawn, at: number): Step {
  const { shoe } = state.dealing;
  if (state.activity.type !== "dealing") return refuseInput(state, "busy");
  if (state.sensing.places.length > 0) return fillHeldPlace(state, drawn, at);
  const last = lastPlaceToInsert(shoe);
  if (last === 0 && at === 1) return applyDeal(state, { type: "card", ...drawn });
  if (at > last) return refuseInput(state, "no-such-place");
  const isOut = isImpossible(shoe, drawn) || isImpossible(shoe, drawn, shoe.layout.cards);
  if (isOut && !judgesAfterTurning(shoe)) return refuseInput(state, "card-is-out");
  // The missed card may be one that the sensor missed, and that waits as a stray.
  const strays = state.sensing.strays.filter(({ card }) => card !== drawn.card);
  return applyDeal(withSensing(state, { ...state.sensing, strays }), { type: "insert", at, ...drawn });
}

function fillHeldPlace(state: TableState, filling: Drawn, at: number): Step {
  const { sensing } = state;
  const dealt = withRoomForHeld(state.dealing.shoe).layout.cards.length;
  const place = sensing.places.filter((each) => each.filling !== "cut")[at - dealt - 1];
  if (!place || !isEmpty(place)) return refuseInput(state, "place-is-empty");
  const filled = withSensing(state, changePlace(sensing, sensing.places.indexOf(place), { filling }));
  return { state: { ...closeOverlay(filled), notice: null }, events: [{ type: "placed" }] };
}

/** On the panel, a gap first opens before the last card. */
export function openGap(state: TableState): Step {
  const { shoe } = state.dealing;
  const canInsert = lastPlaceToInsert(shoe) > 0 && state.sensing.places.length === 0;
  return canInsert ? showGap(state, shoe.layout.cards.length) : warn(state, { code: "nothing-to-repair" });
}

/** Past either end, the gap comes in at the other. */
export function moveGap(state: TableState, at: number, by: 1 | -1): Step {
  const count = state.dealing.shoe.layout.cards.length;
  return showGap(state, ((at - 1 + by + count) % count) + 1);
}

/** A card of the coup moves the gap to just before it. Any other card is the missed one, and fills the gap. */
export function readIntoGap(state: TableState, at: number, drawn: Drawn): Step {
  const index = state.dealing.shoe.layout.cards.findIndex(
    ({ tag }) => tag !== undefined && tag === drawn.tag,
  );
  if (index >= 0) return showGap(state, index + 1);
  const step = insertMissedCard(state, drawn, at);
  return refusalIn(step.events) ? warn(state, { code: "not-inserted" }) : step;
}

function showGap(state: TableState, at: number): Step {
  return noEvents({ ...state, notice: null, activity: { type: "dealing", overlay: { type: "gap", at } } });
}

/** The hands as they will be once the gap is filled, as far as that does not depend on the missed card. */
export function coupWithGap(shoe: Shoe, at: number): ShownCoup {
  const later = [...shoe.layout.cards.slice(at - 1), ...shoe.layout.extras];
  const places = [null, ...later].map((filling) => ({ filling, afterPause: false }));
  const { hands } = coupWithHeld({
    ...shoe,
    layout: firstCardsOf(shoe.layout, at - 1),
    held: { places, takenBack: [] },
  });
  return { next: null, hands: hands.map((hand) => ({ ...hand, action: "wait" })) };
}
