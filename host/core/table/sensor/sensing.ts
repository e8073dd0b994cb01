import { type Drawn, type Held, type HeldPlace, NOTHING_HELD } from "../../dealing/moves.js";

/** Past this many places or stray cards the sensor or the reader has failed, and more would tell nothing. */
export const MOST_PLACES = 24;
/** After this many cards in a row that the sensor did not see, it is called dead. */
export const DEAD_AFTER = 3;

export interface Place extends HeldPlace {
  readonly id: number;
  /** `covering` while the card is on the sensor, `fresh` during its window, and `late` after it. */
  readonly stage: "covering" | "fresh" | "late";
}

/** What stands between the reader and the hands. A card leaves it as soon as all earlier ones have. */
export interface Sensing extends Held {
  readonly places: readonly Place[];
  /** Cards that were read, but that the sensor did not see. They wait for OK. */
  readonly strays: readonly Drawn[];
  /** The id of the newest place when the first stray came. Only that place or an older one can be a stray's. */
  readonly strayAfter: number;
  /** Labels that may be among the discards, although this shoe has not dealt them. */
  readonly possibleDiscards: readonly string[];
  /** How many strays in a row could have been real cards. */
  readonly unsensed: number;
  /** How many places have been opened. It gives each its id. */
  readonly opened: number;
  /** A whole hold has gone by since the last place was opened. */
  readonly paused: boolean;
  readonly sensor: "clear" | "covered" | "stuck";
  /** How long the sensor was covered last time. */
  readonly lastCoverMs: number | null;
  readonly switchedOff: boolean;
  /** The last two labels that were not repeats, and when they came. A collision may take them back. */
  readonly recent: readonly { readonly tag: string; readonly at: number }[];
}

/** At a start, any place that was still open is late. */
export function sensingOf({ places, takenBack }: Held = NOTHING_HELD): Sensing {
  return {
    places: places.map((place, index) => ({ ...place, id: index + 1, stage: "late" })),
    takenBack,
    strays: [],
    strayAfter: 0,
    possibleDiscards: [],
    unsensed: 0,
    opened: places.length,
    paused: false,
    sensor: "clear",
    lastCoverMs: null,
    switchedOff: false,
    recent: [],
  };
}

export function isEmpty({ filling }: Place): boolean {
  return filling === null;
}

export function isUnread(place: Place): boolean {
  return isEmpty(place) && place.stage === "late";
}

/** Empty, but its read may still come. */
export function isAwaited(place: Place): boolean {
  return isEmpty(place) && place.stage !== "late";
}

/** Whether the hands on display lack a card. One that is only on its way to the reader does not count. */
export function isBehind({ places }: Sensing): boolean {
  return !places.every(isAwaited);
}

/** The part that the journal keeps. An ordinary card passes without changing it. */
export function heldOf(sensing: Sensing): Held {
  const places = isBehind(sensing)
    ? sensing.places.map(({ filling, afterPause }) => ({ filling, afterPause }))
    : [];
  return { places, takenBack: sensing.takenBack };
}

/** Adds a place at the end, or at `index`. */
export function openPlace(
  sensing: Sensing,
  stage: Place["stage"],
  filling: Place["filling"] = null,
  index = sensing.places.length,
): Sensing {
  const { places, opened, paused } = sensing;
  const isLast = index === places.length;
  const place = { id: opened + 1, stage, filling, afterPause: paused && isLast && index > 0 };
  return {
    ...sensing,
    places: places.toSpliced(index, 0, place),
    opened: place.id,
    paused: paused && !isLast,
  };
}

export function changePlace(sensing: Sensing, index: number, changes: Partial<Place>): Sensing {
  return {
    ...sensing,
    places: sensing.places.map((place, at) => (at === index ? { ...place, ...changes } : place)),
  };
}

/** The pause before a removed place becomes the pause before the next one. */
export function removePlace(sensing: Sensing, index: number): Sensing {
  const marked = sensing.places[index]?.afterPause
    ? changePlace(sensing, index + 1, { afterPause: true })
    : sensing;
  return { ...marked, places: marked.places.toSpliced(index, 1) };
}

/**
 * Fills the newest place that awaits a read. If a later place was filled meanwhile, the reads have only come
 * late and are still in order, so each moves up by one.
 */
export function fillAwaited(sensing: Sensing, filling: Drawn | "cut"): Sensing {
  const index = sensing.places.findLastIndex(isAwaited);
  const fillings = [...sensing.places.map((place) => place.filling).toSpliced(index, 1), filling];
  return {
    ...sensing,
    places: sensing.places.map((place, at) => ({ ...place, filling: fillings[at] ?? null })),
  };
}

export function cardsInPlaces({ places }: Sensing): (Drawn | null)[] {
  return places.flatMap(({ filling }) => (filling === "cut" ? [] : [filling]));
}
