import { existsSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { Stored } from "../../core/table/records.js";
import { Failure } from "../errors.js";
import { type EndMark, endAfter, NO_RECORDS } from "../journal/end-mark.js";
import { cannotWrite } from "../journal/files.js";
import { formatEntry, INSERT, type Row, SCHEMA, valuesOf } from "../journal/format.js";
import { JournalReader } from "../journal/reader.js";
import { Database } from "../journal/sqlite.js";

/** A journal that is being built, and can be read meanwhile. It is synced only when it is moved into place. */
export class Draft extends JournalReader {
  readonly #db: Database;

  constructor(path: string, mode = 0o666) {
    rmSync(path, { force: true });
    // The mode is set as the file is made, because a FAT stick refuses to change it.
    writeFileSync(path, "", { mode });
    const db = new Database(path, "write");
    db.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; ${SCHEMA}`);
    super(path, true, db);
    this.#db = db;
  }

  /** Gives what the generator returns. */
  addAll<Ending>(rows: Iterator<Row, Ending>): Ending {
    this.#db.exec("BEGIN");
    let next = rows.next();
    for (; !next.done; next = rows.next()) this.#db.run(INSERT, ...valuesOf(next.value));
    this.#db.exec("COMMIT");
    return next.value;
  }

  /** It gets the time of the record before it, so that two copies get the same. A gap has the last of the numbers that it stands for. */
  addAfter(before: number, entry: Stored): void {
    const { at = 0, shoe = 0 } = this.rowAt(before) ?? {};
    const { seq } = endAfter({ ...NO_RECORDS, seq: before }, entry);
    this.#db.run(INSERT, ...valuesOf({ seq, at, shoe, ...formatEntry(entry) }));
  }

  describe(): { mark: EndMark; results: number } {
    const reached = this.endAt();
    const committed = { seq: reached.seq, sum: this.checksumAt(reached.seq) ?? 0 };
    const [counted] = this.#db.rows<{ results: number }>(
      "SELECT count(*) AS results FROM records WHERE type = 'result'",
    );
    return { mark: { committed, reached }, results: counted?.results ?? 0 };
  }
}

/** A journal is built under another name, so that a half-made one never has its own. */
export function withDraft<Value>(path: string, build: (draft: string) => Value): Value {
  const draft = `${path}.new`;
  try {
    return build(draft);
  } catch (error) {
    throw error instanceof Failure ? error : cannotWrite(dirname(path), error);
  } finally {
    for (const suffix of ["", "-wal", "-shm"]) if (existsSync(draft + suffix)) rmSync(draft + suffix);
  }
}
