import { isOutcome } from "../core/dealing/announcements.js";
import { type Effect, isEffect, isPublicEvent, type Reply, refusalIn } from "../core/table/events.js";
import type { Input } from "../core/table/inputs.js";
import { isStored, type Stored } from "../core/table/records.js";
import { type TableSetup, USUAL_SETUP } from "../core/table/setup.js";
import type { Step, TableState } from "../core/table/state.js";
import { step } from "../core/table/step.js";
import { timeoutsOf } from "../core/table/timeouts.js";
import { viewOf } from "../core/table/view/view-of.js";
import type { Time } from "../core/training/time.js";
import { readClocks } from "../storage/clock.js";
import type { Outputs } from "./outputs.js";

export interface LoopOptions {
  readonly outputs: Outputs;
  readonly setup?: TableSetup;
  /** Takes each step's entries, and calls `logged` when they are on disk. Without it, nothing is stored. */
  store?(entries: readonly Stored[]): void;
  perform?(effect: Effect): void;
  /** Is told of each input that was not refused, and keeps the time. */
  readonly recorder?: { input(input: Input, before: TableState, after: Step): void; now(): Time } | undefined;
  /** For a replay, whose timeouts are among its inputs. */
  readonly withoutTimers?: boolean;
}

/** Gives each input to the core, and hands on what comes of it. Nothing here waits for anything. */
export class Loop {
  #state: TableState;
  readonly #options: LoopOptions;
  readonly #setup: TableSetup;
  readonly #timers = new Map<string, { readonly subject: unknown; readonly handle: NodeJS.Timeout }>();
  #stopped = false;

  constructor(first: Step, options: LoopOptions) {
    this.#state = first.state;
    this.#options = options;
    this.#setup = options.setup ?? USUAL_SETUP;
    this.#apply(first);
  }

  get state(): TableState {
    return this.#state;
  }

  readonly send = (input: Input): Reply => this.sendAt(input, this.#options.recorder?.now() ?? readClocks());

  /** For a replay, whose inputs have the times that they were recorded at. */
  sendAt(input: Input, now: Time): Reply {
    // The journal's last commits come after the stop, and one that fails must still be reported.
    if (this.#stopped && input.type !== "journal") return { refusal: undefined, shown: true };
    const next = step(this.#state, input, { ...this.#setup, now });
    const refusal = refusalIn(next.events);
    if (!refusal) this.#options.recorder?.input(input, this.#state, next);
    return { refusal, shown: this.#apply(next) };
  }

  logged(entries: readonly Stored[]): void {
    for (const outcome of entries.filter(isOutcome)) this.#options.outputs.logged(outcome);
    this.#options.outputs.committed();
  }

  stop(): void {
    this.#stopped = true;
    for (const { handle } of this.#timers.values()) clearTimeout(handle);
  }

  /** The journal comes first, so that nothing an output does can cost it a move. False if an output failed. */
  #apply({ state, events }: Step): boolean {
    const { outputs, store, perform, withoutTimers } = this.#options;
    this.#state = state;
    const entries = events.filter(isStored);
    if (entries.length > 0) store?.(entries);
    const shown = outputs.show(viewOf(state), events.filter(isPublicEvent));
    if (!store) this.logged(entries);
    for (const effect of events.filter(isEffect)) perform?.(effect);
    if (!this.#stopped && !withoutTimers) this.#setTimers();
    return shown;
  }

  #setTimers(): void {
    const timeouts = timeoutsOf(this.#state, this.#setup);
    for (const [name, { subject, handle }] of this.#timers) {
      if (timeouts.get(name)?.subject === subject) continue;
      clearTimeout(handle);
      this.#timers.delete(name);
    }
    for (const [name, { seconds, subject, input }] of timeouts) {
      if (this.#timers.has(name)) continue;
      this.#timers.set(name, { subject, handle: setTimeout(this.send, seconds * 1000, input) });
    }
  }
}
