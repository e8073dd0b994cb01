import { existsSync, statSync, writeFileSync } from "node:fs";
import type { BrokenShoe, ShoeLog } from "../../core/dealing/replay.js";
import type { Gap } from "../../core/dealing/schema.js";
import type { Translated } from "../../core/rules/translated.js";
import type { Night } from "../../core/wagers/schema.js";
import { translate } from "../../present/i18n/problem.js";
import { backupsOf, isClosedToUs } from "../backups/holding.js";
import { type End, gapBetween, NO_RECORDS } from "../journal/end-mark.js";
import { damageFlagPath, hasJournal, replaceJournal } from "../journal/files.js";
import { FORMAT_VERSION } from "../journal/format.js";
import { readNight } from "../journal/nights.js";
import { DamagedJournal, JournalReader, logOf, readJournal } from "../journal/reader.js";
import { beginReadingSchool, readClassroom, type SchoolReading } from "../journal/schools.js";
import { Draft, withDraft } from "./draft.js";
import { rebuild, rebuildInPlace } from "./rebuild.js";

/** A start checks the whole of a journal up to this size, which is about ten shoes. The daily backup checks any. */
const CHECKED_BYTES = 1024 * 1024;
const MOST_GAPS_NAMED = 5;

/** What a table needs to go on where it stopped. */
export interface Restored {
  readonly log: ShoeLog | BrokenShoe | null;
  readonly night: Night;
  readonly end: End;
  /** Stands for what was played while the disk failed. It is still to be written. */
  readonly unlogged: Gap | undefined;
  /** What was mended, and what is lost. */
  readonly report: Translated | undefined;
  /** Whether this start has found that records are lost. */
  readonly lacksRecords: boolean;
}

/** Whether a table has kept this journal before, even if only a backup is left of it. */
export function wasEverKept(path: string): boolean {
  return hasJournal(path) || backupsOf(path).length > 0;
}

/** Reads what a start needs, after making, upgrading or mending the journal. */
export function openJournal(path: string): Restored {
  try {
    if (!wasEverKept(path)) create(path);
    if (!existsSync(damageFlagPath(path))) return readRestored(path) ?? upgrade(path);
  } catch (error) {
    if (!(error instanceof DamagedJournal)) throw error;
  }
  return mend(path);
}

/** Undefined for a journal of an older format. */
function readRestored(path: string): Restored | undefined {
  // With no write-ahead log there is nothing to write, so a table can start on a full disk.
  return readJournal(path, true, (journal) => {
    const isOld = journal.format < FORMAT_VERSION;
    if (isOld || statSync(path).size <= CHECKED_BYTES) journal.checkFile();
    journal.checkEnd();
    if (isOld) return undefined;
    const end = journal.endAt();
    const { reached = end } = journal.mark ?? {};
    const unlogged = reached.seq > end.seq ? gapBetween(end, reached) : undefined;
    return {
      log: unlogged
        ? { shoe: reached.shoe, nextResultId: reached.nextResult, isClosed: false }
        : readLastShoe(path, journal, end),
      night: readNight(journal),
      end,
      unlogged,
      lacksRecords: unlogged !== undefined,
      report: unlogged && translate((_, { storage }) => `${storage.notLogged} ${storage.gap(unlogged)}`),
    };
  });
}

/**
 * Reads the school of a journal that has been opened, and that nothing writes to yet. If a record is damaged, the school
 * comes from a mended copy. `onDamage` is then called, and the next start mends the journal itself.
 */
export function* readSchoolOf(path: string, onDamage: () => void): SchoolReading {
  const journal = new JournalReader(path, true);
  try {
    return yield* beginReadingSchool(journal);
  } catch (error) {
    if (!(error instanceof DamagedJournal)) throw error;
  } finally {
    journal.close();
  }
  onDamage();
  return withDraft(path, (draft) => {
    writeFileSync(damageFlagPath(path), "");
    rebuild(draft, { journal: path, isSound: false, backups: backupsOf(path) });
    return readJournal(draft, true, readClassroom);
  });
}

function readLastShoe(path: string, journal: JournalReader, end: End): Restored["log"] {
  const [stored] = journal.shoes(end.shoe);
  if (stored?.damage) throw new DamagedJournal(path, stored.damage);
  if (end.shoe === 0) return null;
  const isClosed = stored?.entries.at(-1)?.type === "closed";
  return (stored && logOf(stored)) ?? { shoe: end.shoe, nextResultId: end.nextResult, isClosed };
}

function create(path: string): void {
  withDraft(path, (draft) => {
    new Draft(draft).close();
    replaceJournal(path, draft, { committed: { seq: 0, sum: 0 }, reached: NO_RECORDS });
  });
}

function upgrade(path: string): Restored {
  rebuildInPlace(path, { journal: path, isSound: true });
  return readRestored(path) as Restored;
}

function mend(path: string): Restored {
  const sources = { journal: path, isSound: false, backups: backupsOf(path) };
  const { results, usedBackups, gaps, kept } = rebuildInPlace(path, sources, "damaged");
  const unopened = gaps.length > 0 ? sources.backups.filter(isClosedToUs) : [];
  const report = translate((_, { storage }) => {
    const sentences = [
      storage.recovered(results, usedBackups),
      ...gaps.slice(0, MOST_GAPS_NAMED).map(storage.gap),
    ];
    if (gaps.length === 0) sentences.push(storage.nothingMissing);
    if (gaps.length > MOST_GAPS_NAMED) sentences.push(storage.moreGaps(gaps.length - MOST_GAPS_NAMED));
    if (unopened.length > 0) sentences.push(storage.notOpened(unopened));
    if (kept) sentences.push(storage.keptAs(kept));
    return sentences.join(" ");
  });
  return { ...(readRestored(path) as Restored), report, lacksRecords: gaps.length > 0 };
}
