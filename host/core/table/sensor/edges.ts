import type { Reading } from "../inputs.js";
import type { TableSetup } from "../setup.js";
import { noEvents, notify, type Step, type TableState, warn } from "../state.js";
import {
  changePlace,
  isAwaited,
  isEmpty,
  MOST_PLACES,
  openPlace,
  type Sensing,
  sensingOf,
} from "./sensing.js";
import { isSensorInUse, withSensing } from "./status.js";

/** A hand needs longer than this to come back for another card. */
const SHORTEST_GAP_MS = 120;
/** A slow draw has a slow pip. But a gap longer than this may well be between two cards. */
const LONGEST_PIP_MS = 400;
export const STUCK_SECONDS = 10;

/** Something has covered or uncovered the sensor. */
export function applyEdge(
  state: TableState,
  edge: Extract<Reading, { type: "sensor" | "sensed" }>,
  setup: TableSetup,
): Step {
  if (setup.sensorWindowMs === null) return noEvents(state);
  const { sensing } = state;
  const open = (stage: "covering" | "fresh"): Sensing => {
    const opens = isSensorInUse(state, setup) && sensing.places.length < MOST_PLACES;
    return { ...(opens ? openPlace(sensing, stage) : sensing), unsensed: 0 };
  };
  if (edge.type === "sensed") return noEvents(withSensing(state, open("fresh")));
  if (!edge.covered) return noEvents(withSensing(state, uncover(sensing, edge.ms)));
  if (sensing.sensor !== "clear") return noEvents(state);
  const covered = isPip(sensing, edge.ms) ? coverAgain(sensing) : open("covering");
  return noEvents(withSensing(state, { ...covered, sensor: "covered" }));
}

/** A card's window begins when it has left the sensor, so that a slow draw is no slip. */
export function uncover(sensing: Sensing, lastCoverMs: number | null): Sensing {
  const places = sensing.places.map((place) =>
    place.stage === "covering" ? { ...place, stage: "fresh" as const } : place,
  );
  return { ...sensing, places, sensor: "clear", lastCoverMs };
}

/** Black ink does not reflect, so a pip can split one card into two pulses. */
function isPip({ lastCoverMs }: Sensing, gapMs: number): boolean {
  if (lastCoverMs === null) return false;
  return gapMs < Math.max(SHORTEST_GAP_MS, Math.min(LONGEST_PIP_MS, lastCoverMs / 2));
}

function coverAgain(sensing: Sensing): Sensing {
  const last = sensing.places.at(-1);
  return last && isAwaited(last)
    ? changePlace(sensing, sensing.places.length - 1, { stage: "covering" })
    : sensing;
}

/** The window of the oldest place that awaits a read has ended. */
export function endWindow(state: TableState): Step {
  const index = state.sensing.places.findIndex((place) => isEmpty(place) && place.stage === "fresh");
  return noEvents(
    index < 0 ? state : withSensing(state, changePlace(state.sensing, index, { stage: "late" })),
  );
}

export function noteStuck(state: TableState): Step {
  const { sensing } = state;
  if (sensing.sensor !== "covered") return noEvents(state);
  const places = sensing.places.map((place) => ({ ...place, stage: "late" as const }));
  return notify(withSensing(state, { ...sensing, places, sensor: "stuck" }), { code: "sensor-stuck" });
}

/** With the sensor off, every card that was read counts, and the places that stayed empty do not. */
export function switchSensor(state: TableState): Step {
  const { sensing } = state;
  if (sensing.switchedOff)
    return warn(withSensing(state, { ...sensing, switchedOff: false }), { code: "sensor-on" });
  const read = { ...sensing, places: sensing.places.filter((place) => !isEmpty(place)) };
  const { places, opened } = sensing.strays.reduce<Sensing>(
    (all, stray) => openPlace(all, "late", stray),
    read,
  );
  const off = { ...sensingOf(), sensor: sensing.sensor, places, opened, switchedOff: true };
  return warn(withSensing(state, off), { code: "sensor-off" });
}
