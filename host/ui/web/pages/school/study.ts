import type { TraineeAction } from "../../../../core/training/school/requests.js";
import { askAsGuest } from "../connection.js";

type Tutor = (action: TraineeAction) => Promise<unknown>;

let tutor: Tutor = (action) => askAsGuest({ type: "study", action });

/** Resolves to undefined if it was refused. */
export function study(action: TraineeAction): Promise<unknown> {
  dispatchEvent(new CustomEvent("study", { detail: action.do }));
  return tutor(action);
}

/** The practice page marks the answers itself, in place of a table. */
export function studyWith(own: Tutor): void {
  tutor = own;
}
