import { hasSuit, RANKS, rankOf, SUITS, type SuitedCard, suitOf } from "../../rules/card.js";
import { checkCard, type DeckCheck, reportOn } from "../../tags/deck-check.js";
import { giveTag, liftTag, likelyCard, untaggedCards } from "../../tags/mending.js";
import { formatMeaning } from "../../tags/tags.js";
import type { ButtonAction } from "../dealer/controls.js";
import { DEALING, noEvents, notify, type Step, type TableState, thenNotify } from "../state.js";
import { continueJob, jobRules, readDuringQuestion } from "./job.js";
import type { ActivityOf } from "./rules.js";

export const CHECKING_RULES = jobRules<ActivityOf<"checking">>({
  read: (state, { check }, code) => {
    if (code.type === "command") return undefined;
    const { uid } = code;
    const shown = code.type === "unknown" && uid && likelyCard({ check, tags: state.book.tags }, uid);
    if (shown) return continueJob(state, { type: "naming", check, uid, shown, was: null }, { read: true });
    const seen = code.type === "card" ? { card: code.card, tag: code.tag, uid } : { code: uid ?? code.text };
    const checked = checkCard(check, seen);
    if (checked === check) return noEvents(state);
    return continueJob(state, { type: "checking", check: checked }, { read: true });
  },

  press: (state, { check }, action) => {
    if (action === "undo")
      return continueJob(state, { type: "checking", check: { ...check, seen: check.seen.slice(0, -1) } });
    if (action === "wrong") return beginMending(state, check);
    return action === "finish" ? finishCheck(state, check) : noEvents(state);
  },

  progress: ({ check: { seen } }) => ({
    activity: "checking",
    count: seen.length,
    last: seen.at(-1) ?? null,
  }),
});

/** The dealer says which card a tag is really on. */
export const NAMING_RULES = jobRules<ActivityOf<"naming">>({
  read: (state, job, code) => {
    const typed = code.type === "card" && !code.uid && !code.tag && code.card;
    return typed && hasSuit(typed) ? nameCard(state, typed) : readDuringQuestion(state, code, job.uid);
  },

  press: (state, job, action) => {
    const { check, shown, was } = job;
    if (action === "yes") return nameCard(state, shown.card);
    if (action === "finish") return finishCheck(state, check);
    if (action !== "undo")
      return continueJob(state, { ...job, shown: { ...shown, card: moveInDeck(shown.card, action) } });
    return was ? nameCard(state, was) : continueJob(state, { type: "checking", check, justMended: true });
  },

  progress: ({ shown, was }) => ({ activity: "naming", shown, isGuess: was === null }),
});

/** The dealer says that the last card is not the one that the table named. */
function beginMending(state: TableState, before: DeckCheck): Step {
  const last = before.seen.at(-1);
  const uid = last && "card" in last ? last.uid : undefined;
  const shown = uid && state.book.tags.get(uid);
  if (!shown || !("card" in shown)) return notify(state, { code: "cannot-mend" });
  const { check, tags } = liftTag({ check: before, tags: state.book.tags }, uid, shown);
  return continueJob(state, { type: "naming", check, uid, shown, was: shown.card }, { tags });
}

/** Gives the tag in question to this card. */
export function nameCard(state: TableState, card: SuitedCard): Step {
  const { activity: job, book } = state;
  if (job.type !== "naming") return noEvents(state);
  const meaning = { deck: job.shown.deck, card };
  const { check, tags } = giveTag({ check: job.check, tags: book.tags }, job.uid, meaning);
  const step = continueJob(state, { type: "checking", check, justMended: true }, { read: true, tags });
  if (card === job.was) return step;
  const untagged = untaggedCards({ check, tags }).at(-1) ?? null;
  return thenNotify(step, { code: "tag-mended", meaning, untagged });
}

function finishCheck(state: TableState, check: DeckCheck): Step {
  const untagged = untaggedCards({ check, tags: state.book.tags }).map(formatMeaning);
  const report = { ...reportOn(check), ...(untagged.length > 0 && { untagged }) };
  return notify({ ...state, activity: DEALING }, { code: "deck-checked", report });
}

function moveInDeck(card: SuitedCard, action: ButtonAction): SuitedCard {
  const [rank, suit] = [rankOf(card), suitOf(card)];
  if (action === "next-rank") return `${neighbour(RANKS, rank, 1)}${suit}`;
  if (action === "previous-rank") return `${neighbour(RANKS, rank, -1)}${suit}`;
  return action === "next-suit" ? `${rank}${neighbour(SUITS, suit, 1)}` : card;
}

function neighbour<Item>(ring: readonly Item[], item: Item, by: 1 | -1): Item {
  return ring.at((ring.indexOf(item) + by) % ring.length) as Item;
}
