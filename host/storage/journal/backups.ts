import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  renameSync,
  rmSync,
  statfsSync,
  statSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { Failure, messageOf } from "../errors.js";
import { journalPath, sync } from "./files.js";
import { JournalReader } from "./reader.js";
import { Database } from "./sqlite.js";

// A backup is a journal with one more table, which holds the tags and the config as text.

type Files = Readonly<Record<string, string>>;

const DATED = /^sabot-\d{4}-\d\d-\d\d(-\d+)?\.db$/;
/** What a backup leaves free, so that it never costs the table its logging. */
const SPARE_BYTES = 20 * 1024 * 1024;

export function backupFolder(data: string): string {
  return join(data, "backups");
}

/** The paths of the dated backups, oldest first. */
export function datedBackups(data: string): string[] {
  const folder = backupFolder(data);
  const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
  return names
    .filter((name) => DATED.test(name))
    .sort((one, other) => one.slice(0, -3).localeCompare(other.slice(0, -3), "en", { numeric: true }))
    .map((name) => join(folder, name));
}

/**
 * Whether a backup holds what the table no longer has: records of an earlier journal, or a file that is gone.
 * Undefined if it cannot be read.
 */
function holdsMore(backup: string, journal: string, files: Files): boolean | undefined {
  const opened: Database[] = [];
  const rows = (path: string, sql: string, ...values: number[]): Record<string, string>[] => {
    const db = new Database(path, path === backup ? "read-alone" : "read");
    opened.push(db);
    return db.rows(sql, ...values);
  };
  try {
    const last = rows(backup, "SELECT * FROM records ORDER BY seq DESC LIMIT 1");
    const same = rows(journal, "SELECT * FROM records WHERE seq = ?", Number(last[0]?.seq ?? 0));
    const lacksFile = rows(backup, "SELECT name FROM files").some(({ name = "" }) => !(name in files));
    return lacksFile || !isDeepStrictEqual(last, same);
  } catch {
    return undefined;
  } finally {
    for (const db of opened) db.close();
  }
}

/** The day's backup in this folder. It replaces an earlier one only if that loses nothing. */
export function datedPath(folder: string, date: string, journal: string, files: Files): string {
  for (let count = 1; ; count++) {
    const path = join(folder, `sabot-${date}${count > 1 ? `-${count}` : ""}.db`);
    if (!existsSync(path) || holdsMore(path, journal, files) === false) return path;
  }
}

/** Leaves `keep` dated backups, and the largest that holds more than the table does. */
export function prune(data: string, newest: string, keep: number, files: Files): void {
  // After a clock has gone back, the newest need not sort last.
  const older = datedBackups(data).filter((path) => path !== newest);
  const [spared] = older
    .filter((path) => holdsMore(path, journalPath(data, false), files))
    .reverse()
    .sort((one, other) => statSync(other).size - statSync(one).size);
  for (const path of older.slice(0, Math.max(0, older.length + 1 - keep))) if (path !== spared) rmSync(path);
}

export function isBackupDue(data: string): boolean {
  const changed = (path: string): number => {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats?.size ? stats.mtimeMs : 0;
  };
  const journal = journalPath(data, false);
  return (
    Math.max(...[journal, `${journal}-wal`, join(data, "tags.json")].map(changed)) >
    Math.max(0, ...datedBackups(data).map(changed))
  );
}

/** Safe beside a running table. `target` is replaced only by a whole, checked copy. */
export function writeBackup(journal: string, target: string, files: Files): void {
  const draft = `${target}.new`;
  const source = new JournalReader(journal);
  source.checkFile();
  try {
    const { bavail, bsize } = statfsSync(dirname(target));
    if (bavail * bsize < statSync(journal).size + SPARE_BYTES) throw new Error("the disk is too full");
    rmSync(draft, { force: true });
    source.copyTo(draft);
    const db = new Database(draft, "write");
    db.exec("PRAGMA journal_mode = OFF; CREATE TABLE files (name TEXT PRIMARY KEY, text TEXT NOT NULL)");
    for (const [name, text] of Object.entries(files)) db.run("INSERT INTO files VALUES (?, ?)", name, text);
    db.close();
    chmodSync(draft, 0o600);
    moveInto(draft, target);
  } catch (error) {
    if (existsSync(draft)) rmSync(draft);
    throw new Failure(`Cannot write ${target}: ${messageOf(error)}. Name another place.`);
  }
}

/** Copies a backup to `draft` as a plain journal, and gives the files that it held. */
export function unpackBackup(backup: string, draft: string): Record<string, string> {
  for (const suffix of ["", "-wal", "-shm"]) rmSync(draft + suffix, { force: true });
  // A plain copy of a journal may have its latest coups beside it.
  for (const suffix of ["", "-wal"])
    if (existsSync(backup + suffix)) copyFileSync(backup + suffix, draft + suffix);
  chmodSync(draft, 0o644);
  const db = new Database(draft, "write");
  db.exec("CREATE TABLE IF NOT EXISTS files (name TEXT, text TEXT)");
  const rows = db.rows<{ name: string; text: string }>("SELECT name, text FROM files");
  db.exec("DROP TABLE files; PRAGMA wal_checkpoint(TRUNCATE)");
  db.close();
  for (const suffix of ["-wal", "-shm"]) rmSync(draft + suffix, { force: true });
  return Object.fromEntries(rows.map(({ name, text }) => [name, text]));
}

export function moveInto(draft: string, target: string): void {
  sync(draft);
  renameSync(draft, target);
  sync(dirname(target));
}
