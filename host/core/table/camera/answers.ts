// The dealer's answers to the camera's doubts. Each is undefined if it answers none, and then means what it usually does.

import { countIn } from "../../dealing/commands.js";
import type { Card } from "../../rules/card.js";
import type { ButtonAction } from "../dealer/controls.js";
import { noEvents, type Step, type TableState } from "../state.js";
import { takeFelt } from "./as-witness.js";
import { changeCamera, correct, onFelt } from "./changes.js";
import type { FeltDoubt } from "./sighting.js";

export function answerWithCard(state: TableState, card: Card): Step | undefined {
  const doubt = state.camera?.doubt;
  if (doubt?.code === "unsure-card" && doubt.sighted)
    return noEvents(correct(state, doubt.sighted.id, { card }));
  if (doubt?.code !== "third-unknown") return undefined;
  const own = onFelt(state).live.filter(({ hand }) => hand === doubt.hand);
  const together = own.filter(({ came }) => came === own.find(({ id }) => id === doubt.sighted?.id)?.came);
  const third = together.findLast((each) => each.card === card);
  if (!third) return askAgain(state, doubt);
  // If the hand's first two cards came before these, the third is the earliest of these, and otherwise the latest.
  const followsTwo = own.findIndex((each) => together.includes(each)) >= 2;
  const later = followsTwo ? together.filter((each) => each !== third) : [third];
  return noEvents(later.reduce((now, { id, came }) => correct(now, id, { came: came + 0.5 }), state));
}

export function answerWithButton(state: TableState, action: ButtonAction): Step | undefined {
  const doubt = state.camera?.doubt;
  if (!doubt || doubt.code === "extra-card") return undefined;
  if (action === "undo" && doubt.code === "unsure-card" && doubt.sighted)
    return noEvents(correct(state, doubt.sighted.id, { isNoCard: true }));
  // A card on the wrong hand leaves the count as it was.
  if (countIn(action) && doubt.code === "felt-differs") return askAgain(state, doubt);
  if (action !== "ok") return undefined;
  if (!doubt.canAccept) return askAgain(state, doubt);
  if (doubt.code === "felt-differs") return takeFelt(state);
  if (doubt.code === "card-gone") return noEvents(changeCamera(state, { isOverruled: true }));
  const acceptedUpTo = Math.max(...onFelt(state).live.map(({ came }) => came));
  return noEvents(changeCamera(state, { acceptedUpTo }));
}

function askAgain(state: TableState, mistake: FeltDoubt): Step {
  return { state, events: [{ type: "mistake", mistake }] };
}
