import { statSync } from "node:fs";
import type { z } from "zod";
import type { ShoeLog } from "../../core/dealing/replay.js";
import type { Result } from "../../core/dealing/schema.js";
import { messageOf } from "../../present/error-text.js";
import { Failure } from "../errors.js";
import { STORED_ENTRY, type StoredEntry, upgradeShoe } from "../migrations.js";
import type { End, EndMark } from "./end-mark.js";
import { endAfter, NO_RECORDS, readEndMark } from "./end-mark.js";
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
import { Database, isCorruption } from "./sqlite.js";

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

const NOT_OF_A_SHOE = "type IN ('night', 'ledger', 'summary', 'class', 'school')";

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

  /** `alone` reads the file as it is, writing no index beside it: only for one that nobody has open. */
  constructor(path: string, alone = false) {
    this.#path = path;
    this.mark = readEndMark(path);
    // SQLite would take an empty file for a new database, and delete its write-ahead log.
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (!size) throw new DamagedJournal(path, size === 0 ? "the file is empty" : "the file is gone");
    this.#db = this.#guarded(() => (alone ? new Database(path, "read-alone") : openForReading(path)));
    const version = this.#pragma("user_version");
    this.format = version;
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

  /** Throws if the journal ends before its mark says that it should. */
  checkEnd(): void {
    const missing = (this.mark?.committed.seq ?? 0) - this.lastSeq();
    if (missing > 0) throw new DamagedJournal(this.#path, `its last ${missing} records are missing`);
  }

  /** The number of the shoe that the last record belongs to, or 0. */
  lastShoe(): number {
    return this.#select("1 ORDER BY seq DESC LIMIT 1")[0]?.shoe ?? 0;
  }

  /** How far the dealing had come by this record. */
  endAt(seq: number): End {
    const [row] = this.#select("type IN ('shoe', 'result', 'gap') AND seq <= ? ORDER BY seq DESC LIMIT 1", [
      seq,
    ]);
    const entry = row && this.parse(STORED_ENTRY, row);
    const [{ shoe = 0 } = {}] = this.#select("seq <= ? ORDER BY seq DESC LIMIT 1", [seq]);
    const end = entry && !("isOld" in entry) ? endAfter(NO_RECORDS, entry) : NO_RECORDS;
    return { ...end, ...(shoe > end.shoe && { shoe, coup: 0 }), seq };
  }

  checksumAt(seq: number): number | undefined {
    return this.#select("seq = ?", [seq]).map(checksumOf)[0];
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
      for (const row of this.#select(`NOT ${NOT_OF_A_SHOE} AND seq BETWEEN ? AND ? ORDER BY seq`, [
        low,
        high,
      ])) {
        const entry = parseRow(STORED_ENTRY, ignoresSums ? { ...row, sum: null } : row);
        if (!entry) damage ??= describeUnreadable(row);
        if (entry?.type === "gap") inGaps += entry.records - 1;
        // A shoe that has lost its opening lies among the records of the one before.
        if (!entry || row.shoe !== number) continue;
        entries.push(entry);
        times.push(row.at);
      }
      const [found] = this.#rows<{ count: number }>(
        "SELECT count(*) AS count FROM records WHERE seq BETWEEN ? AND ?",
        low,
        high,
      );
      if ((found?.count ?? 0) + inGaps <= high - low) damage ??= `a record of shoe ${number} is missing`;
      if (entries.length > 0 || damage) yield { number, entries, times, damage };
    }
  }

  /** The records from `seq` on, a page at a time: all, or those of these types. One type may come with empty bodies, to save memory. */
  *records(
    types: readonly string[] | "all",
    from = 0,
    { withoutBodyOf = "", pageSize = 500 } = {},
  ): Generator<Row> {
    // Spelt out, since SQLite uses a partial index only for the very words that define it.
    const ofTypes = (names: readonly string[]): string =>
      names.length === 1 ? `type = '${names[0]}'` : `type IN ('${names.join("', '")}')`;
    const condition = `${types === "all" ? 1 : ofTypes(types)} AND seq >= ? ORDER BY seq LIMIT ${pageSize}`;
    for (let next = from; ; ) {
      const rows = this.#select(condition, [next], `CASE type WHEN '${withoutBodyOf}' THEN '' ELSE body END`);
      if (rows.length === 0) return;
      yield* rows;
      const last = rows.at(-1) as Row;
      if (last.seq < next) this.refuse(last);
      next = last.seq + 1;
    }
  }

  /** The checkpoints of this type that come before `seq`, from the newest. */
  *checkpointsBackwards(type: string, seq = LAST): Generator<Row> {
    const condition = `type = '${type}' AND seq < ? ORDER BY seq DESC LIMIT 1`;
    for (let [row] = this.#select(condition, [seq]); row; [row] = this.#select(condition, [row.seq]))
      yield row;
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
    const columns = this.#rows<{ count: number }>(
      "SELECT count(*) AS count FROM pragma_table_info('files')",
    )[0]?.count;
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
  alone: boolean,
  look: (journal: JournalReader) => Value,
): Value {
  const journal = new JournalReader(path, alone);
  try {
    return look(journal);
  } finally {
    journal.close();
  }
}
