import { isAwaited } from "../../dealing/deal.js";
import type { Waits } from "../activities/rules.js";
import type { EvidenceSink } from "../apply-deal.js";
import type { InputOf } from "../inputs.js";
import type { TableSetup } from "../setup.js";
import {
  andThen,
  closeOverlayAndNotify,
  dealAtTable,
  noEvents,
  type Sensor,
  type Step,
  type TableState,
  thenNotify,
} from "../state.js";
import type { SensorTrouble } from "../view/view.js";

// The card sensor as a source of evidence: it turns pulses into the word that a card has left the shoe.

/** A hand needs longer than this to come back for another card. */
const SHORTEST_GAP_MS = 120;
/** A slow draw has a slow pip. But a gap longer than this may well be between two cards. */
const LONGEST_PIP_MS = 400;
const STUCK_SECONDS = 10;
/** After this many cards in a row that the sensor did not see, it is called dead. */
const DEAD_AFTER = 3;

export const CLEAR_SENSOR: Sensor = {
  cover: "clear",
  lastCoverMs: null,
  shortGapMs: null,
  switchedOff: false,
};

function changeSensor(state: TableState, changes: Partial<Sensor>): TableState {
  return { ...state, sensor: { ...state.sensor, ...changes } };
}

/** Whether a card must have been sensed in order to count. */
export function isSensorWatching({ sensor, online, activity }: TableState, setup: TableSetup): boolean {
  // A virtual exam deals its own cards, and a deck is stacked by hand.
  const drawsFromShoe = activity.type === "dealing" || (activity.type === "lesson" && !activity.lesson.pack);
  return setup.sensorWindowMs !== null && drawsFromShoe && !sensor.switchedOff && online.sensor !== false;
}

/** Something has covered or uncovered the sensor. */
export function applyEdge(
  state: TableState,
  edge: InputOf<"sensor" | "sensed">,
  deal: EvidenceSink,
  setup: TableSetup,
): Step {
  if (setup.sensorWindowMs === null) return noEvents(state);
  const { sensor } = state;
  const noteCard = (now: TableState): Step =>
    isSensorWatching(now, setup) ? deal(now, { type: "left" }) : noEvents(now);

  if (edge.type === "sensed") return noteCard(state);
  if (!edge.covered) {
    const clear = changeSensor(state, { cover: "clear", lastCoverMs: edge.ms, shortGapMs: null });
    return wasPip(sensor, edge.ms) ? deal(clear, { type: "one-card" }) : noEvents(clear);
  }
  if (sensor.cover !== "clear") return noEvents(state);
  if (isPip(sensor, edge.ms)) return noEvents(changeSensor(state, { cover: "covered" }));
  const shortGapMs = edge.ms < LONGEST_PIP_MS ? edge.ms : null;
  return noteCard(changeSensor(state, { cover: "covered", shortGapMs }));
}

/** Black ink does not reflect, so a pip can split one card into two pulses. */
function isPip({ lastCoverMs }: Sensor, gapMs: number): boolean {
  if (lastCoverMs === null) return false;
  return gapMs < Math.max(SHORTEST_GAP_MS, Math.min(LONGEST_PIP_MS, lastCoverMs / 2));
}

/** A pip near the front of a slow draw shows as one only when the rest of the card has passed. */
function wasPip({ lastCoverMs, shortGapMs }: Sensor, coverMs: number): boolean {
  return lastCoverMs !== null && shortGapMs !== null && shortGapMs < (lastCoverMs + coverMs) / 6;
}

/** A card's window begins when it has left the sensor, so that a slow draw is no slip. */
export function sensorWaits(state: TableState, { sensorWindowMs }: TableSetup): Waits {
  const { cover, switchedOff, shortGapMs } = state.sensor;
  const awaited = dealAtTable(state).filter(isAwaited);
  const [oldest] = cover === "covered" ? awaited.slice(0, shortGapMs === null ? -1 : 0) : awaited;
  return {
    sensor: oldest ? { seconds: (sensorWindowMs ?? 0) / 1000, subject: oldest } : null,
    stuck: cover === "covered" && !switchedOff ? { seconds: STUCK_SECONDS, subject: cover } : null,
  };
}

export function noteStuck(state: TableState, deal: EvidenceSink): Step {
  if (state.sensor.cover !== "covered") return noEvents(state);
  const stuck = deal(changeSensor(state, { cover: "stuck" }), { type: "unread" });
  return thenNotify(stuck, { code: "sensor-stuck" });
}

export function switchSensor(state: TableState, deal: EvidenceSink): Step {
  const switchedOff = !state.sensor.switchedOff;
  const switched = changeSensor(state, { switchedOff });
  if (!switchedOff) return closeOverlayAndNotify(switched, { code: "sensor-on" });
  return andThen(deal(switched, { type: "sensor-off" }), (now) =>
    closeOverlayAndNotify(now, { code: "sensor-off" }),
  );
}

export function sensorTroubleOf(state: TableState): SensorTrouble | undefined {
  const { sensor, online } = state;
  if (sensor.switchedOff) return undefined;
  if (online.sensor === false) return "sensor-offline";
  if (sensor.cover === "stuck") return "sensor-stuck";
  const deal = dealAtTable(state);
  const sinceLastPulse = deal.slice(deal.findLastIndex(({ left }) => left) + 1);
  const missed = sinceLastPulse.filter(({ unsensed, wasOut }) => unsensed && !wasOut);
  return missed.length >= DEAD_AFTER ? "sensor-dead" : undefined;
}
