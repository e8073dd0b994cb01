import { rmSync } from "node:fs";
import type { z } from "zod";
import type { Gap, Position } from "../../core/dealing/schema.js";
import { entryOf } from "../../core/table/records.js";
import { holdingOf, isClosedToUs } from "../backups/holding.js";
import { type EndMark, gapBetween, readEndMark } from "../journal/end-mark.js";
import { damageFlagPath, replaceJournal } from "../journal/files.js";
import { checksumOf, isIntact, parseRow, type Row } from "../journal/format.js";
import { factsFrom, NIGHT_ENTRY, readNight } from "../journal/nights.js";
import { DamagedJournal, JournalReader, POSITION_TYPES } from "../journal/reader.js";
import { SCHOOL_ENTRY } from "../journal/schools.js";
import { findPeople, lacksPeople, STORED_ENTRY } from "../migrations.js";
import { Draft, withDraft } from "./draft.js";
import { salvageRows } from "./salvage.js";

// The one way in which a journal is copied: to upgrade it, to mend it, to back it up and to restore it.

export interface Sources {
  readonly journal: string;
  /** Whether the journal has passed its check. If not, every record is looked for and read in full. */
  readonly isSound: boolean;
  /** Whether a table may be writing to the journal. */
  readonly isLive?: boolean;
  /** Where else its records may be, best first. */
  readonly backups?: readonly string[];
}

export interface Rebuilt {
  readonly mark: EndMark;
  readonly results: number;
  /** The backups that gave records. */
  readonly usedBackups: readonly string[];
  /** What no source had. */
  readonly gaps: readonly Gap[];
}

const SCHEMAS: Readonly<Record<string, z.ZodType>> = {
  night: NIGHT_ENTRY,
  ledger: NIGHT_ENTRY,
  summary: NIGHT_ENTRY,
  class: SCHOOL_ENTRY,
  school: SCHOOL_ENTRY,
};

const NO_LIMIT = Number.POSITIVE_INFINITY;

const isReadable = (row: Row): boolean => parseRow(SCHEMAS[row.type] ?? STORED_ENTRY, row) !== undefined;

/** Writes a journal of today's format to `draft`, with every good record that the sources have. */
export function rebuild(draft: string, sources: Sources, mode?: number): Rebuilt {
  const mark = readEndMark(sources.journal);
  const copy = new Draft(draft, mode);
  try {
    const isEndKnown = copy.addAll(rowsOf(sources, mark?.committed.seq)) || mark !== undefined;
    const wantedUpTo = isEndKnown ? (mark?.committed.seq ?? 0) : NO_LIMIT;
    const usedBackups = (sources.backups ?? []).filter((backup) => fillFrom(backup, copy, wantedUpTo, mark));
    const gaps: Gap[] = [];
    const addGap = (after: number, gap: Gap): void => {
      copy.addAfter(after, gap);
      gaps.push(gap);
    };
    for (const run of copy.missingRuns()) addGap(run.first - 1, gapAt(copy, run, mark));
    const end = copy.endAt();
    if (mark && mark.reached.seq > end.seq && !(sources.isLive && sources.isSound))
      addGap(end.seq, gapBetween(end, mark.reached));
    if (!isEndKnown) addGap(end.seq, { ...gapBetween(end, { ...end, seq: end.seq + 1 }), mayBeMore: true });
    addPeople(copy);
    return { ...copy.describe(), usedBackups, gaps };
  } finally {
    copy.close();
  }
}

/** Rebuilds a table's own journal. If `keepAs` is given, the old one stays under the name that is `kept`. */
export function rebuildInPlace(
  path: string,
  sources: Sources,
  keepAs?: "damaged" | "replaced",
): Rebuilt & { readonly kept: string | undefined } {
  return withDraft(path, (draft) => {
    const rebuilt = rebuild(draft, sources);
    const kept = replaceJournal(path, draft, rebuilt.mark, keepAs);
    if (keepAs) rmSync(damageFlagPath(path), { force: true });
    return { ...rebuilt, kept };
  });
}

