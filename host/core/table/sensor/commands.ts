import type { Command, Drawn } from "../../dealing/moves.js";
import type { TableSetup } from "../setup.js";
import { andThen, closeOverlay, noEvents, type Step, type TableState, warn } from "../state.js";
import { dealWaitingCards } from "./catch-up.js";
import type { Receiver } from "./receiver.js";
import {
  cardsInPlaces,
  changePlace,
  fillAwaited,
  isAwaited,
  isEmpty,
  isUnread,
  MOST_PLACES,
  openPlace,
  removePlace,
  type Sensing,
} from "./sensing.js";
import { isSensorInUse, withSensing } from "./status.js";

/** A command goes to the strays or the empty places if there are any, and otherwise to the receiver. */
export function applyCommand(
  state: TableState,
  command: Command,
  receiver: Receiver,
  setup: TableSetup,
): Step {
  if (command === "cut" && state.sensing.places.length > 0)
    return noEvents(changed(state, placeCutCard(state.sensing)));
  if (receiver.isDoubting(state)) return settleDoubt(state, command, receiver, setup);
  if (command === "redo" || command === "void" || command === "new")
    return clearCoup(state, command, receiver, setup);
  return (
    settleStray(state, command, receiver) ??
    settleEmptyPlace(state, command, receiver) ??
    passOn(state, command, receiver, setup)
  );
}

function changed(state: TableState, sensing: Sensing): TableState {
  return { ...closeOverlay(withSensing(state, sensing)), notice: null };
}

/** The cut card passes the sensor like any other, and the word CUT stands for its read. */
function placeCutCard(sensing: Sensing): Sensing {
  if (sensing.places.some(isAwaited)) return fillAwaited(sensing, "cut");
  const oldest = sensing.places.findIndex(isEmpty);
  return oldest < 0 ? openPlace(sensing, "late", "cut") : changePlace(sensing, oldest, { filling: "cut" });
}

function settleStray(state: TableState, command: Command, receiver: Receiver): Step | undefined {
  const { sensing } = state;
  const { strays } = sensing;
  if (strays.length === 0) return undefined;
  if (command === "undo" || command === "burn") {
    const unsensed = Math.max(0, sensing.unsensed - 1);
    return noEvents(changed(state, { ...sensing, strays: strays.slice(0, -1), unsensed }));
  }
  if (command !== "ok") return undefined;
  const cleared = noEvents(changed(state, { ...sensing, strays: [] }));
  return strays.reduce((step, stray) => andThen(step, (now) => acceptStray(now, stray, receiver)), cleared);
}

/** It takes the first empty place, if that was open when the stray came. */
function acceptStray(state: TableState, stray: Drawn, receiver: Receiver): Step {
  const { sensing } = state;
  const [first] = sensing.places;
  const takesPlace = first !== undefined && isEmpty(first) && first.id <= sensing.strayAfter;
  let step = noEvents(
    takesPlace ? withSensing(state, { ...sensing, places: sensing.places.slice(1) }) : state,
  );
  if (takesPlace && first.afterPause)
    step = andThen(step, (now) => receiver.apply(now, { type: "hold-over" }));
  step = andThen(step, (now) => receiver.apply(now, { type: "card", ...stray }));
  if (receiver.isDoubting(step.state)) {
    // The dealer has just said that this card counts, so the table does not ask again.
    const unasked = { ...step, events: step.events.filter(({ type }) => type !== "mistake") };
    step = andThen(unasked, (now) => receiver.apply(now, { type: "command", command: "ok" }));
  }
  return andThen(step, (now) => dealWaitingCards(now, receiver));
}

function settleEmptyPlace(state: TableState, command: Command, receiver: Receiver): Step | undefined {
  const { sensing } = state;
  const oldest = sensing.places.findIndex(isEmpty);
  if (oldest < 0) return undefined;
  if (command === "undo" || command === "burn")
    return warn(withSensing(state, removePlace(sensing, oldest)), { code: "place-removed" });
  const owed = receiver.burnOwed(state);
  if (command === "stand" && owed !== 0) {
    // These places were the burned cards. If the card that sets their number is unread, they end at the last unread one.
    const burned = owed === "turn" ? sensing.places.findLastIndex(isEmpty) + 1 : owed;
    return receiver.apply(withSensing(state, { ...sensing, places: sensing.places.slice(burned) }), {
      type: "command",
      command,
    });
  }
  // OK must not end the coup early, or turn it, while one of its cards is unread.
  return command === "ok" && sensing.places.some(isUnread) && receiver.isInMidCoup(state)
    ? noEvents(state)
    : undefined;
}

/** An impossible card that took a sensed place is settled before any later card is dealt. */
function settleDoubt(state: TableState, command: Command, receiver: Receiver, setup: TableSetup): Step {
  if (command === "redo" || command === "void") return clearCoup(state, command, receiver, setup);
  if (command !== "undo" || !isSensorInUse(state, setup)) return passOn(state, command, receiver, setup);
  // The card that was read is ignored. But something did leave the shoe, so its place is empty again.
  const step = receiver.apply(state, { type: "command", command });
  return { ...step, state: withSensing(step.state, openPlace(step.state.sensing, "late", null, 0)) };
}

/** REDO, VOID and NEW give up the coup, and with it the places that were held in it. */
function clearCoup(state: TableState, command: Command, receiver: Receiver, setup: TableSetup): Step {
  const { sensing } = state;
  const hasCards = receiver.isInMidCoup(state);
  // Places that were opened before the first card of a coup belong to the new shoe.
  if (command === "new" && !hasCards)
    return passOn(withSensing(state, { ...sensing, strays: [] }), command, receiver, setup);

  const held = [...cardsInPlaces(sensing), ...sensing.strays];
  const takenBack = command === "void" ? [] : [...sensing.takenBack, ...held].slice(-MOST_PLACES);
  const cutCard = sensing.places.filter(({ filling }) => filling === "cut");
  const cleared = withSensing(state, { ...sensing, places: cutCard, strays: [], takenBack });
  // If the coup has only held places so far, the last one is still on display, and must not be struck.
  if (!hasCards && sensing.places.length > 0 && !receiver.isOverdrawn(state)) {
    const ignored = receiver.isDoubting(cleared)
      ? receiver.apply(cleared, { type: "command", command: "undo" })
      : noEvents(cleared);
    return andThen(ignored, (now) =>
      warn(now, { code: "repaired", repair: command === "redo" ? "redo" : "void", card: null }),
    );
  }
  return passOn(cleared, command, receiver, setup);
}

/** Notes the cards that the command takes back, so that they can be passed again by hand. */
function passOn(state: TableState, command: Command, receiver: Receiver, setup: TableSetup): Step {
  const step = receiver.apply(state, { type: "command", command });
  const mustPassAgain = step.events.some(({ type }) => type === "pass-again");
  const takesBack = command === "undo" || command === "redo" || mustPassAgain;
  if (!takesBack || !isSensorInUse(step.state, setup)) return step;

  const { sensing } = step.state;
  const stillInPlay = receiver.cardsInPlay(step.state);
  const cards: (Drawn | null)[] = receiver.cardsInPlay(state).filter((drawn) => !stillInPlay.includes(drawn));
  if (mustPassAgain) cards.push(...cardsInPlaces(sensing));
  const takenBack = [...sensing.takenBack, ...cards].slice(-MOST_PLACES);
  return {
    ...step,
    state: withSensing(step.state, { ...sensing, takenBack, places: mustPassAgain ? [] : sensing.places }),
  };
}
