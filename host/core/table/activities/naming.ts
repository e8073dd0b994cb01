import { hasSuit, RANKS, rankOf, SUITS, type SuitedCard, suitOf } from "../../rules/card.js";
import { giveTag, untaggedCards } from "../../tags/mending.js";
import type { ButtonAction } from "../dealer/controls.js";
import { andThen, noEvents, notify, type Step, type TableState } from "../state.js";
import { finishCheck } from "./checking.js";
import { withBook } from "./enrolling.js";
import { continueJob, jobRules, readDuringQuestion } from "./job.js";
import type { ActivityOf } from "./rules.js";

type Naming = ActivityOf<"naming">;

/** In a deck check, the dealer says which card a tag is really on. */
export const NAMING_RULES = jobRules<Naming>({
  situation: () => "naming",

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

  view: ({ shown, was }, common) => ({ ...common, activity: "naming", shown, isGuess: was === null }),
});

/** Gives the tag in question to this card. */
export function nameCard(state: TableState, card: SuitedCard): Step {
  const { activity: job, book } = state;
  if (job.type !== "naming") return noEvents(state);
  const meaning = { deck: job.shown.deck, card };
  const mended = giveTag({ check: job.check, tags: book.tags }, job.uid, meaning);
  const step = andThen(withBook(state, { ...book, tags: mended.tags }), (now) =>
    continueJob(now, { type: "checking", check: mended.check, justMended: true }, true),
  );
  if (card === job.was) return step;
  const untagged = untaggedCards(mended).at(-1) ?? null;
  return andThen(step, (now) => notify(now, { code: "tag-mended", meaning, untagged }));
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
