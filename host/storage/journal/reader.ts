import { statSync } from "node:fs";
import type { ShoeLog } from "../../core/dealing/replay.js";
import type { Result } from "../../core/dealing/schema.js";
import { messageOf } from "../../present/error-text.js";
import { Failure } from "../errors.js";
import { STORED_ENTRY, type StoredEntry, upgradeShoe } from "../migrations.js";
import { APPLICATION_ID, FORMAT_VERSION, parseRow, type Row } from "./format.js";
import { openForReading } from "./read-only.js";
import { Database, isCorruption } from "./sqlite.js";

export class DamagedJournal extends Failure {
  constructor(
    path: string,
    readonly damage: string,
  ) {
    super(
      `${path} is damaged: ${damage}. Go back to a backup with sabot restore, or move the file away to begin a new journal.`,
    );
  }
}

export interface StoredShoe {
  readonly number: number;
  /** The records that can be read, and when each was made. */
  readonly entries: readonly StoredEntry[];
  readonly times: readonly number[];
  /** The sequence numbers of those that cannot. */
  readonly unreadable: readonly number[];
}

/** The shoe, if it can be replayed. */
export function logOf({ entries, unreadable }: StoredShoe): ShoeLog | undefined {
  const [opening] = entries;
  return opening?.type === "shoe" && unreadable.length === 0
    ? { opening, entries: upgradeShoe(entries) }
    : undefined;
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

  /** `alone` reads the file as it is, writing no index beside it: only for one that nobody has open. */
  constructor(path: string, alone = false) {
    this.#path = path;
    // SQLite would take an empty file for a new database, and delete its write-ahead log.
    if (statSync(path).size === 0) throw new DamagedJournal(path, "the file is empty");
    this.#db = this.#guarded(() => (alone ? new Database(path, "read-alone") : openForReading(path)));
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
         SELECT * FROM records WHERE type NOT IN ('night', 'ledger', 'class', 'school') AND seq >= (SELECT min(seq) FROM openings)
           AND seq < coalesce((SELECT seq FROM openings LIMIT 1 OFFSET 1), ${LAST})
         ORDER BY seq`,
        from,
      );
      const number = rows[0]?.shoe;
      if (number === undefined || number > last) return;
      const shoe = {
        number,
        entries: [] as StoredEntry[],
        times: [] as number[],
        unreadable: [] as number[],
      };
      for (const row of rows) {
        const entry = parseRow(STORED_ENTRY, row);
        if (entry) shoe.entries.push(entry);
        if (entry) shoe.times.push(row.at);
        else shoe.unreadable.push(row.seq);
      }
      yield shoe;
      from = Math.max(from, number) + 1;
    }
  }

  /** The records of these types from `seq` on, a page at a time. One type may come with empty bodies, to save memory. */
  *records(types: readonly string[], from = 0, { withoutBodyOf = "" } = {}): Generator<Row> {
    // Spelt out, since SQLite uses a partial index only for the very words that define it.
    const sql = `SELECT seq, at, shoe, type, CASE type WHEN '${withoutBodyOf}' THEN '' ELSE body END AS body
      FROM records WHERE type IN ('${types.join("', '")}') AND seq >= ? ORDER BY seq LIMIT 500`;
    for (
      let rows = this.#rows<Row>(sql, from);
      rows.length > 0;
      rows = this.#rows<Row>(sql, (rows.at(-1)?.seq ?? LAST) + 1)
    ) {
      yield* rows;
    }
  }

  /** The checkpoints of this type, from the newest. */
  *checkpointsBackwards(type: string): Generator<Row> {
    const sql = `SELECT * FROM records WHERE type = '${type}' AND seq < ? ORDER BY seq DESC LIMIT 1`;
    for (let [row] = this.#rows<Row>(sql, LAST); row; [row] = this.#rows<Row>(sql, row.seq)) yield row;
  }

  /** Reads every page of the file, which start-up does not. */
  checkFile(): void {
    const [first] = this.#rows<{ integrity_check: string }>("PRAGMA integrity_check(1)");
    if (first?.integrity_check !== "ok") throw new DamagedJournal(this.#path, String(first?.integrity_check));
    const [gap] = this.#rows<Row>(
      `SELECT * FROM records AS record
       WHERE seq > 1 AND NOT EXISTS (SELECT 1 FROM records WHERE seq = record.seq - 1) LIMIT 1`,
    );
    if (gap)
      throw new DamagedJournal(this.#path, `record ${gap.seq - 1} is missing, in or before shoe ${gap.shoe}`);
  }

  /** An id that no result has had, for when the last shoe cannot tell. This reads the whole file. */
  unusedResultId(): number {
    const [row] = this.#rows<{ id: number }>(
      `SELECT 1 + coalesce(max(CASE WHEN json_valid(body) THEN CAST(body ->> 'id' AS INTEGER) END), 0)
                + count(CASE WHEN NOT json_valid(body) THEN 1 END) AS id
       FROM records WHERE type = 'result'`,
    );
    return row?.id ?? 1;
  }

  /** Writes all that is committed to a new file. */
  copyTo(path: string): void {
    this.#db.run("VACUUM INTO ?", path);
  }

  close(): void {
    this.#db.close();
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
  // A correction is stored after later coups.
  return [...standing.values()].sort((one, other) => one.result.coup - other.result.coup);
}
