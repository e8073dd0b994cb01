import {
  closeSync,
  existsSync,
  fsyncSync,
  linkSync,
  mkdirSync,
  openSync,
  renameSync,
  rmSync,
  truncateSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { codeOf, messageOf } from "../../present/error-text.js";
import { Failure } from "../errors.js";
import { unusedName } from "../files/durable-file.js";
import { type EndMark, endMarkPath, writeEndMark } from "./end-mark.js";
import { hasBytes } from "./read-only.js";
import { Database, isBusy } from "./sqlite.js";

export function journalPath(folder: string, virtual: boolean): string {
  return join(folder, virtual ? "virtual.db" : "journal.db");
}

/** A start reads little of a large journal. This file tells it that a check has found damage elsewhere. */
export function damageFlagPath(journal: string): string {
  return `${journal}-damaged`;
}

/**
 * Claims the data folder for one table, until the returned function is called. The lock is the
 * kernel's, so a kill or a power cut leaves nothing stale.
 */
export function lockFolder(folder: string): () => void {
  const path = join(folder, "run.lock");
  try {
    mkdirSync(folder, { recursive: true });
    // SQLite would refuse a lock file with stray bytes in it.
    if (hasBytes(path)) truncateSync(path);
    const lock = new Database(path, "create", 0);
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return () => lock.close();
  } catch (error) {
    if (isBusy(error)) {
      throw new Failure(
        `Another table is already running on ${folder}. It may be sabot run, train or enrol. Stop it first, or give this one its own folder with --data.`,
      );
    }
    throw cannotWrite(folder, error);
  }
}

/** Whether there is a journal at this path, or a sign that there was one. */
export function hasJournal(path: string): boolean {
  return [path, `${path}-wal`, endMarkPath(path)].some(existsSync);
}

/** Puts a draft in the journal's place. If `keepAs` is given, the old files stay under another name, which is returned. */
export function replaceJournal(
  path: string,
  draft: string,
  mark: EndMark,
  keepAs?: "damaged" | "replaced",
): string | undefined {
  const db = new Database(draft, "write");
  db.exec("PRAGMA journal_mode = WAL");
  db.close();
  sync(draft);
  const old = ["", "-wal"].filter((suffix) => hasBytes(path + suffix));
  const kept =
    keepAs && old.length > 0
      ? unusedName((number) => path.replace(/\.db$/, `.${keepAs}-${number}.db`), ["", "-wal"])
      : undefined;
  // Links, so that a power cut never finds the journal's name empty.
  if (kept) for (const suffix of old) linkSync(path + suffix, kept + suffix);
  for (const suffix of ["-wal", "-shm"]) rmSync(path + suffix, { force: true });
  moveInto(draft, path);
  writeEndMark(path, mark);
  return kept;
}

export function moveInto(draft: string, target: string): void {
  sync(draft);
  renameSync(draft, target);
  sync(dirname(target));
}

function sync(path: string): void {
  const file = openSync(path, "r");
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

export function cannotWrite(folder: string, error: unknown): Failure {
  const cause = ["EEXIST", "ENOTDIR"].includes(codeOf(error))
    ? "it is not a folder"
    : `${messageOf(error)}. Check its permissions and free space`;
  return new Failure(
    `Cannot keep a journal in ${folder}: ${cause}. You can choose another folder with --data.`,
  );
}
