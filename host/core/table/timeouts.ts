import { isSpent } from "../dealing/shoe.js";
import { examsAtDesks } from "../training/classroom.js";
import { countdownOf } from "../wagers/countdown.js";
import { rulesFor } from "./activities/all.js";
import type { Wait, Waits } from "./activities/rules.js";
import { type Input, TIMERS } from "./inputs.js";
import { STUCK_SECONDS } from "./sensor/edges.js";
import { isBehind } from "./sensor/sensing.js";
import type { TableSetup } from "./setup.js";
import { restingCardOf } from "./shoe-receiver.js";
import type { TableState } from "./state.js";

/** Less than it takes to pay, gather the cards and shuffle. */
const SWEEP_SECONDS = 20;
/** How long the card that ended a coup may stay at the reader, at a table with no hold. */
const REPEAT_SECONDS = 2;

type Timeout = Wait & { readonly input: Input };

/** The timeouts that this state waits for, by name, each with the input that it gives. */
export function timeoutsOf(state: TableState, setup: TableSetup): Map<string, Timeout> {
  const { activity } = state;
  const always = tableWaits(state);
  const own = rulesFor(activity).waits(state, activity, setup);
  const timeouts = new Map<string, Timeout>();
  for (const timer of TIMERS) {
    const wait = always[timer] ?? own[timer];
    if (wait)
      timeouts.set(timer, {
        seconds: wait.seconds,
        subject: wait.subject,
        input: { type: "timeout", timer },
      });
  }
  for (const { id, stage, filling } of state.sensing.places) {
    if (stage !== "fresh" || filling) continue;
    const seconds = (setup.sensorWindowMs ?? 0) / 1000;
    timeouts.set(`place ${id}`, { seconds, subject: id, input: { type: "timeout", timer: "sensor" } });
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
function tableWaits(state: TableState): Waits {
  const { dealing, sensing } = state;
  const { layout, settings } = dealing.shoe;
  // While cards wait, any of them may turn out to have ended the coup, so each pause after one is timed.
  const holdsPlaces = isBehind(sensing) && settings.holdSeconds > 0;
  const holding = (layout.stage === "held" || holdsPlaces) && !settings.confirm;
  const sweeping = layout.stage === "shown" && settings.holdSeconds > 0 && isSpent(dealing.shoe);
  const isCovered = sensing.sensor === "covered" && !sensing.switchedOff;
  return {
    hold: holding
      ? { seconds: settings.holdSeconds, subject: holdsPlaces ? `place ${sensing.opened}` : layout.resultId }
      : null,
    sweep: sweeping ? { seconds: SWEEP_SECONDS, subject: layout.resultId } : null,
    repeat: restingCardOf(state) ? { seconds: REPEAT_SECONDS, subject: layout.resultId } : null,
    stuck: isCovered ? { seconds: STUCK_SECONDS, subject: "covered" } : null,
  };
}
