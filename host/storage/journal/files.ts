import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ShoeLog, UnreadableShoe } from "../../core/dealing/replay.js";
import type { Translated } from "../../core/rules/translated.js";
import type { Classroom } from "../../core/training/school/classroom.js";
import type { Night } from "../../core/wagers/schema.js";
import { codeOf, messageOf } from "../../present/error-text.js";
import { translate } from "../../present/i18n/problem.js";
import { Failure } from "../errors.js";
import { SCHEMA } from "./format.js";
import { readNight } from "./nights.js";
import { DamagedJournal, JournalReader, logOf } from "./reader.js";
import { readClassroom } from "./schools.js";
import { Database, isBusy } from "./sqlite.js";

const FILE_AND_LOG = ["", "-wal", "-shm"];

export function journalPath(folder: string, virtual: boolean): string {
  return join(folder, virtual ? "virtual.db" : "journal.db");
}

/**
 * Claims the data folder for one table, until the returned function is called. The lock is the
 * kernel's, so a kill or a power cut leaves nothing stale.
 */
export function lockFolder(folder: string): () => void {
  try {
    mkdirSync(folder, { recursive: true });
    const lock = new Database(join(folder, "run.lock"), "create", 0);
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

export interface Restored {
  readonly log: ShoeLog | UnreadableShoe | null;
  readonly lastShoe: number;
  readonly lastSeq: number;
  readonly classroom?: Classroom;
  readonly night?: Night;
  readonly nightDamaged?: boolean;
  /** What was wrong with the journal and where it now is, if it had to be set aside. */
  readonly damage: Translated | null;
}

/** Reads the last shoe, after making the journal if there is none that can be read. */
export function restoreJournal(path: string): Restored {
  let damage: Translated | null = null;
  try {
    if (existsSync(path)) return readLastShoe(path);
    if (existsSync(`${path}-wal`)) {
      const aside = setAside(path);
      damage = translate((says) => says.onlyLogIsKept(`${aside}-wal`));
    }
  } catch (error) {
    if (!(error instanceof DamagedJournal)) throw error;
    const aside = setAside(path);
    damage = translate((says) => says.keptAs(aside));
  }
  create(path);
  return { log: null, lastShoe: 0, lastSeq: 0, damage };
}

function readLastShoe(path: string): Restored {
  // With no write-ahead log there is nothing to write, so a table can start on a full disk.
  const reader = new JournalReader(path, !statSync(`${path}-wal`, { throwIfNoEntry: false })?.size);
  try {
    const lastShoe = reader.lastShoe();
    const [stored] = reader.shoes(lastShoe);
    const log = stored ? (logOf(stored) ?? { shoe: lastShoe, nextResultId: reader.unusedResultId() }) : null;
    return {
      log,
      lastShoe,
      lastSeq: reader.lastSeq(),
      ...readNight(reader),
      classroom: readClassroom(reader),
      damage: null,
    };
  } finally {
    reader.close();
  }
}

export function setAside(path: string, why = "damaged"): string {
  let number = 1;
  const aside = (): string => path.replace(/\.db$/, `.${why}-${number}.db`);
  while (FILE_AND_LOG.some((suffix) => existsSync(aside() + suffix))) number++;
  for (const suffix of FILE_AND_LOG)
    if (existsSync(path + suffix)) renameSync(path + suffix, aside() + suffix);
  return aside();
}

/** Built under another name, so that a half-made journal never has this one. */
function create(path: string): void {
  const draft = `${path}.new`;
  try {
    rmSync(draft, { force: true });
    const db = new Database(draft, "create");
    db.exec(`PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; ${SCHEMA} PRAGMA journal_mode = WAL;`);
    db.close();
    sync(draft);
    renameSync(draft, path);
    sync(dirname(path));
  } catch (error) {
    throw cannotWrite(dirname(path), error);
  }
}

export function sync(path: string): void {
  const file = openSync(path, "r");
  try {
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

function cannotWrite(folder: string, error: unknown): Failure {
  const cause = ["EEXIST", "ENOTDIR"].includes(codeOf(error))
    ? "it is not a folder"
    : `${messageOf(error)}. Check its permissions and free space`;
  return new Failure(
    `Cannot keep a journal in ${folder}: ${cause}. You can choose another folder with --data.`,
  );
}
