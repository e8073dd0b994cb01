import { isOutcome } from "../core/dealing/announcements.js";
import type { Input } from "../core/table/inputs.js";
import type { Output } from "../core/table/output.js";
import { isStored, type Stored } from "../core/table/records.js";
import type { Step, TableEvent, TableState } from "../core/table/state.js";
import { step } from "../core/table/step.js";
import { timeoutsOf } from "../core/table/timeouts.js";
import { viewOf } from "../core/table/view.js";
import { localClock } from "../storage/clock.js";

export interface LoopOptions {
  readonly outputs: readonly Output[];
  /** Takes each step's entries. Whoever stores them calls `logged` afterwards. Without it, nothing is stored. */
  record?(entries: readonly Stored[]): void;
  heard?(input: Input): void;
  /** Run no timers. */
  readonly timeless?: boolean;
}

/** Inputs in, views out. Nothing here waits for anything. */
export class Loop {
  #state: TableState;
  readonly #options: LoopOptions;
  readonly #timers = new Map<string, { readonly subject: unknown; readonly handle: NodeJS.Timeout }>();
  #stopped = false;

  constructor(first: Step, options: LoopOptions) {
    this.#state = first.state;
    this.#options = options;
    this.#apply(first);
  }

  get state(): TableState {
    return this.#state;
  }

  /** Gives what came of the input, for a caller that has someone to answer. */
  readonly send = (input: Input): readonly TableEvent[] => {
    // The journal's last commits come after the stop, and one that fails must still be told.
    if (this.#stopped && input.type !== "journal") return [];
    const next = step(this.#state, input, localClock());
    if (next.events[0]?.type !== "refused") this.#options.heard?.(input);
    this.#apply(next);
    return next.events;
  };

  logged(entries: readonly Stored[]): void {
    for (const outcome of entries.filter(isOutcome)) {
      for (const output of this.#options.outputs) output.logged?.(outcome);
    }
  }

  stop(): void {
    this.#stopped = true;
    for (const { handle } of this.#timers.values()) clearTimeout(handle);
  }

  #apply({ state, events }: Step): void {
    this.#state = state;
    const view = viewOf(state);
    for (const output of this.#options.outputs) output.show(view, events);
    const entries = events.filter(isStored);
    if (!this.#options.record) this.logged(entries);
    else if (entries.length > 0) this.#options.record(entries);
    if (!this.#stopped && !this.#options.timeless) this.#setTimers();
  }

  #setTimers(): void {
    const timeouts = timeoutsOf(this.#state);
    for (const [name, { subject, handle }] of this.#timers) {
      if (timeouts.get(name)?.subject === subject) continue;
      clearTimeout(handle);
      this.#timers.delete(name);
    }
    for (const [name, { seconds, subject, input }] of timeouts) {
      if (!this.#timers.has(name))
        this.#timers.set(name, { subject, handle: setTimeout(this.send, seconds * 1000, input) });
    }
  }
}
