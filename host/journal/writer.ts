import { existsSync } from "node:fs";
import type { Row } from "./format.js";
import { Database } from "./sqlite.js";

/** The journal's one writer. Every call waits for the disk, so it runs on a thread of its own. */
export class JournalWriter {
  readonly #path: string;
  readonly #db: Database;

  constructor(path: string) {
    this.#path = path;
    this.#db = new Database(path, "write");
    this.#db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  }

  commit(rows: readonly Row[]): void {
    // Writes to a deleted file succeed, and are lost.
    if (!existsSync(this.#path)) throw new Error(`${this.#path} has been moved or deleted`);
    this.#db.transaction(() => {
      for (const { seq, at, shoe, type, body } of rows) {
        // A commit that reported a failure may have landed all the same.
        this.#db.run("INSERT OR IGNORE INTO records VALUES (?, ?, ?, ?, ?)", seq, at, shoe, type, body);
      }
    });
  }

  /** Folds the write-ahead log in, so that a copy of the one file is the whole journal. */
  close(): void {
    this.#db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
    this.#db.close();
  }
}
