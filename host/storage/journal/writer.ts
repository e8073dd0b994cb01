import { existsSync, statSync } from "node:fs";
import type { Batch } from "./backlog.js";
import { type End, endMarkPath, NO_RECORDS, readEndMark, writeEndMark } from "./end-mark.js";
import { checksumOf, INSERT, type Row, valuesOf } from "./format.js";
import { hasLog } from "./read-only.js";
import { Database } from "./sqlite.js";

/** The journal's one writer. Every call waits for the disk, so it runs on a thread of its own. */
export class JournalWriter {
  readonly #path: string;
  #reached = NO_RECORDS;
  #open: { readonly db: Database; readonly file: string } | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  commit({ rows, end }: Batch): void {
    const db = this.#database();
    // The mark must have its place on the disk before the disk is full.
    if (!existsSync(endMarkPath(this.#path))) this.noteReached(NO_RECORDS);
    db.transaction(() => {
      const last = db.rows<{ seq: number | null }>("SELECT max(seq) AS seq FROM records")[0]?.seq ?? 0;
      const [first] = rows;
      if (first && first.type !== "gap" && first.seq > last + 1)
        throw new Error(`${this.#path} has been replaced by an older copy`);
      for (const row of rows) {
        if (row.seq > last) db.run(INSERT, ...valuesOf(row));
        // A commit that reported a failure may have landed all the same.
        else if (
          db.rows("SELECT 1 FROM records WHERE seq = ? AND sum = ?", row.seq, checksumOf(row)).length === 0
        )
          throw new Error(`another table has written to ${this.#path}`);
      }
    });
    const committed = { seq: end.seq, sum: checksumOf(rows.at(-1) as Row) };
    writeEndMark(this.#path, { committed, reached: this.#reached.seq > end.seq ? this.#reached : end });
  }

  noteReached(reached: End): void {
    this.#reached = reached;
    writeEndMark(this.#path, {
      committed: readEndMark(this.#path)?.committed ?? { seq: 0, sum: 0 },
      reached,
    });
  }

  /** Moves the write-ahead log's records into the journal's own file. False if a reader or the disk prevented it. */
  emptyLog(): boolean {
    try {
      // A commit must not wait behind a slow reader.
      if (hasLog(this.#path))
        this.#database().exec("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)");
      return !hasLog(this.#path);
    } catch {
      return false;
    } finally {
      this.#open?.db.exec("PRAGMA busy_timeout = 2000");
    }
  }

  close(): void {
    this.emptyLog();
    this.#open?.db.close();
  }

  /** Writes to a deleted file succeed and are lost, so the name must still lead to the open file. */
  #database(): Database {
    const stats = statSync(this.#path, { throwIfNoEntry: false });
    if (!stats) throw new Error(`${this.#path} has been moved or deleted`);
    const file = `${stats.dev}:${stats.ino}`;
    if (this.#open?.file !== file) {
      this.#open?.db.close();
      this.#open = undefined;
      const db = new Database(this.#path, "write");
      db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA wal_autocheckpoint = 100");
      this.#open = { db, file };
    }
    return this.#open.db;
  }
}
