import { type Entry, isEntry, isOutcome } from "../dealing/announcements.js";
import type { Output } from "../table/output.js";
import type { Input, Step, TableState, Timer } from "../table/state.js";
import { step } from "../table/step.js";
import { waitsOf } from "../table/timers.js";
import { viewOf } from "../table/view.js";

/** Inputs in, views out. Nothing here waits for anything. */
export class Loop {
  #state: TableState;
  readonly #outputs: readonly Output[];
  readonly #record: (entries: readonly Entry[]) => void;
  readonly #timers = new Map<Timer, { readonly subject: unknown; readonly handle: NodeJS.Timeout }>();
  #stopped = false;

  /** `record` takes each step's entries. Whoever stores them calls `logged` afterwards. */
  constructor(first: Step, outputs: readonly Output[], record: (entries: readonly Entry[]) => void) {
    this.#state = first.state;
    this.#outputs = outputs;
    this.#record = record;
    this.#apply(first);
  }

  get state(): TableState {
    return this.#state;
  }

  readonly send = (input: Input): void => {
    if (!this.#stopped) this.#apply(step(this.#state, input));
  };

  logged(entries: readonly Entry[]): void {
    for (const outcome of entries.filter(isOutcome)) {
      for (const output of this.#outputs) output.logged?.(outcome);
    }
  }

  stop(): void {
    this.#stopped = true;
    for (const { handle } of this.#timers.values()) clearTimeout(handle);
  }

  #apply({ state, events }: Step): void {
    this.#state = state;
    const view = viewOf(state);
    for (const output of this.#outputs) output.show(view, events);
    const entries = events.filter(isEntry);
    if (entries.length > 0) this.#record(entries);
    if (!this.#stopped) this.#setTimers();
  }

  #setTimers(): void {
    const waits = waitsOf(this.#state);
    for (const timer of Object.keys(waits) as Timer[]) {
      const [wait, running] = [waits[timer], this.#timers.get(timer)];
      if (wait?.subject === running?.subject) continue;
      clearTimeout(running?.handle);
      this.#timers.delete(timer);
      if (!wait) continue;
      const handle = setTimeout(this.send, wait.seconds * 1000, { type: "timeout", timer });
      this.#timers.set(timer, { subject: wait.subject, handle });
    }
  }
}
