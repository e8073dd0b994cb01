import { countCommand, MOST_COUNT, usualCounts } from "../../dealing/commands.js";
import type { GameName } from "../../rules/game.js";
import { noEvents, type Step, type TableState } from "../state.js";
import type { ButtonAction, Press, Situation } from "./controls.js";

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

/** A finger that bounces or taps twice presses again within this. Nobody counts a felt as fast. */
export const DOUBLE_PRESS_MS = 600;

/**
 * The count's numbers share their buttons with the questions before and after it. So a press that opens or answers
 * the count must not, by coming twice, answer the next question too.
 */
export function guardAgainstDoublePress(
  state: TableState,
  press: Press,
  at: number,
  situationOf: (state: TableState) => Situation,
  apply: () => Step,
): Step {
  const last = state.pressAtCount;
  if (last?.press === press && at - last.at < DOUBLE_PRESS_MS)
    return noEvents({ ...state, pressAtCount: { press, at } });
  const step = apply();
  const [before, after] = [situationOf(state), situationOf(step.state)];
  const isAtCount = before !== after && (isCountQuestion(before) || isCountQuestion(after));
  if (!isAtCount && !last) return step;
  return { state: { ...step.state, pressAtCount: isAtCount ? { press, at } : null }, events: step.events };
}
