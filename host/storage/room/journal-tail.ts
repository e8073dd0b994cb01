import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { isOutcome } from "../../core/dealing/announcements.js";
import { type RoomRecord, recordOfFact, type Source } from "../../core/room/records.js";
import { journalPath } from "../journal/files.js";
import { ENTRY, parseRow, type Row } from "../journal/format.js";
import { openForReading } from "../journal/read-only.js";
import { SCHOOL_ENTRY } from "../journal/school-format.js";
import type { Database } from "../journal/sqlite.js";
import type { Mark } from "./room-format.js";

const OUTCOME_ROWS = "type IN ('result', 'retracted')";
/** The first part lets SQLite use its index. The second leaves out checkpoints, which only repeat. */
const TRAINING_ROWS = "type IN ('class', 'school') AND type = 'school'";

/** Reads the committed records of one source, in order, from a mark on. */
export class JournalTail {
  readonly source: Source;
  readonly #path: string;
  /** The trainees' names at the mark, by id. */
  readonly #names = new Map<number, string>();
  #db: Database | undefined;
  #mark: Mark | undefined;

  constructor(folder: string, source: Source) {
    this.source = source;
    this.#path = journalPath(folder, source === "virtual");
  }

  /** The last row that was read. */
  get mark(): Mark | undefined {
    return this.#mark;
  }

  /** A journal that was restored or replaced may not have the marked row. It is then read from its start. */
  goTo(mark: Mark | undefined): void {
    const [marked] = this.#rows("seq = ?", mark?.seq ?? 0);
    this.#mark = marked && keyOf(marked) === mark?.key ? mark : undefined;
    this.#names.clear();
    if (!this.#mark || this.source !== "training") return;
    const enrolments = this.#rows(
      `seq <= ? AND instr(body, '"kind":"trainee"') ORDER BY seq`,
      this.#mark.seq,
    );
    for (const row of enrolments) this.#readTraining(row);
  }

  /** Up to `most` of the next records. A row that cannot be read is passed over, as the table itself does. */
  read(most: number): RoomRecord[] {
    for (;;) {
      const rows = this.#rows("seq > ? ORDER BY seq LIMIT ?", this.#mark?.seq ?? 0, most);
      const last = rows.at(-1);
      if (!last) return [];
      this.#mark = { seq: last.seq, key: keyOf(last) };
      const records = rows.flatMap((row) => this.#recordOf(row) ?? []);
      if (records.length > 0) return records;
    }
  }

  #recordOf(row: Row): RoomRecord | null {
    const { source } = this;
    if (source === "training") return this.#readTraining(row);
    const entry = parseRow(ENTRY, row);
    return entry && isOutcome(entry) ? { key: keyOf(row), source, outcome: entry } : null;
  }

  #readTraining(row: Row): RoomRecord | null {
    const fact = parseRow(SCHOOL_ENTRY, row)?.learnt;
    if (!fact) return null;
    if (fact.kind === "trainee") this.#names.set(fact.id, fact.name);
    return recordOfFact(keyOf(row), fact, this.#names);
  }

  #rows(condition: string, ...values: number[]): Row[] {
    // A virtual table has no real journal until somebody trains at it.
    if (!this.#db && !existsSync(this.#path)) return [];
    this.#db ??= openForReading(this.#path);
    const own = this.source === "training" ? TRAINING_ROWS : OUTCOME_ROWS;
    try {
      return this.#db.rows<Row>(`SELECT * FROM records WHERE ${own} AND ${condition}`, ...values);
    } catch (error) {
      // A statement that failed stays failed in this driver.
      this.#db.close();
      this.#db = undefined;
      throw error;
    }
  }
}

/** A backup keeps each of these, and two different rows never share them all. */
function keyOf({ seq, at, type, body }: Row): string {
  return shortHash(`${seq} ${at} ${type} ${body}`);
}

export function shortHash(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 16);
}
