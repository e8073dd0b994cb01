import { isSpent, type Shoe } from "../dealing/shoe.js";
import { examsAtDesks } from "../training/classroom.js";
import { countdownOf } from "../wagers/countdown.js";
import { rulesFor } from "./activities/all.js";
import type { Wait, Waits } from "./activities/rules.js";
import { type Input, TIMERS } from "./inputs.js";
import type { TableSetup } from "./setup.js";
import type { TableState } from "./state.js";

/** Less than it takes to pay, gather the cards and shuffle. */
const SWEEP_SECONDS = 20;

type Timeout = Wait & { readonly input: Input };

/** The timeouts that this state waits for, by name, each with the input that it gives. */
export function timeoutsOf(state: TableState, setup: TableSetup): Map<string, Timeout> {
  const { activity } = state;
  const waits = { ...shoeWaits(state.dealing.shoe), ...rulesFor(activity).waits(state, activity, setup) };
  const timeouts = new Map<string, Timeout>();
  for (const timer of TIMERS) {
    const wait = waits[timer];
    if (wait) timeouts.set(timer, { ...wait, input: { type: "timeout", timer } });
  }
  for (const { trainee, began, ms } of examsAtDesks(state.classroom)) {
    const input = { type: "school", action: { do: "time-up", trainee } } as const;
    timeouts.set(`desk ${trainee}`, { seconds: ms / 1000, subject: began, input });
  }
  const countdown = countdownOf(state.night);
  if (countdown)
    timeouts.set("countdown", { ...countdown, input: { type: "night", action: { do: "close" } } });
  return timeouts;
}

/** These run in every activity, because the last coup lies on the table all the while. */
function shoeWaits(shoe: Shoe): Waits {
  const { layout, settings } = shoe;
  const holding = layout.stage === "held" && !settings.confirm;
  const sweeping = layout.stage === "shown" && settings.holdSeconds > 0 && isSpent(shoe);
  return {
    hold: holding ? { seconds: settings.holdSeconds, subject: layout.resultId } : null,
    sweep: sweeping ? { seconds: SWEEP_SECONDS, subject: layout.resultId } : null,
  };
}
