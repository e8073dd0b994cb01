import type { Input } from "../core/table/inputs.js";
import type { Output } from "../core/table/output.js";
import type { TableEvent, TableState } from "../core/table/state.js";
import type { View } from "../core/table/view.js";
import { addRows } from "../core/tags/import.js";
import type { TagRequest } from "../core/tags/requests.js";
import { standingAfter } from "../core/training/actions.js";
import type { Phrases } from "../present/i18n/languages.js";
import { type Line, linesOf } from "../present/lines.js";
import { sayRefusal } from "../present/sentences.js";
import type { SchoolRequest } from "../storage/journal/school-format.js";
import type { Connect } from "./control.js";

export interface Served {
  send(input: Input): readonly TableEvent[];
  state(): TableState;
  /** Resolves with null when the tags and the config are on disk, or with why they are not. */
  saved(): Promise<string | null>;
}

type Tell = (line: Line) => void;

const HELD = {
  school:
    "sabot train holds the data folder in another terminal. End that, or start sabot run first, which serves many at once",
  nothing: "a command on the cards holds the data folder in another terminal. Let it finish first",
};

/** The commands that are attached to the table: what they may ask, and what they are told. */
export class Clients implements Output {
  readonly #table: Served;
  readonly #phrases: Phrases;
  readonly #tells = new Set<Tell>();
  /** The client whose job is in hand. */
  #owner: Tell | undefined;
  #told: Promise<void> = Promise.resolve();

  constructor(table: Served, phrases: Phrases) {
    this.#table = table;
    this.#phrases = phrases;
  }

  show(view: View, events: readonly TableEvent[]): void {
    if (!view.job) this.#owner = undefined;
    if (this.#tells.size === 0) return;
    const lines = events.flatMap((event) => linesOf(event, view, this.#phrases));
    for (const tell of this.#tells) this.#onceSaved(() => lines.forEach(tell));
  }

  /** A table that one command has started for its own work does no other work for the rest. */
  readonly connect = (tell: Tell, logs: "all" | keyof typeof HELD = "all"): ReturnType<Connect> => {
    this.#tells.add(tell);
    return {
      ask: (request) => {
        const teaches = request.type === "school" || request.type === "end-lesson";
        if (logs === "school" || (logs === "nothing" && teaches))
          tell({ type: "answered", request: request.type, message: HELD[logs] });
        else if (teaches) this.#teach(request, tell);
        else this.#answer(request, tell);
      },
      close: () => {
        this.#tells.delete(tell);
        // A job must not keep the table from dealing after its command has gone.
        if (this.#owner === tell) this.#table.send({ type: "job-command", command: "finish" });
      },
    };
  };

  /** The answer has the trainee's record and their open question. */
  #teach(request: SchoolRequest, tell: Tell): void {
    const refusal = this.#table.send(request).find((event) => event.type === "refused");
    const message = refusal && sayRefusal(refusal.refused, this.#phrases.language).replace(/\.$/, "");
    const standing =
      request.type === "school" ? standingAfter(this.#table.state().classroom, request.action) : {};
    this.#onceSaved(() =>
      tell({ type: "answered", request: request.type, code: refusal?.refused, message, ...standing }),
    );
  }

  #answer(request: TagRequest, tell: Tell): void {
    const refusal = refuse(request, this.#table.state());
    const idle = !this.#table.state().job;
    if (!refusal) this.#table.send(request);
    const { job, online } = this.#table.state();
    if (idle && job) {
      this.#owner = tell;
      if (online.reader === false)
        tell({ type: "fault", code: "reader", message: this.#phrases.say.device("reader", false) });
    }
    this.#onceSaved((failure) =>
      tell({ type: "answered", request: request.type, message: refusal ?? failure ?? undefined }),
    );
  }

  /** A card is reported as enrolled only when a power cut would no longer lose it. */
  #onceSaved(work: (failure: string | null) => void): void {
    this.#told = this.#told.then(() => this.#table.saved()).then(work);
  }
}

function refuse(request: TagRequest, { job, readsTags, book }: TableState): string | undefined {
  if (request.type === "job-command" || request.type === "set-decks") return undefined;
  if (job)
    return "the table is busy with enrolment or a deck check. Finish that first, or end it with the NEW button";
  if (request.type === "import-tags")
    return addRows(request.replace ? new Map() : book.tags, request.rows).problems[0]?.problem;
  return readsTags
    ? undefined
    : "the running table's reader cannot tell one card from its twin. Stop it, or run it with a tag or barcode reader";
}
