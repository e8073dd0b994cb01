import { statSync } from "node:fs";
import type { z } from "zod";
import type { ShoeLog } from "../../core/dealing/replay.js";
import type { Result } from "../../core/dealing/schema.js";
import { messageOf } from "../../present/error-text.js";
import { Failure } from "../errors.js";
import { STORED_ENTRY, type StoredEntry, upgradeShoe } from "../migrations.js";
import { type End, type EndMark, endAfter, NO_RECORDS, readEndMark } from "./end-mark.js";
import {
  APPLICATION_ID,
  checksumOf,
  FORMAT_VERSION,
  isIntact,
  parseRow,
  type Row,
  sha256Of,
} from "./format.js";
import { openForReading } from "./read-only.js";
import { type Database, isCorruption } from "./sqlite.js";

export class DamagedJournal extends Failure {
  constructor(
    path: string,
    readonly damage: string,
  ) {
    super(`${path} is damaged: ${damage}. Start the table, or restart it, and it mends what it can.`);
  }
}

export interface StoredShoe {
  readonly number: number;
  /** The records that can be read, and when each was made. */
  readonly entries: readonly StoredEntry[];
  readonly times: readonly number[];
  /** What is wrong with the others, if anything is. */
  readonly damage: string | undefined;
}

/** The shoe, if it can be replayed. */
export function logOf({ entries, damage }: StoredShoe): ShoeLog | undefined {
  const [opening] = entries;
  return opening?.type === "shoe" && !damage && !entries.some(({ type }) => type === "gap")
    ? { opening, entries: upgradeShoe(entries) }
    : undefined;
}

export interface TimedResult {
  readonly result: Result;
  readonly at: number;
}

const LAST = Number.MAX_SAFE_INTEGER;

/** The records that say how far the dealing has come. */
export const POSITION_TYPES = ["shoe", "result", "gap"];
const OF_A_SHOE = "type NOT IN ('night', 'ledger', 'summary', 'class', 'school')";

type RawRow = Omit<Row, "type" | "body"> & {
  readonly typeBytes: ArrayBuffer | null;
  readonly body: ArrayBuffer | null;
};

const decoder = new TextDecoder();

/** Reads a journal without changing it, a shoe at a time, also while a table writes to it. */
export class JournalReader {
  readonly format: number;
  /** It is read first, since a running table writes it after the records. */
  readonly mark: EndMark | undefined;
  readonly #path: string;
  readonly #db: Database;

