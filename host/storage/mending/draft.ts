import { rmSync, writeFileSync } from "node:fs";
import type { Stored } from "../../core/table/records.js";
import type { End, EndMark } from "../journal/end-mark.js";
import { endAfter, NO_RECORDS } from "../journal/end-mark.js";
import type { Row } from "../journal/format.js";
import { formatEntry, INSERT, SCHEMA, valuesOf } from "../journal/format.js";
import { type JournalReader, readJournal } from "../journal/reader.js";
import { Database } from "../journal/sqlite.js";

/** A journal that is being built. It is synced only when it is moved into place. */
export class Draft {
  readonly #path: string;
  readonly #db: Database;

  constructor(path: string, mode: number) {
    this.#path = path;
    rmSync(path, { force: true });
    // The mode is set as the file is made, because a FAT stick refuses to change it.
    writeFileSync(path, "", { mode });
    this.#db = new Database(path, "write");
    this.#db.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; ${SCHEMA}`);
  }

  /** Gives what the generator returns. */
  addAll<Ending>(rows: Iterator<Row, Ending>): Ending {
    this.#db.exec("BEGIN");
    for (let next = rows.next(); ; next = rows.next()) {
      if (next.done) {
        this.#db.exec("COMMIT");
        return next.value;
      }
      this.#db.run(INSERT, ...valuesOf(next.value));
    }
  }

  /** It gets the time of the record before it, so that two copies get the same. A gap has the last of the numbers that it stands for. */
  addAfter<Entry extends Stored>(seq: number, entry: Entry): Entry {
    const [{ at, shoe } = { at: 0, shoe: 0 }] = this.#db.rows<Row>(
      "SELECT at, shoe FROM records WHERE seq = ?",
      seq,
    );
    this.#db.run(
      INSERT,
      ...valuesOf({ seq: endAfter({ ...NO_RECORDS, seq }, entry).seq, at, shoe, ...formatEntry(entry) }),
    );
    return entry;
  }

  checksumAt(seq: number): number | undefined {
    return this.#db.rows<{ sum: number }>("SELECT sum FROM records WHERE seq = ? AND type <> 'gap'", seq)[0]
      ?.sum;
  }

  lastSeqBefore(seq: number): number {
    return (
      this.#db.rows<{ seq: number }>(
        "SELECT seq FROM records WHERE seq < ? ORDER BY seq DESC LIMIT 1",
        seq,
      )[0]?.seq ?? 0
    );
  }

  end(): End {
    return this.read((journal) => journal.endAt(journal.lastSeq()));
  }

  describe(): { mark: EndMark; results: number } {
    const reached = this.end();
    const [{ results = 0 } = {}] = this.#db.rows<{ results?: number }>(
      "SELECT count(*) AS results FROM records WHERE type = 'result'",
    );
    const [{ sum = 0 } = {}] = this.#db.rows<{ sum?: number }>(
      "SELECT sum FROM records WHERE seq = ?",
      reached.seq,
    );
    return { mark: { committed: { seq: reached.seq, sum }, reached }, results };
  }

  read<Value>(look: (journal: JournalReader) => Value): Value {
    return readJournal(this.#path, true, look);
  }

  close(): void {
    this.#db.close();
  }
}
