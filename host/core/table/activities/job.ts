import { MOST_DECKS } from "../../dealing/moves.js";
import { deckOfLabel } from "../../rules/label.js";
import { type Checked, checkCard, reportOn } from "../../tags/deck-check.js";
import {
  type EnrolmentStep,
  enrolDeck,
  enrolTag,
  enrolThese,
  nextWanted,
  skip,
  undo,
} from "../../tags/enrolment.js";
import { addRows } from "../../tags/import.js";
import type { JobCommand, TagRequest } from "../../tags/requests.js";
import { deckNumbers, decksToEnrol, isComplete, type TagBook } from "../../tags/tags.js";
import { withSettings } from "../apply-deal.js";
import { andThen, type Job, notify, quiet, type Step, type TableState } from "../state.js";

/** Enrolment and the deck check, as modes of the running table: it holds the reader and the panel. */
export function request(state: TableState, asked: TagRequest): Step {
  const { book } = state;
  switch (asked.type) {
    case "enrol-deck": {
      const { deck = decksToEnrol(book.tags)[0], order = book.order } = asked;
      const kept = [...book.tags].filter(([, meaning]) => !("card" in meaning && meaning.deck === deck));
      const tags = asked.again ? new Map(kept) : book.tags;
      return andThen(withBook(state, { tags, order }), (now) => moveOn(now, enrolDeck(tags, deck, order)));
    }
    case "enrol-these":
      return moveOn(state, enrolThese(asked.wanted));
    case "find-card":
      return moveOn(state, { type: "find" });
    case "check-deck":
      return moveOn(state, { type: "check", decks: asked.decks ?? null, seen: [] });
    case "job-command":
      return command(state, asked.command);
    case "import-tags": {
      const { tags, problems } = addRows(asked.replace ? new Map() : book.tags, asked.rows);
      return problems.length > 0 ? quiet(state) : withBook(state, { ...book, tags });
    }
    case "set-decks": {
      const { decks } = asked;
      return withSettings(
        state,
        { ...state.dealing.settings, decks },
        { decks },
        { code: "decks-set", decks },
      );
    }
  }
}

/** A card that the table knows, or text that is no card and no UID, was read during a job. */
export function jobCard(state: TableState, read: Checked): Step {
  const { job } = state;
  if (job?.type === "check") {
    const checked = checkCard(job, "code" in read ? read : { card: read.card, tag: read.tag });
    return checked === job ? quiet(state) : moveOn(state, checked, true);
  }
  if (job?.type === "find" && "card" in read && read.tag) {
    return moveOn(state, enrolThese([{ deck: deckOfLabel(read.tag), card: read.card }]), true);
  }
  return notify(state, { code: "not-a-tag" });
}

/** A tag was read during enrolment, or one that is not ours during another job. */
export function jobTag(state: TableState, uid: string): Step {
  const { job } = state;
  if (job?.type === "check") return jobCard(state, { code: uid });
  if (job?.type !== "enrol") return notify(state, { code: "unknown-card", text: uid });
  const result = enrolTag(job, state.book.tags, uid);
  if (!result) return quiet(state);
  return "taken" in result
    ? notify(state, { code: "tag-taken", meaning: result.taken })
    : enrolled(state, result, true);
}

export function finishJob(before: TableState): Step {
  const { job } = before;
  const state = { ...before, job: null, unconfirmed: null };
  if (!job) return quiet(before);
  if (job.type === "check") return notify(state, { code: "deck-checked", report: reportOn(job) });
  if (job.type === "find") return notify(state, { code: "enrolled", count: 0, missing: [], offer: null });

  const { tags } = state.book;
  const decks = Math.min(MOST_DECKS, deckNumbers(tags).filter((deck) => isComplete(tags, deck)).length);
  const offer =
    job.deck !== null && isComplete(tags, job.deck) && decks !== state.dealing.settings.decks ? decks : null;
  const missing = job.wanted.filter((_, index) => !job.answers[index]);
  const overlay = offer === null ? null : ({ type: "offer", decks: offer } as const);
  return notify(
    { ...state, overlay },
    { code: "enrolled", count: job.wanted.length - missing.length, missing, offer },
  );
}

function command(state: TableState, given: JobCommand): Step {
  const { job } = state;
  if (given === "finish") return finishJob(state);
  if (job?.type === "enrol")
    return enrolled(state, (given === "skip" ? skip : undo)(job, state.book.tags), false);
  return job?.type === "check" && given === "undo"
    ? moveOn(state, { ...job, seen: job.seen.slice(0, -1) })
    : quiet(state);
}

function enrolled(state: TableState, { job, tags }: EnrolmentStep, read: boolean): Step {
  return andThen(withBook(state, { ...state.book, tags }), (now) => moveOn(now, job, read));
}

function moveOn(before: TableState, job: Job, read = false): Step {
  const state = { ...before, job, overlay: null, notice: null, unconfirmed: null };
  const step: Step = { state, events: [{ type: "job", read }] };
  return job.type === "enrol" && !nextWanted(job) ? andThen(step, finishJob) : step;
}

function withBook(state: TableState, book: TagBook): Step {
  const same = book.tags === state.book.tags && book.order === state.book.order;
  return same ? quiet(state) : { state: { ...state, book }, events: [{ type: "book", book }] };
}
