import { inspect } from "node:util";
import type { Outcome } from "../core/dealing/announcements.js";
import type { PublicEvent } from "../core/table/events.js";
import type { Output } from "../core/table/output.js";
import type { View } from "../core/table/view/view.js";

/** All of a table's outputs. One that throws is logged and skipped, and is tried again at the next step. */
export class Outputs {
  readonly #outputs: readonly Output[];
  readonly #log: (message: string) => void;
  /** The last failure of each, so that one which repeats with every card is logged once. */
  readonly #failures = new Map<Output, string>();

  constructor(outputs: readonly Output[], log: (message: string) => void) {
    this.#outputs = outputs;
    this.#log = log;
  }

  start(): Promise<void> {
    return this.#waitForEach((output) => output.start?.());
  }

  /** False if any of them failed. */
  show(view: View, events: readonly PublicEvent[]): boolean {
    return this.#callEach((output) => output.show(view, events));
  }

  logged(outcome: Outcome): void {
    this.#callEach((output) => output.logged?.(outcome));
  }

  committed(): void {
    this.#callEach((output) => output.committed?.());
  }

  close(reason: "stopped" | "powering-off" = "stopped", lastCommit?: Promise<unknown>): Promise<void> {
    return this.#waitForEach((output) => output.close?.(reason, lastCommit));
  }

  #callEach(call: (output: Output) => void): boolean {
    let allWorked = true;
    for (const output of this.#outputs) {
      try {
        call(output);
      } catch (error) {
        allWorked = false;
        this.#report(output, error);
      }
    }
    return allWorked;
  }

  async #waitForEach(call: (output: Output) => void | Promise<void>): Promise<void> {
    const attempt = async (output: Output): Promise<void> => call(output);
    await Promise.all(
      this.#outputs.map((output) => attempt(output).catch((error) => this.#report(output, error))),
    );
  }

  #report(output: Output, error: unknown): void {
    if (this.#failures.get(output) === String(error)) return;
    this.#failures.set(output, String(error));
    this.#log(`The ${output.name} output failed. Dealing and logging go on. ${inspect(error)}`);
  }
}
