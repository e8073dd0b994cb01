import { checkCard, type DeckCheck, reportOn } from "../../tags/deck-check.js";
import { DEALING, noEvents, notify, type Step, type TableState } from "../state.js";
import { continueJob, jobRules } from "./job.js";
import type { ActivityOf } from "./rules.js";

export function continueCheck(state: TableState, check: DeckCheck, read = false): Step {
  return continueJob(state, { type: "checking", check }, read);
}

export const CHECKING_RULES = jobRules<ActivityOf<"checking">>({
  situation: () => "counting",

  read: (state, { check }, code) => {
    if (code.type === "command") return undefined;
    const seen = code.type === "card" ? { card: code.card, tag: code.tag } : { code: code.uid ?? code.text };
    const checked = checkCard(check, seen);
    return checked === check ? noEvents(state) : continueCheck(state, checked, true);
  },

  press: (state, { check }, action) => {
    if (action === "undo") return continueCheck(state, { ...check, seen: check.seen.slice(0, -1) });
    if (action !== "finish") return noEvents(state);
    return notify({ ...state, activity: DEALING }, { code: "deck-checked", report: reportOn(check) });
  },

  view: ({ check: { seen } }, common) => ({
    ...common,
    activity: "checking",
    count: seen.length,
    last: seen.at(-1) ?? null,
  }),
});
