import type { TraineeAction } from "../../../../core/training/school/requests.js";

/** Resolves to undefined if the action was refused. */
type Tutor = (action: TraineeAction) => Promise<unknown>;

let tutor: Tutor;

/** The school's page asks the table, and the practice page marks the answers itself. */
export function studyWith(chosen: Tutor): void {
  tutor = chosen;
}

export const study: Tutor = (action) => tutor(action);
