import { winnersOf } from "../../core/dealing/result.js";
import { sittingOf, summaryOf } from "../../core/room/class.js";
import type { ClassList, Standings, TableStatus } from "../../core/room/schema.js";
import { lessonAtTable, type TableState } from "../../core/table/state.js";
import type { View } from "../../core/table/view/view.js";
import { sittingIn } from "../../core/training/school/classroom.js";
import type { Trainee } from "../../core/training/school/schema.js";
import { standings } from "../../core/wagers/night.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { statusOf } from "../../present/table-status.js";
import type { Leaf } from "./topics.js";
import type { ThreadSetup } from "./update.js";

const SHOWN_WINNERS = 12;
/** A trainee may walk away from a drill, which then never ends. So its answers wait no longer than this. */
const LONGEST_WAIT_MS = 60_000;

/** What a table retains on the broker: itself, tonight's standings, its class list, and a summary of each trainee. */
export class PresentState {
  readonly #setup: ThreadSetup;
  readonly #summaries = new Map<number, { trainee: Trainee; url: string | null; at: number; json: string }>();
  #told = new Map<Leaf, string>();

  constructor(setup: ThreadSetup) {
    this.#setup = setup;
  }

  /** The messages that have changed since the last call. An empty one clears its topic. */
  changes(state: TableState, view: View, pace: number | null, isStopping = false): [Leaf, string][] {
    const { run, virtual, language } = this.#setup;
    const { night, classroom, dealing } = state;
    const { results } = dealing.shoe;
    const winners = results
      .slice(-SHOWN_WINNERS)
      .flatMap(winnersOf)
      .map(([, winner]) => winner);
    const { coup, ...shown } = statusOf(view, PHRASES[language]);
    // A camera may see any number of backs on a hand, and a room refuses a state with more than three.
    const hands = coup.hands.map((hand) => ({ ...hand, cards: hand.cards.slice(0, 3) }));
    const status: TableStatus = {
      run,
      virtual,
      ...shown,
      coup: { ...coup, hands },
      pace,
      coups: results.length,
      winners,
    };
    const guests = standings(night).map(({ place, name, net }) => ({ place, name, net }));
    const sitting = sittingIn(classroom, lessonAtTable(state));
    const { trainees } = classroom.school;
    const list: ClassList = trainees.map(({ id, name }) => ({
      id,
      name,
      sitting: isStopping ? null : sittingOf(id, sitting),
    }));
    const tonight: Standings = { began: night.began, scoring: night.scoring, guests };
    // The summaries go before the list, so that the room does not find a new trainee missing.
    const messages = new Map<Leaf, string>([
      ["state", JSON.stringify(status)],
      ["standings", night.number > 0 ? JSON.stringify(tonight) : ""],
      ...trainees.map((each) => [`trainees/${each.id}`, this.#summary(state, each, isStopping)] as const),
      ["trainees", JSON.stringify(list)],
    ]);
    const changed = [...messages].filter(([leaf, json]) => this.#told.get(leaf) !== json);
    for (const leaf of this.#told.keys()) if (!messages.has(leaf)) changed.push([leaf, ""]);
    this.#told = messages;
    return changed;
  }

  /** A summary is made when a sitting ends, and not at each answer. An exam's answers must not show before that. */
  #summary(state: TableState, trainee: Trainee, isStopping: boolean): string {
    const [old, now, url] = [this.#summaries.get(trainee.id), performance.now(), state.pagesUrl];
    if (old?.trainee === trainee && old.url === url) return old.json;
    const lesson = lessonAtTable(state);
    const exercise = lesson?.trainee === trainee.id ? lesson : state.classroom.exercises[trainee.id];
    const isPractising = exercise && ("drill" in exercise ? exercise.questions.length > 0 : true);
    const isSitting = sittingOf(trainee.id, sittingIn(state.classroom, lesson));
    if (old && !isStopping && (isSitting || (isPractising && now - old.at < LONGEST_WAIT_MS)))
      return old.json;
    const json = JSON.stringify(summaryOf(trainee, url));
    this.#summaries.set(trainee.id, { trainee, url, at: now, json });
    return json;
  }
}
