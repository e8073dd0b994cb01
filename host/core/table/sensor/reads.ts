import type { Drawn } from "../../dealing/moves.js";
import type { Context } from "../setup.js";
import { andThen, closeOverlay, noEvents, notify, type Step, type TableState } from "../state.js";
import { dealWaitingCards } from "./catch-up.js";
import type { Receiver } from "./receiver.js";
import {
  cardsInPlaces,
  changePlace,
  DEAD_AFTER,
  fillAwaited,
  isAwaited,
  isEmpty,
  MOST_PLACES,
  openPlace,
  type Sensing,
} from "./sensing.js";
import { announceSensorMistake, isSensorInUse, withSensing } from "./status.js";

/** Gives a card its place in the deal, or calls it a stray. One that was `entered` on a page needs no sensing. */
export function placeCard(
  before: TableState,
  drawn: Drawn,
  entered: boolean,
  receiver: Receiver,
  context: Context,
): Step {
  const { sensing } = before;
  const isWaiting =
    drawn.tag !== undefined && cardsInPlaces(sensing).some((other) => other?.tag === drawn.tag);
  if (isWaiting || receiver.isRepeat(before, drawn)) return noEvents(before);

  const recent = drawn.tag ? [...sensing.recent.slice(-1), { tag: drawn.tag, at: context.now.steady }] : [];
  const state = withSensing(before, { ...sensing, recent });
  const needsSensing = isSensorInUse(state, context) && !entered;
  if (!needsSensing && sensing.places.length + sensing.strays.length === 0)
    return receiver.apply(state, { type: "card", ...drawn });
  const isSuspect = needsSensing && (receiver.isDiscard(state, drawn) || receiver.mayBeDiscard(state, drawn));
  const placed = findPlace(state.sensing, drawn, { entered, needsSensing, isSuspect });
  if (!placed) return addStray(state, drawn, receiver);

  const accepted = { ...closeOverlay(withSensing(state, { ...placed, strays: [] })), notice: null };
  const dealt = dealWaitingCards(accepted, receiver);
  // Dealing on ignores the strays. One that could be a real card stays named, in case the sensor missed it.
  const cards = sensing.strays.filter(
    (stray) => !isSameCard(stray, drawn) && !receiver.isDiscard(state, stray),
  );
  const step =
    cards.length > 0 ? andThen(dealt, (now) => receiver.apply(now, { type: "set-aside", cards })) : dealt;
  return step.state.sensing.places.length > 0
    ? { ...step, events: [...step.events, { type: "placed" }] }
    : step;
}

function findPlace(
  sensing: Sensing,
  drawn: Drawn,
  read: Record<"entered" | "needsSensing" | "isSuspect", boolean>,
): Sensing | undefined {
  const { entered, needsSensing, isSuspect } = read;
  const { places, takenBack } = sensing;
  const known = takenBack.findIndex((other) => other !== null && isSameCard(other, drawn));
  if (!entered && places.some(isAwaited)) {
    // A new card from the shoe means that the dealer has left the cards that were taken back.
    return { ...fillAwaited(sensing, drawn), takenBack: known < 0 ? [] : takenBack.toSpliced(known, 1) };
  }
  // A discard that is swept past the reader must not fill a gap.
  if (isSuspect && known < 0) return undefined;
  const allowed = known < 0 ? takenBack.indexOf(null) : known;
  const used = { ...sensing, takenBack: allowed < 0 ? takenBack : takenBack.toSpliced(allowed, 1) };
  const oldest = places.findIndex(isEmpty);
  if (oldest >= 0) return changePlace(used, oldest, { filling: drawn });
  return allowed >= 0 || !needsSensing ? openPlace(used, "late", drawn) : undefined;
}

function addStray(state: TableState, drawn: Drawn, receiver: Receiver): Step {
  const { sensing } = state;
  if (drawn.tag !== undefined && sensing.strays.some(({ tag }) => tag === drawn.tag)) return noEvents(state);
  const unsensed = sensing.unsensed + (receiver.isDiscard(state, drawn) ? 0 : 1);
  const strayAfter = sensing.strays.length > 0 ? sensing.strayAfter : sensing.opened;
  const strays = [...sensing.strays, drawn].slice(0, MOST_PLACES);
  const next = {
    ...closeOverlay(withSensing(state, { ...sensing, strays, unsensed, strayAfter })),
    notice: null,
  };
  const step = announceSensorMistake(noEvents(next));
  const hasJustDied = unsensed === DEAD_AFTER && sensing.unsensed < DEAD_AFTER;
  return hasJustDied ? notify(step.state, { code: "sensor-dead" }, step.events) : step;
}

/** A card that was tapped on a page has no label, and matches by its face. */
function isSameCard(one: Drawn, other: Drawn): boolean {
  return one.tag && other.tag ? one.tag === other.tag : one.card === other.card;
}
