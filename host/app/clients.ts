import type { PublicEvent, RefusedEvent, Reply } from "../core/table/events.js";
import type { Input } from "../core/table/inputs.js";
import type { Output } from "../core/table/output.js";
import { isJob, lessonAtTable, type TableState } from "../core/table/state.js";
import { isJobView, type View } from "../core/table/view/view.js";
import { statusAfter } from "../core/training/school/actions.js";
import { type Sitting, sittingIn } from "../core/training/school/classroom.js";
import type { Phrases } from "../present/i18n/languages.js";
import { type Line, linesOf } from "../present/lines.js";
import { sayRefusal } from "../present/sentences.js";
import type { Channel, ControlRequest } from "./control.js";

/** Why a table was started: to deal, or only for one command's drills, work on the cards, or new season. */
export type Purpose = "dealing" | "drills" | "cards" | "season";

interface ServedTable {
  send(input: Input): Reply;
  state(): TableState;
  /** Resolves with null when every change is on disk, or with why they are not. */
  saved(): Promise<string | null>;
}

type Listener = (line: Line) => void;

const FOLDER_IS_HELD = {
  season: "sabot season is using the data folder in another terminal. Try again",
  drills:
    "sabot train is using the data folder in another terminal. End it first. To let several trainees work at once, start sabot run before them",
  cards: "sabot enrol, deck-check or tags is using the data folder in another terminal. Let it finish first",
};

/** The commands that are attached to the table: what they may ask, and what they are told. */
export class Clients implements Output {
  readonly name = "control socket";
  readonly #table: ServedTable;
  readonly #phrases: Phrases;
  readonly #listeners = new Set<Listener>();
  /** The client that began the job in hand. */
  #jobOwner: Listener | undefined;
  #queue: Promise<void> = Promise.resolve();

  constructor(table: ServedTable, phrases: Phrases) {
    this.#table = table;
    this.#phrases = phrases;
  }

  show(view: View, events: readonly PublicEvent[]): void {
    if (!isJobView(view)) this.#jobOwner = undefined;
    if (this.#listeners.size === 0) return;
    const lines = events.flatMap((event) => linesOf(event, view, this.#phrases));
    for (const listener of this.#listeners) this.#whenSaved(() => lines.forEach(listener));
  }

  /** A table that was started for one command's work refuses what it is not equipped for. */
  readonly connect = (listener: Listener, purpose: Purpose = "dealing"): Channel => {
    this.#listeners.add(listener);
    return {
      ask: (request) => {
        const isForSchool = request.type === "school" || request.type === "end-lesson";
        if (purpose !== "dealing" && (purpose !== "cards" || isForSchool || request.type === "night"))
          listener({
            type: "answered",
            request: request.type,
            message: FOLDER_IS_HELD[purpose],
            ...this.#rollCall(),
          });
        else this.#answer(request, listener);
      },
      close: () => {
        this.#listeners.delete(listener);
        // A job must not keep the table from dealing after its command has gone.
        if (this.#jobOwner === listener) this.#table.send({ type: "job-command", command: "finish" });
      },
    };
  };

  #answer(request: ControlRequest, listener: Listener): void {
    const hadJob = isJob(this.#table.state().activity);
    const { refusal } = this.#table.send(request);
    const { activity, online, classroom, night } = this.#table.state();
    if (!hadJob && isJob(activity)) {
      this.#jobOwner = listener;
      if (online.reader === false)
        listener({ type: "fault", code: "reader", message: this.#phrases.say.device("reader", false) });
    }
    const isForSchool = request.type === "school" || request.type === "end-lesson";
    const standing =
      request.type === "school"
        ? { ...statusAfter(classroom, request.action), ...this.#rollCall() }
        : { season: night.season.starts.length + 1 };
    this.#whenSaved((failure) => {
      const unsaved = isForSchool ? undefined : (failure ?? undefined);
      const message = refusal ? this.#explain(refusal) : unsaved;
      listener({ type: "answered", request: request.type, code: refusal?.refused, message, ...standing });
    });
  }

  /** Who is at the table, and who is sitting an exam or an audition. */
  #rollCall(): { atTable: number | undefined; sitting: Sitting } {
    const state = this.#table.state();
    const lesson = lessonAtTable(state);
    return { atTable: lesson?.trainee, sitting: sittingIn(state.classroom, lesson) };
  }

  #explain({ refused, detail }: RefusedEvent): string {
    return detail ?? sayRefusal(refused, this.#phrases.language).replace(/\.$/, "");
  }

  /** A card is reported as enrolled only when a power cut would no longer lose it. */
  #whenSaved(work: (failure: string | null) => void): void {
    this.#queue = this.#queue.then(() => this.#table.saved()).then(work);
  }
}
