import type { InstructorAction } from "../../../../../core/training/school/requests.js";
import { askAsDealer } from "../../connection.js";
import { showToast } from "../../controls/toast.js";

/** An instructor's request. `done` is shown if the table carried it out. Resolves to undefined if it refused. */
export async function teach(action: InstructorAction, done?: string): Promise<unknown> {
  const answer = await askAsDealer({ type: "teach", request: { type: "school", action } });
  if (answer && done) showToast(done);
  return answer;
}
