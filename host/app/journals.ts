import type { Translated } from "../core/rules/translated.js";
import type { DataFault } from "../core/table/data-fault.js";
import type { Stored } from "../core/table/records.js";
import { isRunning } from "../core/wagers/night.js";
import { textOf } from "../present/i18n/problem.js";
import { threadedDisk } from "../storage/journal/disk.js";
import { journalPath } from "../storage/journal/files.js";
import { Journal } from "../storage/journal/journal.js";
import { SCHOOL_TYPES, type SchoolReading } from "../storage/journal/schools.js";
import { openJournal, type Restored, readSchoolOf, wasEverKept } from "../storage/mending/open-journal.js";
import { saveBeforeExit } from "./stopping.js";

interface Listener {
  committed(entries: readonly Stored[]): void;
  status(logging: boolean, detail?: Translated): void;
  damaged(): void;
}

/** Virtual coups go to a journal of their own. A trainee's progress goes to the real one, even at a virtual table. */
export class Journals {
  readonly restored: Restored;
  /** It must be read to its end before `mayWrite` resolves. */
  readonly school: SchoolReading;
  readonly faults: readonly DataFault[];
  readonly #realPath: string;
  /** Where the coups go. */
  readonly #playPath: string;
  readonly #listener: Listener;
  readonly #mayWrite: Promise<void>;
  /** By path. The one for the coups is opened at the start, and the other when it is first written to. */
  readonly #journals = new Map<string, Journal>();

  constructor(folder: string, virtual: boolean, listener: Listener, mayWrite: Promise<void>) {
    this.#mayWrite = mayWrite;
    this.#realPath = journalPath(folder, false);
    this.#playPath = journalPath(folder, virtual);
    this.#listener = listener;
    this.restored = openJournal(this.#playPath);
    const real = virtual && wasEverKept(this.#realPath) ? openJournal(this.#realPath) : undefined;
    this.school = readSchoolOf(real ? this.#realPath : this.#playPath, listener.damaged);
    this.#open(this.#playPath, this.restored);
    if (real?.unlogged) this.#open(this.#realPath, real);
    const opened = real ? [real, this.restored] : [this.restored];
    this.faults = opened.flatMap(({ report, lacksRecords, night }): DataFault[] => [
      ...(lacksRecords && isRunning(night) ? [{ code: "night-damaged" as const }] : []),
      ...(report ? [{ code: "journal-damaged" as const, detail: report }] : []),
    ]);
  }

  get isFull(): boolean {
    return [...this.#journals.values()].some((journal) => journal.isFull);
  }

  append(entries: readonly Stored[], at: number): void {
    const pathOf = ({ type }: Stored): string =>
      SCHOOL_TYPES.includes(type) ? this.#realPath : this.#playPath;
    for (const path of new Set([this.#playPath, this.#realPath])) {
      const own = entries.filter((entry) => pathOf(entry) === path);
      try {
        if (own.length > 0) this.#open(path).append(own, at);
      } catch (error) {
        queueMicrotask(() => this.#listener.status(false, textOf(error)));
      }
    }
  }

  async saved(): Promise<boolean> {
    return (await Promise.all([...this.#journals.values()].map((journal) => journal.saved()))).every(Boolean);
  }

  async caughtUp(): Promise<void> {
    for (const journal of this.#journals.values()) await journal.caughtUp();
  }

  /** Resolves with what could not be written, if anything. */
  async close(): Promise<string | null> {
    let unwritten: string | null = null;
    for (const [path, journal] of this.#journals) {
      const { entries, results } = await saveBeforeExit(journal.close());
      if (entries > 0)
        unwritten ??= `Could not log ${results} results (${entries} records) to ${path}. Free some space, or check the disk`;
    }
    return unwritten;
  }

  #open(path: string, restored?: Restored): Journal {
    const open = this.#journals.get(path);
    if (open) return open;
    const { end, unlogged } = restored ?? openJournal(path);
    const journal = new Journal(threadedDisk(path, this.#mayWrite), end)
      .on("committed", this.#listener.committed)
      .on("status", this.#listener.status);
    if (unlogged) journal.append([unlogged], Date.now());
    this.#journals.set(path, journal);
    return journal;
  }
}
