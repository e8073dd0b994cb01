import { statSync } from "node:fs";
import type { Entry, Result } from "../dealing/announcements.js";
import type { ShoeLog } from "../dealing/replay.js";
import { Failure, messageOf } from "../files/errors.js";
import { APPLICATION_ID, FORMAT_VERSION, parseEntry, type Row } from "./format.js";
import { Database, isCorruption } from "./sqlite.js";

export class DamagedJournal extends Failure {
  constructor(
    path: string,
    readonly damage: string,
  ) {
    super(`${path} is damaged: ${damage}. Put a copy of it back, or move it away to begin a new journal.`);
  }
}

export interface StoredShoe extends ShoeLog {
  /** When each of the entries was made. */
  readonly times: readonly number[];
}

export interface TimedResult {
  readonly result: Result;
  readonly at: number;
}

const LAST = Number.MAX_SAFE_INTEGER;

/** Reads a journal without changing it, a shoe at a time, also while a table writes to it. */
export class JournalReader {
  readonly #path: string;
  readonly #db: Database;

  constructor(path: string) {
    this.#path = path;
    // SQLite would take an empty file for a new database, and delete its write-ahead log.
    if (statSync(path).size === 0) throw new DamagedJournal(path, "the file is empty");
    this.#db = this.#guarded(() => new Database(path, "read"));
    const version = this.#pragma("user_version");
    if (this.#pragma("application_id") !== APPLICATION_ID)
      throw new DamagedJournal(path, "it is not a Sabot journal");
    if (version > FORMAT_VERSION) {
      throw new Failure(
        `${path} was written by a newer Sabot (format ${version}; this one reads up to ${FORMAT_VERSION}) and is left untouched. Upgrade Sabot, or choose another folder with --data.`,
      );
    }
  }

  lastSeq(): number {
    return this.#rows<{ seq: number | null }>("SELECT max(seq) AS seq FROM records")[0]?.seq ?? 0;
  }

  /** The highest shoe number, or 0. */
  lastShoe(): number {
    return (
      this.#rows<{ shoe: number | null }>("SELECT max(shoe) AS shoe FROM records WHERE type = 'shoe'")[0]
        ?.shoe ?? 0
    );
  }

  /** The shoes numbered `first` to `last`. Each is read in one statement, so it is never half a commit. */
  *shoes(first = 1, last = LAST): Generator<StoredShoe> {
    for (let from = first; from <= last; ) {
      const rows = this.#rows<Row>(
        `WITH openings AS (SELECT seq FROM records WHERE type = 'shoe' AND shoe >= ?1 ORDER BY shoe LIMIT 2)
         SELECT * FROM records
         WHERE seq >= (SELECT min(seq) FROM openings)
           AND seq < coalesce((SELECT seq FROM openings LIMIT 1 OFFSET 1), ${LAST})
         ORDER BY seq`,
        from,
      );
      const entries = rows.map((row) => this.#entry(row));
      const opening = entries[0];
      if (opening?.type !== "shoe" || opening.shoe > last) return;
      yield { opening, entries, times: rows.map((row) => row.at) };
      from = Math.max(from, opening.shoe) + 1;
    }
  }

  /** Reads every page of the file, which start-up does not. */
  checkFile(): void {
    const [first] = this.#rows<{ integrity_check: string }>("PRAGMA integrity_check(1)");
    if (first?.integrity_check !== "ok") throw new DamagedJournal(this.#path, String(first?.integrity_check));
    const [stray] = this.#rows<Row>(
      `SELECT * FROM records AS record WHERE NOT EXISTS
         (SELECT 1 FROM records WHERE type = 'shoe' AND shoe = record.shoe AND seq <= record.seq) LIMIT 1`,
    );
    if (stray) throw new DamagedJournal(this.#path, `the record that opens shoe ${stray.shoe} is missing`);
  }

  close(): void {
    this.#db.close();
  }

  #entry(row: Row): Entry {
    const entry = parseEntry(row);
    if (!entry)
      throw new DamagedJournal(this.#path, `record ${row.seq}, in shoe ${row.shoe}, cannot be read`);
    return entry;
  }

  #pragma(name: string): number {
    return this.#rows<Record<string, number>>(`PRAGMA ${name}`)[0]?.[name] ?? 0;
  }

  #rows<Shape>(sql: string, ...values: number[]): Shape[] {
    return this.#guarded(() => this.#db.rows<Shape>(sql, ...values));
  }

  #guarded<Value>(read: () => Value): Value {
    try {
      return read();
    } catch (error) {
      if (isCorruption(error)) throw new DamagedJournal(this.#path, messageOf(error));
      throw new Failure(
        `Cannot read ${this.#path}: ${messageOf(error)}. Check the disk, and the folder's owner and permissions.`,
      );
    }
  }
}

/** The shoe's results that no repair took back, as they were announced. */
export function standingResults({ entries, times }: StoredShoe): TimedResult[] {
  const standing = new Map<number, TimedResult>();
  entries.forEach((entry, index) => {
    if (entry.type === "result") standing.set(entry.id, { result: entry, at: times[index] ?? 0 });
    if (entry.type === "retracted") standing.delete(entry.id);
  });
  return [...standing.values()];
}
