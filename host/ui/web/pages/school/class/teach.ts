import type { SchoolAction } from "../../../../../core/training/school/actions.js";
import type { SchoolRequest } from "../../../../../storage/journal/school-format.js";
import { askAsDealer, showToast } from "../../connection.js";

/** An instructor's request. `done` is shown if the table carried it out. Resolves to undefined if it refused. */
export async function teach(action: SchoolAction, done?: string): Promise<unknown> {
  const answer = await askAsDealer({ type: "teach", request: { type: "school", action } as SchoolRequest });
  if (answer && done) showToast(done);
  return answer;
}
