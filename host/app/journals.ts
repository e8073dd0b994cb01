import type { Translated } from "../core/rules/translated.js";
import type { DataFault } from "../core/table/data-fault.js";
import type { Stored } from "../core/table/records.js";
import { isRunning } from "../core/wagers/night.js";
import { textOf } from "../present/i18n/problem.js";
import { backupFolder, backupsIn } from "../storage/backups/holding.js";
import { threadedDisk } from "../storage/journal/disk.js";
import { hasJournal, journalPath } from "../storage/journal/files.js";
import { Journal } from "../storage/journal/journal.js";
import type { SchoolReading } from "../storage/journal/schools.js";
import { SCHOOL_TYPES } from "../storage/journal/schools.js";
import type { Restored } from "../storage/mending/open-journal.js";
import { openJournal, readSchoolOf } from "../storage/mending/open-journal.js";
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
    const own = this.#read(virtual);
    const hasReal = (): boolean =>
      hasJournal(journalPath(folder, false)) || backupsIn(backupFolder(folder)).length > 0;
    const real = virtual && hasReal() ? this.#read(false) : own;
    this.restored = own;
    const isOnlyVirtual = virtual && real === own;
    this.school = readSchoolOf(
      journalPath(folder, isOnlyVirtual),
      () => this.#backups(isOnlyVirtual),
      listener.damaged,
    );
    this.#open(virtual, own);
    if (real !== own && real.unlogged) this.#open(false, real);
    this.faults = [...new Set([real, own])].flatMap(({ report, lacksRecords, night }): DataFault[] => [
      ...(lacksRecords && isRunning(night) ? [{ code: "night-damaged" as const }] : []),
      ...(report ? [{ code: "journal-damaged" as const, detail: report }] : []),
    ]);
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

  async saved(): Promise<boolean> {
    return (await Promise.all([...this.#journals.values()].map((journal) => journal.saved()))).every(Boolean);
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

  #backups(virtual: boolean): string[] {
    return virtual ? [] : backupsIn(backupFolder(this.#folder)).map(({ path }) => path);
  }

  #read(virtual: boolean): Restored {
    return openJournal(journalPath(this.#folder, virtual), () => this.#backups(virtual));
  }

  #open(virtual: boolean, restored?: Restored): Journal {
    const open = this.#journals.get(virtual);
    if (open) return open;
    const path = journalPath(this.#folder, virtual);
    const { end, unlogged } = restored ?? this.#read(virtual);
    const journal = new Journal(threadedDisk(path, this.#mayWrite), end)
      .on("committed", this.#listener.committed)
      .on("status", this.#listener.status);
    if (unlogged) journal.append([unlogged], Date.now());
    this.#journals.set(virtual, journal);
    return journal;
  }
}