/** Earlier releases stored no people and no summaries. */
function addPeople(copy: Draft): void {
  if (!lacksPeople(readNight(copy))) return;
  const { earlier, latest } = findPeople(factsFrom(copy));
  for (const summary of earlier) copy.addAfter(copy.lastSeq(), entryOf({ kind: "summary", summary }));
  copy.addAfter(copy.lastSeq(), entryOf({ kind: "checkpoint", night: latest }));
}

/** A journal's good records. It returns whether SQLite could read the file to its end. */
function* rowsOf(
  { journal: path, isSound, isLive }: Sources,
  lastCommitted = NO_LIMIT,
): Generator<Row, boolean> {
  let isWhole = true;
  let journal: JournalReader | undefined;
  try {
    journal = new JournalReader(path, !isLive);
    for (const row of journal.records("all")) if (isSound ? isIntact(row) : isReadable(row)) yield row;
  } catch (error) {
    if (isSound || !(error instanceof DamagedJournal)) throw error;
    isWhole = false;
  } finally {
    journal?.close();
  }
  if (!isSound)
    for (const row of salvageRows(path, lastCommitted)) if (row.seq > 0 && isReadable(row)) yield row;
  return isWhole;
}

/** Takes what the draft lacks from a backup. False if the backup had none of it. */
function fillFrom(backup: string, copy: Draft, wantedUpTo: number, mark: EndMark | undefined): boolean {
  const lastSeq = copy.lastSeq();
  const runs = copy.missingRuns();
  if (wantedUpTo > lastSeq) runs.push({ first: lastSeq + 1, last: wantedUpTo });
  const [earliest] = runs;
  if (!earliest || isClosedToUs(backup)) return false;
  if ((holdingOf(backup)?.lastSeq ?? NO_LIMIT) < earliest.first) return false;
  function* records(): Generator<Row> {
    for (const row of rowsOf({ journal: backup, isSound: false })) if (row.type !== "gap") yield row;
  }

  // After a restore, a backup may hold another history. It is trusted only up to the last record that both have.
  let firstOther = NO_LIMIT;
  for (const row of records()) {
    const own = copy.rowAt(row.seq);
    const marked = row.seq === mark?.committed.seq ? mark.committed.sum : undefined;
    const ours = own && own.type !== "gap" ? checksumOf(own) : marked;
    if (ours !== undefined && ours !== checksumOf(row)) firstOther = Math.min(firstOther, row.seq);
  }
  const trustedUpTo = firstOther === NO_LIMIT ? NO_LIMIT : (copy.lastRow(firstOther - 1)?.seq ?? 0);

  function* wanted(): Generator<Row, boolean> {
    let hasGiven = false;
    for (const row of records()) {
      if (row.seq > trustedUpTo || !runs.some(({ first, last }) => row.seq >= first && row.seq <= last))
        continue;
      hasGiven = true;
      yield row;
    }
    return hasGiven;
  }
  return copy.addAll(wanted());
}

/** The next result or shoe shows how many results the missing run held. */
function gapAt(copy: Draft, run: { first: number; last: number }, mark: EndMark | undefined): Gap {
  const from = copy.endAt(run.first - 1);
  const [row] = copy.records(POSITION_TYPES, run.last, { pageSize: 1 });
  const next = row && copy.parse(STORED_ENTRY, row);
  let to: Position = mark?.reached ?? from;
  if (next?.type === "gap") to = next.from;
  if (next?.type === "shoe") to = { shoe: next.shoe - 1, coup: 0, nextResult: next.firstResult };
  if (next?.type === "result") to = { shoe: next.shoe, coup: next.coup - 1, nextResult: next.id };
  return gapBetween(from, { ...to, seq: run.last });
}
