import { addDeck, enrolDeck, enrolThese } from "../../tags/enrolment.js";
import { addRows } from "../../tags/import.js";
import type { JobRequest, TagRequest } from "../../tags/requests.js";
import { withQuestions } from "../../tags/suit-questions.js";
import { decksToEnrol } from "../../tags/tags.js";
import { continueEnrolment } from "../activities/enrolling.js";
import { enterActivity } from "../activities/enter.js";
import { continueJob, withBook } from "../activities/job.js";
import type { TableSetup } from "../setup.js";
import { andThen, isJob, refuseInput, type Step, type TableState } from "../state.js";

/** Begins enrolment or a deck check, if the table is free for it. */
export function beginJob(state: TableState, request: JobRequest, setup: TableSetup): Step {
  return enterActivity(state, "job", setup, () => {
    switch (request.type) {
      case "enrol-deck":
        return beginDeck(state, request);
      case "enrol-these":
        return continueEnrolment(state, { enrolment: enrolThese(request.wanted), tags: state.book.tags });
      case "find-card":
        return continueJob(state, { type: "finding" });
      case "check-deck": {
        const check = { decks: request.decks ?? null, seen: [], lifted: [] };
        return continueJob(state, { type: "checking", check });
      }
    }
  });
}

function beginDeck(state: TableState, request: Extract<JobRequest, { type: "enrol-deck" }>): Step {
  const { book } = state;
  const { deck = decksToEnrol(book.tags)[0], order = book.order, decks = 1 } = request;
  const others = [...book.tags].filter(([, meaning]) => !("card" in meaning && meaning.deck === deck));
  const tags = request.again ? new Map(others) : book.tags;
  let enrolment = enrolDeck(tags, deck, order);
  for (let count = 1; count < decks; count++) enrolment = addDeck(enrolment, tags, order);
  if (request.confirm) enrolment = withQuestions(enrolment, tags, order);
  return andThen(withBook(state, { tags, order }), (now) => continueEnrolment(now, { enrolment, tags }));
}

export function importTags(state: TableState, request: Extract<TagRequest, { type: "import-tags" }>): Step {
  if (isJob(state.activity)) return refuseInput(state, "busy");
  const { tags, problems } = addRows(request.replace ? new Map() : state.book.tags, request.rows);
  const [first] = problems;
  if (first) return { state, events: [{ type: "refused", refused: "bad-tags", detail: first.problem }] };
  return withBook(state, { ...state.book, tags });
}
