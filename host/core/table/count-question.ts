import { countCommand, MOST_COUNT, usualCounts } from "../dealing/moves.js";
import type { GameName } from "../rules/game.js";
import type { ButtonAction, Situation } from "./controls.js";
import { noEvents, type Step, type TableState } from "./state.js";

// "How many cards lie on the felt?" is asked in the same way in a coup and in a lesson.

export function countSituation({ pickedCount }: TableState, game: GameName): Situation {
  if (pickedCount !== null) return "number";
  return game === "banque" ? "count-banque" : "count";
}

export function isCountQuestion(situation: Situation): boolean {
  return situation === "count" || situation === "count-banque" || situation === "number";
}

/** The buttons that pick another number. `press` is given each action that is not theirs, and the number that is picked. */
export function pressInCount(
  state: TableState,
  action: ButtonAction,
  game: GameName,
  press: (action: ButtonAction) => Step,
): Step {
  const { pickedCount } = state;
  const pick = (count: number | null): Step => noEvents({ ...state, pickedCount: count, notice: null });
  if (action === "other-number") return pick(Math.max(...usualCounts(game)) + 1);
  if (pickedCount === null) return press(action);
  if (action === "one-more") return pick((pickedCount % MOST_COUNT) + 1);
  if (action === "one-less") return pick(pickedCount - 1 || MOST_COUNT);
  return action === "accept" ? press(countCommand(pickedCount)) : pick(null);
}
