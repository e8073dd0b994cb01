import { applyDealerInput } from "../dealing/dealing.js";
import { isImpossible } from "../dealing/mistakes.js";
import type { Held } from "../dealing/moves.js";
import { burnOwed, inMidCoup, type Shoe } from "../dealing/shoe.js";
import { isRepeatRead } from "../dealing/take-card.js";
import { applyDeal, promptFor } from "./apply-deal.js";
import { announceNewlyUnread, dealWaitingCards } from "./sensor/catch-up.js";
import type { Receiver } from "./sensor/receiver.js";
import { heldOf } from "./sensor/sensing.js";
import { andThen, noEvents, type Step, type TableState } from "./state.js";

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
  mayBeDiscard: ({ dealing: { shoe }, sensing }, { tag }) => {
    const lastCoup = shoe.settings.reshuffle === "any-time" ? (shoe.previous?.cards ?? []) : [];
    return (
      tag !== undefined &&
      (sensing.possibleDiscards.includes(tag) || lastCoup.some((drawn) => drawn.tag === tag))
    );
  },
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
  const dealt = andThen(first, (state) =>
    dealWaitingCards(noteNewShoe(before.dealing.shoe, state), SHOE_RECEIVER),
  );
  const step = andThen(dealt, storeHeld);
  const hadPlaces = before.dealing.shoe.held.places.length + step.state.dealing.shoe.held.places.length > 0;
  return announceNewlyUnread(
    before,
    hadPlaces && step.state.dealing !== before.dealing ? withOnePrompt(step) : step,
  );
}

/**
 * NEW at an impossible card says that there was a shuffle, but not when. It came after that card was first dealt,
 * so every card since then may have been dealt from the new shoe, and lie among its discards.
 */
function noteNewShoe(old: Shoe, state: TableState): TableState {
  if (state.dealing.shoe.number === old.number) return state;
  const alerted = [...old.doubted, ...old.layout.setAside];
  const from = old.out.findLastIndex(
    ({ tag }) => tag !== undefined && alerted.some((drawn) => drawn.tag === tag),
  );
  const possibleDiscards = from < 0 ? [] : old.out.slice(from + 1).flatMap(({ tag }) => tag ?? []);
  return { ...state, sensing: { ...state.sensing, possibleDiscards } };
}

function storeHeld(state: TableState): Step {
  const held = heldOf(state.sensing);
  const stored = state.dealing.shoe.held;
  const isNothing = ({ places, takenBack }: Held): boolean => places.length + takenBack.length === 0;
  if ((isNothing(held) && isNothing(stored)) || JSON.stringify(held) === JSON.stringify(stored))
    return noEvents(state);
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
