import type { Code } from "../identify.js";
import type { Context } from "../setup.js";
import { andThen, noEvents, type Step, type TableState, warn } from "../state.js";
import type { Receiver } from "./receiver.js";
import { cardsInPlaces, changePlace, isAwaited, isEmpty, openPlace, type Sensing } from "./sensing.js";
import { isSensorInUse, withSensing } from "./status.js";

/** Readers report a collision within about 100 ms of its first card. An older read is of a card that lies on the table. */
const RECENT_MS = 1000;

/**
 * Cards that came together have no order, so none of them counts. Any that were read alone a moment
 * earlier are taken back. With a sensor their places are held, so that later cards keep theirs.
 */
export function applyCollision(
  before: TableState,
  codes: readonly Code[],
  receiver: Receiver,
  context: Context,
): Step {
  const recent = before.sensing.recent.filter(({ at }) => context.now.steady - at < RECENT_MS);
  const isOneOfThem = (tag: string | undefined): boolean =>
    recent.some((read) => read.tag === tag) && codes.some((code) => code.type === "card" && code.tag === tag);
  const strays = before.sensing.strays.filter(({ tag }) => !isOneOfThem(tag));
  let step = noEvents(withSensing(before, { ...before.sensing, strays, recent: [] }));

  // One read is taken back once. After a reshuffle, the same label may also lie in the coup before.
  const waiting = [...before.sensing.strays, ...cardsInPlaces(before.sensing)].map((card) => card?.tag);
  const dealt = new Set(
    recent.map(({ tag }) => tag).filter((tag) => isOneOfThem(tag) && !waiting.includes(tag)),
  );
  let wereDealt = false;
  while (dealt.delete(receiver.cardsInPlay(step.state).at(-1)?.tag ?? "")) {
    step = andThen(step, (now) => receiver.apply(now, { type: "command", command: "undo" }));
    wereDealt = true;
  }
  const { state } = step;
  const sensing = isSensorInUse(state, context)
    ? holdPlaces(state.sensing, isOneOfThem, wereDealt, codes.length)
    : state.sensing;
  const events = step.events.filter(({ type }) => type !== "notice");
  return andThen({ state: withSensing(state, sensing), events }, (now) => warn(now, { code: "collision" }));
}

/** Leaves `count` empty places in a row where the cards left the shoe. Cards that never left it get none. */
function holdPlaces(
  before: Sensing,
  isOneOfThem: (tag: string | undefined) => boolean,
  wereDealt: boolean,
  count: number,
): Sensing {
  const isOwn = before.places.map(({ filling }) => filling !== "cut" && isOneOfThem(filling?.tag));
  const places = before.places.map((place, index) => (isOwn[index] ? { ...place, filling: null } : place));
  let sensing: Sensing = { ...before, places };
  if (wereDealt) sensing = openPlace(sensing, "late", null, 0);
  const first = wereDealt ? 0 : places.findIndex((place, index) => isOwn[index] || isAwaited(place));
  if (first < 0) return before;

  for (let at = first; at < first + count; at++) {
    const place = sensing.places[at];
    sensing =
      place && isEmpty(place)
        ? changePlace(sensing, at, { stage: "late" })
        : openPlace(sensing, "late", null, at);
  }
  return sensing;
}
