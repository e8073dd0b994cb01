import { existsSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import type { BrokenShoe, ShoeLog } from "../../core/dealing/replay.js";
import type { Gap } from "../../core/dealing/schema.js";
import type { Translated } from "../../core/rules/translated.js";
import type { Night } from "../../core/wagers/schema.js";
import { joinTexts, translate } from "../../present/i18n/problem.js";
import { Failure } from "../errors.js";
import type { End } from "../journal/end-mark.js";
import { gapBetween, NO_RECORDS } from "../journal/end-mark.js";
import { cannotWrite, hasJournal, replaceJournal } from "../journal/files.js";
import { FORMAT_VERSION } from "../journal/format.js";
import { readNight } from "../journal/nights.js";
import { hasLog } from "../journal/read-only.js";
import { DamagedJournal, JournalReader, logOf, readJournal } from "../journal/reader.js";
import type { SchoolReading } from "../journal/schools.js";
import { beginReadingSchool, readClassroom } from "../journal/schools.js";
import { damageFlagPath, describeGap } from "./check.js";
import { Draft } from "./draft.js";
import { rebuild } from "./rebuild.js";

/** A start checks the whole of a journal up to this size, which is about ten shoes. The daily backup checks any. */
const CHECKED_BYTES = 1024 * 1024;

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

/** Reads what a start needs, after making, upgrading or mending the journal. `backups` gives the best first. */
export function openJournal(path: string, backups: () => readonly string[] = () => []): Restored {
  try {
    if (!hasJournal(path) && backups().length === 0) create(path);
    if (!existsSync(damageFlagPath(path))) return readRestored(path) ?? upgrade(path);
  } catch (error) {
    if (!(error instanceof DamagedJournal)) throw error;
  }
  return mend(path, backups());
}

/** Undefined for a journal of an older format. */
function readRestored(path: string): Restored | undefined {
  // With no write-ahead log there is nothing to write, so a table can start on a full disk.
  return readJournal(path, !hasLog(path), (journal) => {
    const isOld = journal.format < FORMAT_VERSION;
    if (isOld || statSync(path).size <= CHECKED_BYTES) journal.checkFile();
    journal.checkEnd();
    if (isOld) return undefined;
    const end = journal.endAt(journal.lastSeq());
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
      report:
        unlogged &&
        joinTexts(
          translate((_, { storage }) => storage.notLogged),
          describeGap(unlogged),
        ),
    };
  });
}

/**
 * Reads the school of a journal that has been opened, and that nothing writes to yet. If a record is damaged, the school
 * comes from a mended copy. `onDamage` is then called, and the next start mends the journal itself.
 */
export function* readSchoolOf(
  path: string,
  backups: () => readonly string[],
  onDamage: () => void,
): SchoolReading {
  const journal = new JournalReader(path, !hasLog(path));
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
    rebuild(draft, { journal: path, isSound: false, backups: backups() });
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
    new Draft(draft, 0o666).close();
    replaceJournal(path, draft, { committed: { seq: 0, sum: 0 }, reached: NO_RECORDS });
  });
}

function upgrade(path: string): Restored {
  withDraft(path, (draft) =>
    replaceJournal(path, draft, rebuild(draft, { journal: path, isSound: true }).mark),
  );
  return readRestored(path) as Restored;
}

function mend(path: string, backups: readonly string[]): Restored {
  return withDraft(path, (draft) => {
    const { mark, results, usedBackups, gaps } = rebuild(draft, { journal: path, isSound: false, backups });
    const kept = replaceJournal(path, draft, mark, "damaged");
    rmSync(damageFlagPath(path), { force: true });
    const report = joinTexts(
      translate((_, { storage }) => storage.recovered(results, usedBackups)),
      ...(gaps.length > 0 ? describeGaps(gaps) : [translate((_, { storage }) => storage.nothingMissing)]),
      ...(kept ? [translate((_, { storage }) => storage.keptAs(kept))] : []),
    );
    return { ...(readRestored(path) as Restored), report, lacksRecords: gaps.length > 0 };
  });
}

const MOST_GAPS_NAMED = 5;

function describeGaps(gaps: readonly Gap[]): Translated[] {
  const more = gaps.length - MOST_GAPS_NAMED;
  return [
    ...gaps.slice(0, MOST_GAPS_NAMED).map(describeGap),
    ...(more > 0 ? [translate((_, { storage }) => storage.moreGaps(more))] : []),
  ];
}

/** A journal is built under another name, so that a half-made one never has its own. */
export function withDraft<Value>(path: string, build: (draft: string) => Value): Value {
  const draft = `${path}.new`;
  try {
    return build(draft);
  } catch (error) {
    throw error instanceof Failure ? error : cannotWrite(dirname(path), error);
  } finally {
    for (const suffix of ["", "-wal", "-shm"]) if (existsSync(draft + suffix)) rmSync(draft + suffix);
  }
}
