import { inMidCoup, isSpent } from "../dealing/shoe.js";
import type { Timer } from "./inputs.js";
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

/** The timeouts that this state waits for. */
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
