import { join } from "node:path";
import { NOT_READ, type Position } from "../../core/room/position.js";
import { addRecord, NO_TOTALS, type Totals } from "../../core/room/totals.js";
import { MOST_ROOM_TRAINEES } from "../../core/room/view.js";
import { parseJson } from "../files/json.js";
import { setAside } from "../journal/files.js";
import { Database, isCorruption } from "../journal/sqlite.js";
import { RECORD, TOTALS } from "./room-format.js";

/** Start-up adds up no more of a table's records than this. */
const CHECKPOINT_EVERY = 1000;
const MOST_RECORD_BYTES = 4096;
/** 512 MiB, so that nothing from the broker can fill the disk that the journal is on. */
const MOST_PAGES = 131_072;

// A commit that a power cut undoes takes its position with it, so its records are read again.
const SCHEMA = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA max_page_count = ${MOST_PAGES};
  CREATE TABLE IF NOT EXISTS records (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL, identity TEXT NOT NULL UNIQUE, body TEXT NOT NULL
  );
  CREATE INDEX IF NOT EXISTS by_table ON records (name);
  CREATE TABLE IF NOT EXISTS positions (
    name TEXT PRIMARY KEY, count INTEGER NOT NULL, chain TEXT, missed INTEGER NOT NULL
  );
  CREATE TABLE IF NOT EXISTS checkpoints (name TEXT PRIMARY KEY, last INTEGER NOT NULL, totals TEXT NOT NULL);
`;

/** A record as it came. One that this release cannot read is kept for a later release that can. */
export interface ReceivedRecord {
  readonly key: string;
  readonly source: string;
  readonly [field: string]: unknown;
}

export interface StoredTable {
  readonly position: Position;
  readonly totals: Totals;
  readonly sinceCheckpoint: number;
}

const NEW_TABLE: StoredTable = { position: NOT_READ, totals: NO_TOTALS, sinceCheckpoint: 0 };

/** Every record that this Sabot has had from the room's tables, each once, and what they add up to. */
export class RoomStore {
  readonly #db: Database;
  readonly #tables = new Map<string, StoredTable>();

  /** A damaged file is set aside, and the room is read from the broker again. */
  static open(folder: string): RoomStore {
    const path = join(folder, "room.db");
    try {
      return new RoomStore(path);
    } catch (error) {
      if (!isCorruption(error)) throw error;
      setAside(path);
      return new RoomStore(path);
    }
  }

  private constructor(path: string) {
    this.#db = new Database(path, "create");
    this.#db.exec(SCHEMA);
    type Row = { name: string; count: number; chain: string | null; missed: number };
    for (const { name, count, chain, missed } of this.#db.rows<Row>("SELECT * FROM positions")) {
      const position = { ...NOT_READ, count, chain, missed: missed === 1 };
      this.#tables.set(name, { position, ...this.#readTotals(name) });
    }
  }

  get tables(): ReadonlyMap<string, StoredTable> {
    return this.#tables;
  }

  tableNamed(name: string): StoredTable {
    return this.#tables.get(name) ?? NEW_TABLE;
  }

  /** Keeps the records that are new, and how far the table has been read, in one commit. */
  add(name: string, records: readonly ReceivedRecord[], position: Position): void {
    let { totals, sinceCheckpoint } = this.tableNamed(name);
    this.#db.transaction(() => {
      for (const record of records) {
        const body = this.#insertIfNew(name, record);
        if (body === undefined) continue;
        totals = this.#addUp(name, totals, body);
        sinceCheckpoint++;
      }
      const { count, chain, missed } = position;
      this.#db.run("REPLACE INTO positions VALUES (?, ?, ?, ?)", name, count, chain, Number(missed));
      if (sinceCheckpoint < CHECKPOINT_EVERY) return;
      const sql = "REPLACE INTO checkpoints VALUES (?, (SELECT max(id) FROM records), ?)";
      this.#db.run(sql, name, JSON.stringify(totals));
      sinceCheckpoint = 0;
    });
    this.#tables.set(name, { position, totals, sinceCheckpoint });
  }

  /** The broker may have lost batches while the connection was down, so any table may need reading again. */
  allowRestarts(): void {
    for (const [name, table] of this.#tables)
      this.#tables.set(name, { ...table, position: { ...table.position, restartedAt: 0 } });
  }

  /** Gives the text that was stored, or undefined for a repeat. */
  #insertIfNew(name: string, record: ReceivedRecord): string | undefined {
    // Training counts once in the whole room, also if its journal moves to a table with another name.
    const identity = record.source === "training" ? record.key : `${name}/${record.key}`;
    if (this.#db.rows("SELECT 1 FROM records WHERE identity = ?", identity).length > 0) return undefined;
    const text = JSON.stringify(record);
    const body = text.length <= MOST_RECORD_BYTES ? text : "null";
    this.#db.run("INSERT INTO records (name, identity, body) VALUES (?, ?, ?)", name, identity, body);
    return body;
  }

  #addUp(name: string, totals: Totals, body: string): Totals {
    let trainees = totals.school.trainees.length;
    for (const [other, table] of this.#tables)
      if (other !== name) trainees += table.totals.school.trainees.length;
    try {
      return addRecord(totals, RECORD.parse(parseJson(body)), trainees < MOST_ROOM_TRAINEES);
    } catch {
      // It has the wrong shape, or asks a question that the rules cannot answer.
      return addRecord(totals, undefined, false);
    }
  }

  #readTotals(name: string): Omit<StoredTable, "position"> {
    const sql = "SELECT last, totals FROM checkpoints WHERE name = ?";
    const [checkpoint] = this.#db.rows<{ last: number; totals: string }>(sql, name);
    const saved = TOTALS.safeParse(parseJson(checkpoint?.totals ?? "")).data;
    // This may be a newer release, which can count the records that were left out.
    const isWhole = checkpoint !== undefined && saved?.uncounted === 0;
    let totals = isWhole ? saved : NO_TOTALS;
    let sinceCheckpoint = 0;
    for (const body of this.#bodiesAfter(name, isWhole ? checkpoint.last : 0)) {
      totals = this.#addUp(name, totals, body);
      sinceCheckpoint++;
    }
    return { totals, sinceCheckpoint };
  }

  *#bodiesAfter(name: string, first: number): Generator<string> {
    const sql = "SELECT id, body FROM records WHERE name = ? AND id > ? ORDER BY id LIMIT 500";
    for (let after: number | undefined = first; after !== undefined; ) {
      const rows: { id: number; body: string }[] = this.#db.rows(sql, name, after);
      for (const { body } of rows) yield body;
      after = rows.at(-1)?.id;
    }
  }
}
