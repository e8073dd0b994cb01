import type { ButtonAction, Situation } from "../dealer/controls.js";
import type { Timer } from "../inputs.js";
import type { Context, TableSetup } from "../setup.js";
import type { Identified } from "../sources/identify.js";
import type { Activity, Step, TableState } from "../state.js";
import type { CommonView, View } from "../view/view.js";

export interface Wait {
  readonly seconds: number;
  /** What is waited on. When it changes, the wait starts afresh. */
  readonly subject: unknown;
}

export type Waits = { readonly [timer in Timer]?: Wait | null };

/** A job or a lesson that is left alone for this long gives the table back. */
export const IDLE_SECONDS = 600;

/** How the table behaves during one activity. */
export interface ActivityRules<Current extends Activity> {
  /** The row of the controls table that applies. */
  situation(state: TableState, activity: Current): Situation;
  read(state: TableState, activity: Current, read: Identified, context: Context): Step;
  /** Does what that row says of a button. */
  press(state: TableState, activity: Current, action: ButtonAction, context: Context): Step;
  waits(state: TableState, activity: Current, setup: TableSetup): Waits;
  timeOut(state: TableState, activity: Current, timer: Timer, context: Context): Step;
  view(state: TableState, activity: Current, common: CommonView): View;
}

export type ActivityOf<Type extends Activity["type"]> = Extract<Activity, { type: Type }>;
