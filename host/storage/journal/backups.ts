import { createHash } from "node:crypto";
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
import { messageOf } from "../../present/error-text.js";
import { Failure } from "../errors.js";
import { checkJournal, type FileName, type Files, lacksSomething } from "./backup-parts.js";
import { journalPath, sync } from "./files.js";
import { openForReading } from "./read-only.js";
import { JournalReader } from "./reader.js";
import { Database } from "./sqlite.js";

// A backup is a journal with one more table, which holds the tags and the config as text.

interface FileRow {
  readonly name: FileName;
  readonly text: string;
  /** Backups of release 0.1.0 have none. */
  readonly sha256?: string;
}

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

function sha256Of(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

function filesOf(rows: readonly FileRow[]): Files {
  return Object.fromEntries(rows.map(({ name, text }) => [name, text]));
}

/**
 * Whether a backup holds what the table no longer has: records of an earlier journal, a file, or a tag.
 * Undefined if it cannot be read.
 */
function holdsMore(backup: string, journal: string, files: Files): boolean | undefined {
  let earlier: Database | undefined;
  let current: Database | undefined;
  try {
    earlier = new Database(backup, "read-alone");
    current = openForReading(journal);
    const last = earlier.rows<{ seq: number }>("SELECT * FROM records ORDER BY seq DESC LIMIT 1");
    const same = current.rows("SELECT * FROM records WHERE seq = ?", last[0]?.seq ?? 0);
    const earlierFiles = filesOf(earlier.rows<FileRow>("SELECT * FROM files"));
    return lacksSomething(files, earlierFiles) || !isDeepStrictEqual(last, same);
  } catch {
    return undefined;
  } finally {
    earlier?.close();
    current?.close();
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
  const write = (work: () => void): void => {
    try {
      work();
    } catch (error) {
      throw new Failure(`Cannot write ${target}: ${messageOf(error)}. Name another place.`);
    }
  };
  try {
    write(() => {
      const { bavail, bsize } = statfsSync(dirname(target));
      if (bavail * bsize < statSync(journal).size + SPARE_BYTES) throw new Error("the disk is too full");
      rmSync(draft, { force: true });
      source.copyTo(draft);
      addFiles(draft, files);
    });
    checkCopy(draft, journal);
    write(() => moveInto(draft, target));
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

function addFiles(backup: string, files: Files): void {
  const db = new Database(backup, "write");
  db.exec("PRAGMA journal_mode = OFF");
  db.exec("CREATE TABLE files (name TEXT PRIMARY KEY, text TEXT NOT NULL, sha256 TEXT NOT NULL)");
  for (const [name, text] of Object.entries(files))
    db.run("INSERT INTO files VALUES (?, ?, ?)", name, text, sha256Of(text));
  db.close();
  chmodSync(backup, 0o600);
}

/** A backup that `restore` would refuse must not replace one that it would take. */
function checkCopy(copy: string, journal: string): void {
  try {
    checkJournal(copy);
  } catch (error) {
    const cause = messageOf(error).replaceAll(copy, journal);
    throw new Failure(`Nothing was backed up, and the older backups are as they were. ${cause}`);
  }
}

/** Copies a backup to `draft` as a plain journal. Gives the files that it held, and which of them have changed since. */
export function unpackBackup(backup: string, draft: string): { files: Files; changed: FileName[] } {
  for (const suffix of ["", "-wal", "-shm"]) rmSync(draft + suffix, { force: true });
  // A plain copy of a journal may have its latest coups beside it.
  for (const suffix of ["", "-wal"]) {
    if (!existsSync(backup + suffix)) continue;
    copyFileSync(backup + suffix, draft + suffix);
    chmodSync(draft + suffix, 0o644);
  }
  const db = new Database(draft, "write");
  db.exec("CREATE TABLE IF NOT EXISTS files (name TEXT, text TEXT)");
  const rows = db.rows<FileRow>("SELECT * FROM files");
  db.exec("DROP TABLE files; PRAGMA wal_checkpoint(TRUNCATE)");
  db.close();
  for (const suffix of ["-wal", "-shm"]) rmSync(draft + suffix, { force: true });
  const changed = rows.filter(({ text, sha256 }) => sha256 !== undefined && sha256 !== sha256Of(text));
  return { files: filesOf(rows), changed: changed.map(({ name }) => name) };
}

export function moveInto(draft: string, target: string): void {
  sync(draft);
  renameSync(draft, target);
  sync(dirname(target));
}
