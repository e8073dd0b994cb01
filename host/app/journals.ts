import { existsSync } from "node:fs";
import type { Translated } from "../core/rules/translated.js";
import type { Stored } from "../core/table/records.js";
import { textOf } from "../present/i18n/problem.js";
import { threadedDisk } from "../storage/journal/disk.js";
import { journalPath, type Restored, restoreJournal } from "../storage/journal/files.js";
import { Journal } from "../storage/journal/journal.js";
import { SCHOOL_TYPES } from "../storage/journal/schools.js";
import { saveBeforeExit } from "./stopping.js";

interface Listener {
  committed(entries: readonly Stored[]): void;
  status(logging: boolean, detail?: Translated): void;
}

/** Virtual coups go to a journal of their own. A trainee's progress goes to the real one, even at a virtual table. */
export class Journals {
  readonly restored: Restored;
  readonly #folder: string;
  readonly #virtual: boolean;
  readonly #listener: Listener;
  readonly #mayWrite: Promise<void>;
  /** By whether it is virtual. The one for the coups is opened at the start, and the other when it is first written to. */
  readonly #journals = new Map<boolean, Journal>();

  constructor(folder: string, virtual: boolean, listener: Listener, mayWrite: Promise<void>) {
    this.#mayWrite = mayWrite;
    this.#folder = folder;
    this.#virtual = virtual;
    this.#listener = listener;
    const own = restoreJournal(journalPath(folder, virtual));
    const real =
      virtual && existsSync(journalPath(folder, false)) ? restoreJournal(journalPath(folder, false)) : own;
    this.restored = { ...own, classroom: real.classroom, damage: own.damage ?? real.damage };
    this.#open(virtual, own);
  }

  get isFull(): boolean {
    return [...this.#journals.values()].some((journal) => journal.isFull);
  }

  append(entries: readonly Stored[], at: number): void {
    const isVirtualPlay = ({ type }: Stored): boolean => this.#virtual && !SCHOOL_TYPES.includes(type);
    for (const virtual of [true, false]) {
      const own = entries.filter((entry) => isVirtualPlay(entry) === virtual);
      try {
        if (own.length > 0) this.#open(virtual).append(own, at);
      } catch (error) {
        queueMicrotask(() => this.#listener.status(false, textOf(error)));
      }
    }
  }

  async caughtUp(): Promise<void> {
    for (const journal of this.#journals.values()) await journal.caughtUp();
  }

  /** Resolves with what could not be written, if anything. */
  async close(): Promise<string | null> {
    let unwritten: string | null = null;
    for (const [virtual, journal] of this.#journals) {
      const { entries, results } = await saveBeforeExit(journal.close());
      if (entries > 0)
        unwritten ??= `Could not log ${results} results (${entries} records) to ${journalPath(this.#folder, virtual)}. Free some space, or check the disk`;
    }
    return unwritten;
  }

  #open(virtual: boolean, restored?: Restored): Journal {
    const open = this.#journals.get(virtual);
    if (open) return open;
    const path = journalPath(this.#folder, virtual);
    const { lastSeq, lastShoe } = restored ?? restoreJournal(path);
    const journal = new Journal(threadedDisk(path, this.#mayWrite), lastSeq, lastShoe)
      .on("committed", this.#listener.committed)
      .on("status", this.#listener.status);
    this.#journals.set(virtual, journal);
    return journal;
  }
}