  /** `isIdle` says that no table writes to it. `db` is for a file that is open already. */
  constructor(path: string, isIdle = false, db?: Database) {
    this.#path = path;
    this.mark = readEndMark(path);
    // SQLite would take an empty file for a new database, and delete its write-ahead log.
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (!size) throw new DamagedJournal(path, size === 0 ? "the file is empty" : "the file is gone");
    this.#db = db ?? this.#guarded(() => openForReading(path, isIdle));
    this.format = this.#number("PRAGMA user_version");
    if (this.#number("PRAGMA application_id") !== APPLICATION_ID)
      throw new DamagedJournal(path, "it is not a Sabot journal");
    if (this.format > FORMAT_VERSION) {
      throw new Failure(
        `${path} was written by a newer Sabot (format ${this.format}; this one reads up to ${FORMAT_VERSION}) and is left untouched. Upgrade Sabot, or choose another folder with --data.`,
      );
    }
  }

  lastSeq(): number {
    return this.#number("SELECT max(seq) FROM records");
  }

  /** Throws if the journal ends before its mark says that it should. */
  checkEnd(): void {
    const missing = (this.mark?.committed.seq ?? 0) - this.lastSeq();
    if (missing > 0) throw new DamagedJournal(this.#path, `its last ${missing} records are missing`);
  }

  /** The number of the shoe that the last record belongs to, or 0. */
  lastShoe(): number {
    return this.lastRow()?.shoe ?? 0;
  }

  /** The last record that has this number or a lower one, of any type or of these. */
  lastRow(upTo = LAST, types: readonly string[] | "all" = "all"): Row | undefined {
    return this.#select(`${ofTypes(types)} AND seq <= ? ORDER BY seq DESC LIMIT 1`, [upTo])[0];
  }

  rowAt(seq: number): Row | undefined {
    return this.#select("seq = ?", [seq])[0];
  }

  checksumAt(seq: number): number | undefined {
    const row = this.rowAt(seq);
    return row && checksumOf(row);
  }

  /** How far the dealing had come by this record, or by the last. */
  endAt(seq = this.lastSeq()): End {
    const row = this.lastRow(seq, POSITION_TYPES);
    const entry = row && this.parse(STORED_ENTRY, row);
    const shoe = this.lastRow(seq)?.shoe ?? 0;
    const end = entry && !("isOld" in entry) ? endAfter(NO_RECORDS, entry) : NO_RECORDS;
    return { ...end, ...(shoe > end.shoe && { shoe, coup: 0 }), seq };
  }

  /** Throws if the record is damaged. */
  parse<Value>(schema: z.ZodType<Value>, row: Row): Value {
    return parseRow(schema, row) ?? this.refuse(row);
  }

  refuse(row: Row): never {
    throw new DamagedJournal(this.#path, describeUnreadable(row));
  }

  /** The shoes numbered `first` to `last`. Each is read in one statement, so it is never half a commit. */
  *shoes(first = 1, last = LAST, { ignoresSums = false } = {}): Generator<StoredShoe> {
    for (let number = first; number <= Math.min(last, this.lastShoe()); number++) {
      const [{ low, high } = { low: 1, high: 0 }] = this.#rows<{ low: number; high: number }>(
        `SELECT coalesce((SELECT seq FROM records WHERE type = 'shoe' AND shoe <= ?1 ORDER BY shoe DESC LIMIT 1), 1) AS low,
       coalesce((SELECT seq - 1 FROM records WHERE type = 'shoe' AND shoe > ?1 ORDER BY shoe LIMIT 1), (SELECT max(seq) FROM records)) AS high`,
        number,
      );
      const [entries, times]: [StoredEntry[], number[]] = [[], []];
      let damage: string | undefined;
      let inGaps = 0;
      for (const row of this.#select(`${OF_A_SHOE} AND seq BETWEEN ? AND ? ORDER BY seq`, [low, high])) {
        const entry = parseRow(STORED_ENTRY, ignoresSums ? { ...row, sum: null } : row);
        if (!entry) damage ??= describeUnreadable(row);
        if (entry?.type === "gap") inGaps += entry.records - 1;
        // A shoe that has lost its opening lies among the records of the one before.
        if (!entry || row.shoe !== number) continue;
        entries.push(entry);
        times.push(row.at);
      }
      const found = this.#number("SELECT count(*) FROM records WHERE seq BETWEEN ? AND ?", low, high);
      if (found + inGaps <= high - low) damage ??= `a record of shoe ${number} is missing`;
      if (entries.length > 0 || damage) yield { number, entries, times, damage };
    }
  }

  /** The records from `seq` on, a page at a time: all, or those of these types. One type may come with empty bodies, to save memory. */
  *records(
    types: readonly string[] | "all",
    from = 0,
    { withoutBodyOf = "", pageSize = 500 } = {},
  ): Generator<Row> {
    const condition = `${ofTypes(types)} AND seq >= ? ORDER BY seq LIMIT ${pageSize}`;
    for (let next = from; ; ) {
      const rows = this.#select(condition, [next], `CASE type WHEN '${withoutBodyOf}' THEN '' ELSE body END`);
      const last = rows.at(-1);
      if (!last) return;
      yield* rows;
      if (last.seq < next) this.refuse(last);
      next = last.seq + 1;
    }
  }

  /** The runs of sequence numbers that no record has, or stands for. */
  missingRuns(): { first: number; last: number }[] {
    return this.#rows(
      `SELECT before + 1 AS first, seq - size AS last FROM (
       SELECT seq, lag(seq, 1, 0) OVER (ORDER BY seq) AS before, CASE type WHEN 'gap' THEN body ->> 'records' ELSE 1 END AS size FROM records
     ) WHERE seq - size > before`,
    );
  }

  /** Reads every page of the file, and checks every record against its checksum. */
  checkFile(): void {
    if (this.#rows("SELECT 1 FROM pragma_integrity_check(1) WHERE integrity_check <> 'ok'").length > 0)
      throw new DamagedJournal(this.#path, "a page of the file is wrong");
    for (const row of this.records("all")) if (!isIntact(row)) this.refuse(row);
    const [run] = this.missingRuns();
    if (run) throw new DamagedJournal(this.#path, `record ${run.first} is missing`);
  }

  /** The files that a backup holds, by name. One that has changed since is null. */
  files(): Record<string, string | null> {
    const columns = this.#number("SELECT count(*) FROM pragma_table_info('files')");
    if (!columns) return {};
    // The first release's backups have no checksums.
    const rows = this.#rows<Record<"name" | "text" | "hash", ArrayBuffer | null>>(
      `SELECT CAST(name AS BLOB) AS name, CAST(text AS BLOB) AS text, CAST(${columns > 2 ? "sha256" : "NULL"} AS BLOB) AS hash FROM files`,
    );
    return Object.fromEntries(
      rows.map(({ name, text, hash }) => [
        textIn(name),
        !hash || textIn(hash) === sha256Of(textIn(text)) ? textIn(text) : null,
      ]),
    );
  }

  close(): void {
    this.#db.close();
  }

  /** Text is read as bytes, because the driver aborts the process on text that is not UTF-8. */
  #select(condition: string, values: number[] = [], body = "body"): Row[] {
    const rows = this.#rows<RawRow>(
      `SELECT seq, at + 0 AS at, shoe + 0 AS shoe, CAST(type AS BLOB) AS typeBytes, CAST(${body} AS BLOB) AS body,
     ${this.format < 4 ? "NULL" : "sum + 0"} AS sum FROM records WHERE ${condition}`,
      ...values,
    );
    return rows.map(({ seq, at, shoe, typeBytes, body, sum }) => ({
      seq,
      at,
      shoe,
      type: textIn(typeBytes),
      body: textIn(body),
      sum,
    }));
  }

  /** The answer to a query for one number, or 0. */
  #number(sql: string, ...values: number[]): number {
    const [row = {}] = this.#rows<Record<string, number | null>>(sql, ...values);
    return Object.values(row)[0] ?? 0;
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

/** Spelt out, since SQLite uses a partial index only for the very words that define it. */
function ofTypes(types: readonly string[] | "all"): string {
  if (types === "all") return "1";
  return types.length === 1 ? `type = '${types[0]}'` : `type IN ('${types.join("', '")}')`;
}

function textIn(bytes: ArrayBuffer | null): string {
  return bytes ? decoder.decode(bytes) : "";
}

function describeUnreadable({ seq, shoe }: Row): string {
  return `record ${seq}, in shoe ${shoe}, cannot be read`;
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

export function readJournal<Value>(
  path: string,
  isIdle: boolean,
  look: (journal: JournalReader) => Value,
): Value {
  const journal = new JournalReader(path, isIdle);
  try {
    return look(journal);
  } finally {
    journal.close();
  }
}
