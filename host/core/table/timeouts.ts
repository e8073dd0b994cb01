import { awaitsOk, awaitsWitness } from "../dealing/check.js";
import { isBehind } from "../dealing/deal.js";
import { isSpent } from "../dealing/shoe.js";
import { examsAtDesks } from "../training/school/classroom.js";
import { countdownOf } from "../wagers/rounds/countdown.js";
import { rulesFor } from "./activities/all.js";
import type { Wait, Waits } from "./activities/rules.js";
import { witnessWaits } from "./camera/as-witness.js";
import { type Input, TIMERS } from "./inputs.js";
import type { TableSetup } from "./setup.js";
import { TOGETHER_MS } from "./sources/reads.js";
import { sensorWaits } from "./sources/sensor.js";
import { overlayOf, type TableState } from "./state.js";

/** Less than it takes to pay, gather the cards and shuffle. */
const SWEEP_SECONDS = 20;
type Timeout = Wait & { readonly input: Input };

/** The timeouts that this state waits for, by name, each with the input that it gives. */
export function timeoutsOf(state: TableState, setup: TableSetup): Map<string, Timeout> {
  const { activity } = state;
  const always = { ...shoeWaits(state), ...sensorWaits(state, setup), ...witnessWaits(state) };
  const own = rulesFor(activity).waits(state, activity, setup);
  const timeouts = new Map<string, Timeout>();
  for (const timer of TIMERS) {
    const wait = always[timer] ?? own[timer];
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

/** These run in every activity, because the cards lie on the table all the while. */
function shoeWaits(state: TableState): Waits {
  const { shoe } = state.dealing;
  const { layout, settings } = shoe;
  // While cards wait, any of them may turn out to have ended the coup, so each pause after one is timed.
  const isWaiting = settings.holdSeconds > 0 && isBehind(layout.deal);
  const holding = layout.stage === "held" ? !awaitsOk(shoe) : isWaiting && !settings.confirm;
  const isInserting = overlayOf(state)?.type === "gap";
  const sweeping = layout.stage === "shown" && settings.holdSeconds > 0 && isSpent(shoe) && !isInserting;
  return {
    hold: holding
      ? { seconds: settings.holdSeconds, subject: isWaiting ? layout.deal : layout.resultId }
      : null,
    witness:
      awaitsWitness(shoe) && !settings.followsShoe
        ? { seconds: TOGETHER_MS / 1000, subject: layout.deal }
        : null,
    sweep: sweeping ? { seconds: SWEEP_SECONDS, subject: layout.resultId } : null,
  };
}
