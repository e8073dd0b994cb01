import { awaitsCount } from "../../dealing/check.js";
import { noEvents, type Step, type TableState, takesRanks } from "../state.js";
import {
  type Camera,
  type Correction,
  type FeltDoubt,
  isWatching,
  lyingCards,
  type Sighted,
} from "./sighting.js";

const MOST_SPENT = 48;

/** The table has a camera whenever these are called. */
export function cameraOf({ camera }: TableState): Camera {
  return camera as Camera;
}

export function changeCamera(state: TableState, changes: Partial<Camera>): TableState {
  return { ...state, camera: { ...cameraOf(state), ...changes } };
}

export function spend(state: TableState, cards: readonly Sighted[]): TableState {
  const spent = new Set([...cameraOf(state).spent, ...cards.map(({ id }) => id)]);
  return changeCamera(state, { spent: [...spent].slice(-MOST_SPENT) });
}

export function correct(state: TableState, id: number, changes: Correction["changes"]): TableState {
  const { cards, corrections } = cameraOf(state);
  const was = cards?.find((each) => each.id === id)?.card ?? null;
  return changeCamera(state, {
    corrections: { ...corrections, [id]: { was, changes: { ...corrections[id]?.changes, ...changes } } },
  });
}

/** All that lies in the areas, the part of it that is not from a coup that is over, and whether any is. */
export function onFelt(state: TableState): { lying: Sighted[]; live: Sighted[]; hasSpent: boolean } {
  const lying = lyingCards(cameraOf(state), !takesRanks(state));
  const live = lying.filter(({ id }) => !cameraOf(state).spent.includes(id));
  return { lying, live, hasSpent: live.length < lying.length };
}

export function withDoubt(state: TableState, doubt: FeltDoubt | null): Step {
  return noEvents(changeCamera(state, { doubt }));
}

/** Whether the camera will give the count, so that the dealer is not asked for it. */
export function isCountedByCamera({ camera, dealing: { shoe } }: TableState): boolean {
  return isWatching(camera) && camera.isWitness && shoe.settings.check === "auto";
}

export function asksCount(state: TableState): boolean {
  return awaitsCount(state.dealing.shoe) && !isCountedByCamera(state);
}
