import { setTimeout as delay } from "node:timers/promises";
import type { HostedTable } from "./hosted.js";

const RETRY_MS = 1000;

/**
 * The phones whose latest change is not on disk yet. A page is answered at once, so that its next card need not
 * wait for the disk. It shows the change as pending for as long as it is listed here.
 */
export class Unsaved {
  readonly #table: HostedTable;
  readonly #changed: () => void;
  readonly #latest = new Map<string, symbol>();

  constructor(table: HostedTable, changed: () => void) {
    this.#table = table;
    this.#changed = changed;
  }

  has(key: string): boolean {
    return this.#latest.has(key);
  }

  async add(key: string): Promise<void> {
    const change = Symbol();
    const isLatest = (): boolean => this.#latest.get(key) === change;
    this.#latest.set(key, change);
    this.#changed();
    while (!(await this.#table.saved()) && isLatest()) await delay(RETRY_MS, undefined, { ref: false });
    if (isLatest()) this.#latest.delete(key);
    this.#changed();
  }
}
