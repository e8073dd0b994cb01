import { pathToFileURL } from "node:url";
import Libsql from "libsql";
import { codeOf } from "../../present/error-text.js";

/** No booleans: binding one aborts the process. */
export type Value = string | number | null;

const MODES = { read: "mode=ro", "read-alone": "immutable=1", write: "mode=rw", create: "mode=rwc" };

/** All that Sabot asks of SQLite, so that the driver can be changed in this one file. */
export class Database {
  readonly #db: Libsql.Database;
  readonly #statements = new Map<string, Libsql.Statement<[Value[]]>>();

  constructor(path: string, mode: keyof typeof MODES, waitMs = 2000) {
    // The driver ignores its own `readonly` option.
    this.#db = new Libsql(`${pathToFileURL(path).href}?${MODES[mode]}`);
    this.exec(`PRAGMA busy_timeout = ${waitMs}`);
  }

  exec(sql: string): void {
    this.#db.exec(sql);
  }

  run(sql: string, ...values: Value[]): void {
    this.#prepared(sql).run(values);
  }

  rows<Row>(sql: string, ...values: Value[]): Row[] {
    return this.#prepared(sql).all(values) as Row[];
  }

  transaction(work: () => void): void {
    this.exec("BEGIN IMMEDIATE");
    try {
      work();
      this.exec("COMMIT");
    } catch (error) {
      // A statement that failed stays failed in this driver.
      this.#statements.clear();
      // SQLite has already rolled back after some errors, such as a full disk.
      if (this.#db.inTransaction) this.exec("ROLLBACK");
      throw error;
    }
  }

  /** The file stays open until the statements have been garbage-collected. */
  close(): void {
    this.#statements.clear();
    this.#db.close();
  }

  #prepared(sql: string): Libsql.Statement<[Value[]]> {
    const statement = this.#statements.get(sql) ?? this.#db.prepare<[Value[]]>(sql);
    this.#statements.set(sql, statement);
    return statement;
  }
}

/** Our statements are fixed, so a plain error means that the schema in the file is damaged. */
export function isCorruption(error: unknown): boolean {
  return /^SQLITE_(CORRUPT|NOTADB|ERROR|IOERR_(SHORT_)?READ|IOERR_CORRUPTFS)/.test(codeOf(error));
}

export function isBusy(error: unknown): boolean {
  return codeOf(error).startsWith("SQLITE_BUSY");
}

export function needsToWrite(error: unknown): boolean {
  return /^SQLITE_(CANTOPEN|READONLY|IOERR_SHM)/.test(codeOf(error));
}
