import { applyDealerInput } from "../dealing/dealing.js";
import { isImpossible } from "../dealing/mistakes.js";
import { NOTHING_HELD } from "../dealing/moves.js";
import { burnOwed, inMidCoup } from "../dealing/shoe.js";
import { isRepeatRead } from "../dealing/take-card.js";
import { applyDeal, promptFor } from "./apply-deal.js";
import { announceNewlyUnread, dealWaitingCards } from "./sensor/catch-up.js";
import type { Receiver } from "./sensor/receiver.js";
import { heldOf } from "./sensor/sensing.js";
import { andThen, type Step, type TableState } from "./state.js";

export const SHOE_RECEIVER: Receiver = {
  apply: applyDeal,
  cardsInPlay: ({ dealing: { shoe } }) => {
    const { layout, burn, doubted } = shoe;
    const hasOnlyBurned = layout.number === 1 && layout.cards.length === 0;
    return [...layout.setAside, ...(hasOnlyBurned ? burn.cards : layout.cards), ...layout.extras, ...doubted];
  },
  isRepeat: (state, drawn) =>
    isRepeatRead(state.dealing.shoe, drawn) ||
    (drawn.tag !== undefined && drawn.tag === restingCardOf(state)),
  isDiscard: ({ dealing: { shoe } }, drawn) =>
    isImpossible(shoe, drawn) ||
    (drawn.tag !== undefined && shoe.layout.cards.some(({ tag }) => tag === drawn.tag)),
  isDoubting: ({ dealing }) => dealing.shoe.doubted.length > 0,
  isInMidCoup: ({ dealing }) => inMidCoup(dealing.shoe),
  isOverdrawn: ({ dealing: { shoe }, sensing }) =>
    shoe.layout.stage === "held" && !sensing.places[0]?.afterPause,
  burnOwed: ({ dealing }) => burnOwed(dealing.shoe),
};

/** At a table with no hold, the label of the card that has just ended a coup. It may still be at the reader. */
export function restingCardOf({ dealing: { shoe }, clearedReaderAt }: TableState): string | undefined {
  const { layout, settings } = shoe;
  const hasJustEnded =
    settings.holdSeconds === 0 && layout.stage === "shown" && layout.resultId !== clearedReaderAt;
  return hasJustEnded ? layout.cards.at(-1)?.tag : undefined;
}

/** After any input: deals the cards that no longer have to wait, and stores the places that are still held. */
export function catchUpShoe(before: TableState, first: Step): Step {
  const dealt = andThen(first, (state) => dealWaitingCards(state, SHOE_RECEIVER));
  const step = andThen(dealt, storeHeld);
  const hadPlaces = before.dealing.shoe.held.places.length + step.state.dealing.shoe.held.places.length > 0;
  return announceNewlyUnread(
    before,
    hadPlaces && step.state.dealing !== before.dealing ? withOnePrompt(step) : step,
  );
}

function storeHeld(state: TableState): Step {
  const held = heldOf(state.sensing);
  const stored = state.dealing.shoe.held;
  if ((held === NOTHING_HELD && stored === NOTHING_HELD) || JSON.stringify(held) === JSON.stringify(stored))
    return { state, events: [] };
  const { dealing, announced } = applyDealerInput(state.dealing, { type: "held", ...held });
  return { state: { ...state, dealing }, events: announced };
}

/** The prompts on the way through a catch-up are for cards that were drawn long ago, so only the last is given. */
function withOnePrompt({ state, events }: Step): Step {
  return {
    state,
    events: [promptFor(state.dealing.shoe), ...events.filter(({ type }) => type !== "prompt")],
  };
}
