import { inMidCoup, isSpent } from "../dealing/shoe.js";
import { examsAtDesks } from "../training/classroom.js";
import { type Input, TIMERS, type Timer } from "./inputs.js";
import type { TableState } from "./state.js";

const MENU_SECONDS = 20;
/** A job or a lesson that was walked away from gives the table back. */
const JOB_SECONDS = 600;
/** Less than it takes to pay, gather the cards and shuffle. */
const SWEEP_SECONDS = 20;

export interface Wait {
  readonly seconds: number;
  /** What is waited on. When it changes, the wait starts afresh. */
  readonly subject: unknown;
}

/** The timeouts that this state waits for, each under its own name, with the input that it gives. */
export function timeoutsOf(state: TableState): Map<string, Wait & { readonly input: Input }> {
  const timeouts = new Map<string, Wait & { readonly input: Input }>();
  const waits = waitsOf(state);
  for (const timer of TIMERS) {
    const wait = waits[timer];
    if (wait) timeouts.set(timer, { ...wait, input: { type: "timeout", timer } });
  }
  for (const { trainee, began, ms } of examsAtDesks(state.classroom)) {
    const input = { type: "school", action: { do: "time-up", trainee } } as const;
    timeouts.set(`desk ${trainee}`, { seconds: ms / 1000, subject: began, input });
  }
  return timeouts;
}

export function waitsOf({
  dealing,
  overlay,
  remindSeconds,
  job,
  classroom: { lesson },
}: TableState): Record<Timer, Wait | null> {
  const { layout, settings } = dealing.shoe;
  const holding = layout.stage === "held" && !settings.confirm;
  const sweeping = layout.stage === "shown" && settings.holdSeconds > 0 && isSpent(dealing.shoe);
  const reminding = remindSeconds > 0 && inMidCoup(dealing.shoe);
  return {
    hold: holding ? { seconds: settings.holdSeconds, subject: layout.resultId } : null,
    sweep: sweeping ? { seconds: SWEEP_SECONDS, subject: layout.resultId } : null,
    job: job && { seconds: JOB_SECONDS, subject: job },
    lesson: lesson && !lesson.exam ? { seconds: JOB_SECONDS, subject: lesson } : null,
    exam: lesson?.exam ? { seconds: lesson.exam.minutes * 60, subject: lesson.began } : null,
    menu: overlay && { seconds: MENU_SECONDS, subject: overlay },
    reminder: reminding ? { seconds: remindSeconds, subject: layout.cards } : null,
  };
}
