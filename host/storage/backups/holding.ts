import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseSealed } from "../files/sealed.js";
import { journalPath } from "../journal/files.js";
import { DamagedJournal, readJournal } from "../journal/reader.js";
import { STORED_BOOK } from "../tags/tag-formats.js";

// A backup is a journal with one more table, which holds the table's small files as text.

/** What a backup holds. Backups are compared by this, and never by their dates, since a Pi's clock can be wrong. */
export interface Holding {
  readonly path: string;
  readonly lastSeq: number;
  /** The checksum of its last record. */
  readonly lastSum: number;
  /** How many losses and contradictions its records have. */
  readonly flaws: number;
  /** A file that is damaged is null. */
  readonly files: Readonly<Record<string, string | null>>;
}

const UNREADABLE = { lastSeq: -1, lastSum: 0, flaws: 0, files: {} };
const DATED = /^sabot-\d{4}-\d\d-\d\d(-\d+)?\.db$/;

export function backupFolder(data: string): string {
  return join(data, "backups");
}

/** Undefined if the file cannot be read. */
export function holdingOf(path: string, isLive = false): Holding | undefined {
  try {
    return readJournal(path, !isLive, (journal) => {
      const lastSeq = journal.lastSeq();
      const { flaws, ...files } = journal.files();
      return { path, lastSeq, lastSum: journal.checksumAt(lastSeq) ?? 0, flaws: Number(flaws ?? 0), files };
    });
  } catch {
    return undefined;
  }
}

/** Whether a backup is a newer Sabot's, or another user's. Unlike a damaged one, it may hold anything. */
export function isClosedToUs(path: string): boolean {
  try {
    return readJournal(path, true, () => false);
  } catch (error) {
    return !(error instanceof DamagedJournal);
  }
}

/** Empty if there is no such folder, or it cannot be read, as when a stick has been pulled out. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** The dated backups in a folder, from the one with most records. Those that cannot be read come last, as if empty. */
export function backupsIn(folder: string): Holding[] {
  return namesIn(folder)
    .filter((name) => DATED.test(name))
    .sort((one, other) => other.slice(0, -3).localeCompare(one.slice(0, -3), "en", { numeric: true }))
    .map((name) => join(folder, name))
    .map((path) => holdingOf(path) ?? { ...UNREADABLE, path })
    .sort((one, other) => other.lastSeq - one.lastSeq);
}

/** Where a journal's records may also be, best first. The virtual table's journal is never backed up. */
export function backupsOf(journal: string): string[] {
  const data = dirname(journal);
  return journal === journalPath(data, false) ? backupsIn(backupFolder(data)).map(({ path }) => path) : [];
}

/** Whether one backup has all that another has: every record, every file and every tag. */
export function covers(later: Holding, earlier: Holding): boolean {
  if (earlier.lastSeq < 0) return true;
  if (later.lastSeq < earlier.lastSeq || later.flaws > earlier.flaws) return false;
  const tagsIn = ({ files }: Holding): ReadonlyMap<string, unknown> =>
    parseSealed(STORED_BOOK, files["tags.json"] ?? "")?.tags ?? new Map();
  const laterTags = tagsIn(later);
  return (
    Object.keys(earlier.files).every((name) => !earlier.files[name] || later.files[name]) &&
    [...tagsIn(earlier).keys()].every((code) => laterTags.has(code)) &&
    (earlier.lastSeq === 0 || hasRecord(later.path, earlier))
  );
}

function hasRecord(path: string, { lastSeq, lastSum }: Holding): boolean {
  try {
    return readJournal(path, true, (journal) => journal.checksumAt(lastSeq)) === lastSum;
  } catch {
    return false;
  }
}
