import { copyFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Database, needsToWrite } from "./sqlite.js";

/**
 * Opens a journal for reading, also where nothing can be written, as on an SD card that is being rescued.
 * SQLite's usual way needs to make an index beside the file. One that no table writes to needs that only for its log.
 */
export function openForReading(path: string, isIdle = false): Database {
  if (isIdle && !hasLog(path)) return new Database(path, "read-alone");
  let db: Database | undefined;
  try {
    db = new Database(path, "read");
    db.exec("PRAGMA user_version");
    return db;
  } catch (error) {
    db?.close();
    if (!needsToWrite(error)) throw error;
  }
  return hasLog(path) ? new Database(copyWithLog(path), "read") : new Database(path, "read-alone");
}

/** The latest coups are in the write-ahead log, and only an index lets SQLite read them. */
function copyWithLog(path: string): string {
  const folder = mkdtempSync(join(tmpdir(), "sabot-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const copy = join(folder, "journal.db");
  for (const suffix of ["", "-wal"]) copyFileSync(path + suffix, copy + suffix);
  return copy;
}

/** Whether the journal's write-ahead log has anything in it. */
export function hasLog(journal: string): boolean {
  return hasBytes(`${journal}-wal`);
}

export function hasBytes(path: string): boolean {
  return Boolean(statSync(path, { throwIfNoEntry: false })?.size);
}
