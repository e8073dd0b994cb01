import { statSync } from "node:fs";
import { FORMAT_VERSION, type Row } from "./format.js";
import { Database } from "./sqlite.js";

/** The journal's one writer. Every call waits for the disk, so it runs on a thread of its own. */
export class JournalWriter {
  readonly #path: string;
  #open: { readonly db: Database; readonly file: string } | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  commit(rows: readonly Row[]): void {
    const db = this.#database();
    db.transaction(() => {
      const last = db.rows<{ seq: number | null }>("SELECT max(seq) AS seq FROM records")[0]?.seq ?? 0;
      if ((rows[0]?.seq ?? 0) > last + 1) throw new Error(`${this.#path} has been replaced by an older copy`);
      // Every record of format 1 is also one of format 2, so the number is all that a migration changes.
      const [stored] = db.rows<{ user_version: number }>("PRAGMA user_version");
      if (stored?.user_version !== FORMAT_VERSION) db.exec(`PRAGMA user_version = ${FORMAT_VERSION}`);
      for (const { seq, at, shoe, type, body } of rows) {
        if (seq > last) db.run("INSERT INTO records VALUES (?, ?, ?, ?, ?)", seq, at, shoe, type, body);
        // A commit that reported a failure may have landed all the same.
        else if (
          db.rows("SELECT 1 FROM records WHERE seq = ? AND at = ? AND body = ?", seq, at, body).length === 0
        ) {
          throw new Error(`another table has written to ${this.#path}`);
        }
      }
    });
  }

  /** Folds the write-ahead log in, so that a copy of the one file is the whole journal. */
  close(): void {
    this.#open?.db.exec("PRAGMA wal_checkpoint(TRUNCATE)");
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
      db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
      this.#open = { db, file };
    }
    return this.#open.db;
  }
}
