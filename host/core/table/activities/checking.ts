import { checkCard, type DeckCheck, reportOn } from "../../tags/deck-check.js";
import { liftTag, likelyCard, untaggedCards } from "../../tags/mending.js";
import { formatMeaning } from "../../tags/tags.js";
import { andThen, DEALING, noEvents, notify, type Step, type TableState } from "../state.js";
import { withBook } from "./enrolling.js";
import { continueJob, jobRules } from "./job.js";
import type { ActivityOf } from "./rules.js";

export function continueCheck(state: TableState, check: DeckCheck, read = false): Step {
  return continueJob(state, { type: "checking", check }, read);
}

export const CHECKING_RULES = jobRules<ActivityOf<"checking">>({
  situation: ({ justMended }) => (justMended ? "mended" : "counting"),

  read: (state, { check }, code) => {
    if (code.type === "command") return undefined;
    const { uid } = code;
    const likely = code.type === "unknown" && uid && likelyCard({ check, tags: state.book.tags }, uid);
    if (likely) return continueJob(state, { type: "naming", check, uid, shown: likely, was: null }, true);
    const seen = code.type === "card" ? { card: code.card, tag: code.tag, uid } : { code: uid ?? code.text };
    const checked = checkCard(check, seen);
    return checked === check ? noEvents(state) : continueCheck(state, checked, true);
  },

  press: (state, { check }, action) => {
    if (action === "undo") return continueCheck(state, { ...check, seen: check.seen.slice(0, -1) });
    if (action === "wrong") return beginMending(state, check);
    return action === "finish" ? finishCheck(state, check) : noEvents(state);
  },

  view: ({ check: { seen } }, common) => ({
    ...common,
    activity: "checking",
    count: seen.length,
    last: seen.at(-1) ?? null,
  }),
});

/** The dealer says that the last card is not the one that the table named. */
function beginMending(state: TableState, check: DeckCheck): Step {
  const { book } = state;
  const last = check.seen.at(-1);
  const uid = last && "card" in last ? last.uid : undefined;
  const meaning = uid && book.tags.get(uid);
  if (!meaning || !("card" in meaning)) return notify(state, { code: "cannot-mend" });
  const lifted = liftTag({ check, tags: book.tags }, uid, meaning);
  return andThen(withBook(state, { ...book, tags: lifted.tags }), (now) =>
    continueJob(now, { type: "naming", check: lifted.check, uid, shown: meaning, was: meaning.card }),
  );
}

export function finishCheck(state: TableState, check: DeckCheck): Step {
  const untagged = untaggedCards({ check, tags: state.book.tags }).map(formatMeaning);
  const report = { ...reportOn(check), ...(untagged.length > 0 && { untagged }) };
  return notify({ ...state, activity: DEALING }, { code: "deck-checked", report });
}
