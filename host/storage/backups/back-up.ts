import { existsSync, readdirSync, rmSync, statfsSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Gap } from "../../core/dealing/schema.js";
import { messageOf } from "../../present/error-text.js";
import { localDate } from "../clock.js";
import { Failure } from "../errors.js";
import { journalPath, moveInto } from "../journal/files.js";
import { sha256Of } from "../journal/format.js";
import { readJournal } from "../journal/reader.js";
import { Database } from "../journal/sqlite.js";
import { type Check, checkJournal, contradictionIn } from "../mending/check.js";
import { rebuild } from "../mending/rebuild.js";
import { backupFolder, backupsIn, covers, type Holding, holdingOf, isClosedToUs } from "./holding.js";

/** What a backup leaves free, so that it never costs the table its logging. */
const SPARE_BYTES = 20 * 1024 * 1024;

export interface Contents {
  readonly data: string;
  readonly check: Check;
  readonly files: Readonly<Record<string, string>>;
}

/**
 * Writes the file `place`, or the day's backup if that is a folder. Safe beside a running table.
 * Damaged records are taken from earlier backups. Gives the new backup, and what it lacks.
 */
export function writeBackup(
  { data, check, files }: Contents,
  place: string,
): { backup: Holding; gaps: readonly Gap[] } {
  const isFolder = statSync(place, { throwIfNoEntry: false })?.isDirectory();
  const folder = isFolder ? place : dirname(place);
  const journal = journalPath(data, false);
  const draft = join(folder, `sabot-${process.pid}.new`);
  try {
    const { bavail, bsize } = statfsSync(folder);
    if (bavail * bsize < (statSync(journal, { throwIfNoEntry: false })?.size ?? 0) + SPARE_BYTES)
      throw new Error("the disk is too full");
    removeOldDrafts(folder);
    const backups = check.damage
      ? [...new Set([backupFolder(data), folder])].flatMap(backupsIn).map(({ path }) => path)
      : [];
    const { gaps } = rebuild(draft, { journal, isSound: !check.damage, isLive: true, backups }, 0o600);
    const flaws =
      check.losses.length + gaps.length + Number(!check.damage && contradictionIn(check) !== undefined);
    addFiles(draft, { ...files, flaws: String(flaws) });
    readJournal(draft, true, (copy) => copy.checkFile());
    const holding = holdingOf(draft) as Holding;
    const path = isFolder ? datedPath(folder, holding) : place;
    moveInto(draft, path);
    return { backup: { ...holding, path }, gaps };
  } catch (error) {
    throw cannotBackUp(isFolder ? `a backup in ${place}` : place, error);
  } finally {
    if (existsSync(draft)) rmSync(draft);
  }
}

export function cannotBackUp(what: string, error: unknown): Failure {
  return new Failure(`Cannot write ${what}: ${messageOf(error)}. Name another place.`);
}

/** A power cut during a backup leaves its draft behind. */
function removeOldDrafts(folder: string): void {
  for (const name of readdirSync(folder)) {
    const pid = /^sabot-(\d+)\.new$/.exec(name)?.[1];
    if (pid && !existsSync(`/proc/${pid}`)) rmSync(join(folder, name), { force: true });
  }
}

function addFiles(backup: string, files: Contents["files"]): void {
  const db = new Database(backup, "write");
  db.exec(
    "PRAGMA journal_mode = OFF; CREATE TABLE files (name TEXT PRIMARY KEY, text TEXT NOT NULL, sha256 TEXT NOT NULL)",
  );
  for (const [name, text] of Object.entries(files))
    db.run("INSERT INTO files VALUES (?, ?, ?)", name, text, sha256Of(text));
  db.close();
}

/** The day's backup is replaced only if that loses nothing. */
function datedPath(folder: string, fresh: Holding): string {
  const date = localDate(Date.now());
  for (let count = 1; ; count++) {
    const path = join(folder, `sabot-${date}${count > 1 ? `-${count}` : ""}.db`);
    const earlier = holdingOf(path);
    if (!existsSync(path) || (earlier && covers(fresh, earlier))) return path;
  }
}

/** A sound backup that has just what the table has, if there is one. */
export function findSameBackup({ data, check, files }: Contents): Holding | undefined {
  const table = check.damage ? undefined : holdingOf(journalPath(data, false), true);
  return backupsIn(backupFolder(data)).find(
    (backup) =>
      backup.lastSeq === table?.lastSeq &&
      backup.lastSum === table.lastSum &&
      isDeepStrictEqual(backup.files, files) &&
      !checkJournal(backup.path, { isIdle: true }).damage,
  );
}

/** Leaves the `keep` fullest of this table's backups. Up to as many more stay, if each holds something that no other does. */
export function prune(data: string, newest: Holding, keep: number): void {
  const older = backupsIn(backupFolder(data)).filter(
    ({ path }) => path !== newest.path && !isClosedToUs(path),
  );
  const kept = [newest, ...older.filter((each) => covers(newest, each))].slice(0, keep);
  for (const backup of older)
    if (kept.length < 2 * keep && !kept.some((each) => covers(each, backup))) kept.push(backup);
  for (const backup of older) if (!kept.includes(backup)) rmSync(backup.path);
}
