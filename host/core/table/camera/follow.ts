import type { TableEvent } from "../events.js";
import type { Context } from "../setup.js";
import { andThen, isJob, noEvents, type Step, type TableState } from "../state.js";
import { dealFromFelt, openCoup, spendFinishedCoup } from "./as-reader.js";
import { checkFelt } from "./as-witness.js";
import { asksCount, cameraOf, changeCamera, correct, onFelt, spend, withDoubt } from "./changes.js";
import { followLesson } from "./in-lesson.js";
import { cardsOfHands, compare, isWatching, NOTHING_NOTED, type Sighting } from "./sighting.js";

export function noteSighting(state: TableState, { isWitness, cards }: Sighting): Step {
  const before = state.camera ?? NOTHING_NOTED;
  const mayLie = (id: number): boolean => !cards || cards.some((each) => each.id === id);
  const corrections = Object.fromEntries(
    Object.entries(before.corrections).filter(([id]) => mayLie(Number(id))),
  );
  return noEvents({ ...state, camera: { ...before, isWitness, cards, corrections } });
}

/** Brings the deal and the felt together, after a step that has changed either. */
export function followFelt(before: TableState, step: Step, context: Context): Step {
  const { camera, dealing, activity } = step.state;
  if (!camera || (camera === before.camera && dealing === before.dealing && activity === before.activity))
    return step;
  const noted = changeCamera(noteRulings(before, step), { backs: [] });
  const followed = andThen({ ...step, state: noted }, (now) => {
    if (!isWatching(now.camera) || isJob(activity)) return withDoubt(now, null);
    if (activity.type === "lesson") return followLesson(now, context);
    const settled = spendFinishedCoup(now, !before.camera?.cards);
    return camera.isWitness ? checkFelt(settled) : dealFromFelt(settled);
  });

  const { state } = followed;
  const events = [...followed.events];
  const [old, doubt] = [before.camera?.doubt, cameraOf(state).doubt];
  const isNew = doubt && (doubt.code !== old?.code || doubt.card !== old.card || doubt.hand !== old.hand);
  if (isNew) events.push({ type: "mistake", mistake: doubt });
  const isCountDue = asksCount(state) && !asksCount(before) && !events.some(({ type }) => type === "check");
  if (isCountDue) events.push({ type: "check" });
  return { state, events };
}

/** What the dealer has just done with the deal, and what that makes of the cards that still lie there. */
function noteRulings(before: TableState, { state, events }: Step): TableState {
  const { shoe } = state.dealing;
  const has = (type: TableEvent["type"]): boolean => events.some((event) => event.type === type);
  const repaired = events.find((event) => event.type === "repaired");
  const isGivenUp =
    repaired?.repair === "void" ||
    (has("closed") && shoe.layout.deal.length === 0) ||
    (before.activity.type === "lesson") !== (state.activity.type === "lesson");
  if (isGivenUp || has("result"))
    return changeCamera(spend(state, cameraOf(state).cards ?? []), { isOverruled: false });

  const reopened =
    has("retracted") && shoe.layout.stage === "open" ? changeCamera(state, { spent: [] }) : state;
  if (!repaired || cameraOf(state).isWitness) return reopened;
  const taken = compare(cardsOfHands(openCoup(reopened)), onFelt(reopened).live).fresh.findLast(
    ({ card }) => card === repaired.card,
  );
  if (!taken) return reopened;
  // A card that is taken back and still lies there was misread, so it must not simply be read again.
  return repaired.repair === "burn" ? spend(reopened, [taken]) : correct(reopened, taken.id, { card: null });
}
