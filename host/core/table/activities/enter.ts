import { hasCoupBegun } from "../../dealing/shoe.js";
import type { RefusalCode } from "../../wagers/refusal.js";
import type { TableSetup } from "../setup.js";
import { type Activity, refuseInput, type Step, type TableState } from "../state.js";

/** The only way into a job or a lesson. It calls `begin`, or else refuses and changes nothing. */
export function enterActivity(
  state: TableState,
  kind: "job" | "lesson",
  setup: TableSetup,
  begin: () => Step,
): Step {
  const conflict = whyBusy(state.activity) ?? whyUnable(state, kind, setup);
  return conflict ? refuseInput(state, conflict) : begin();
}

function whyBusy(activity: Activity): RefusalCode | undefined {
  if (activity.type === "dealing") return undefined;
  if (activity.type !== "lesson") return "busy";
  return activity.lesson.exam ? "in-exam" : "in-lesson";
}

/** A job may begin in mid-coup, because that is when a card tears. */
function whyUnable(
  { dealing }: TableState,
  kind: "job" | "lesson",
  setup: TableSetup,
): RefusalCode | undefined {
  if (kind === "job") return setup.readsTags ? undefined : "no-tag-reader";
  if (hasCoupBegun(dealing.shoe)) return "mid-coup";
  return dealing.settings.followsShoe ? "casino-shoe" : undefined;
}
