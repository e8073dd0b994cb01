import { andThen, noEvents, type Step, type TableState } from "../state.js";
import type { Receiver } from "./receiver.js";
import { isUnread } from "./sensing.js";
import { announceSensorMistake, withSensing } from "./status.js";

/** Hands the receiver each card that has no empty place and no impossible card before it. */
export function dealWaitingCards(state: TableState, receiver: Receiver): Step {
  let step = noEvents(state);
  for (;;) {
    const { sensing } = step.state;
    const [first, ...places] = sensing.places;
    if (!first?.filling || receiver.isDoubting(step.state)) return step;
    const { filling, afterPause } = first;
    step = { ...step, state: withSensing(step.state, { ...sensing, places }) };
    if (afterPause) step = andThen(step, (now) => receiver.apply(now, { type: "hold-over" }));
    const input =
      filling === "cut"
        ? ({ type: "command", command: "cut" } as const)
        : ({ type: "card", ...filling } as const);
    step = andThen(step, (now) => receiver.apply(now, input));
  }
}

/** Raises the alert if a place has become unread during the step. */
export function announceNewlyUnread(before: TableState, step: Step): Step {
  const wasUnread = (id: number): boolean =>
    before.sensing.places.some((place) => place.id === id && isUnread(place));
  const hasNew = step.state.sensing.places.some((place) => isUnread(place) && !wasUnread(place.id));
  return hasNew ? announceSensorMistake(step) : step;
}
