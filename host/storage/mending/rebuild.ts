import type { z } from "zod";
import type { Gap, Position } from "../../core/dealing/schema.js";
import { entryOf } from "../../core/table/records.js";
import type { Fact } from "../../core/wagers/schema.js";
import { holdingOf } from "../backups/holding.js";
import type { EndMark } from "../journal/end-mark.js";
import { gapBetween, readEndMark } from "../journal/end-mark.js";
import type { Row } from "../journal/format.js";
import { checksumOf, isIntact, parseRow } from "../journal/format.js";
import { factsFrom, NIGHT_ENTRY, readNight } from "../journal/nights.js";
import { hasLog } from "../journal/read-only.js";
import { DamagedJournal, JournalReader } from "../journal/reader.js";
import { SCHOOL_ENTRY } from "../journal/schools.js";
import { findPeople, lacksPeople, STORED_ENTRY } from "../migrations.js";
import { Draft } from "./draft.js";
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

const isReadable = (row: Row): boolean => parseRow(SCHEMAS[row.type] ?? STORED_ENTRY, row) !== undefined;

/** Writes a journal of today's format to `draft`, with every good record that the sources have. */
export function rebuild(draft: string, sources: Sources, mode = 0o666): Rebuilt {
  const mark = readEndMark(sources.journal);
  const copy = new Draft(draft, mode);
  try {
    const lastCommitted = mark?.committed.seq ?? Number.POSITIVE_INFINITY;
    const isEndKnown = copy.addAll(rowsOf(sources, lastCommitted)) || mark !== undefined;
    const wantedUpTo = isEndKnown ? (mark?.committed.seq ?? 0) : Number.POSITIVE_INFINITY;
    const usedBackups = (sources.backups ?? []).filter((backup) => fillFrom(backup, copy, wantedUpTo, mark));
    const gaps = copy
      .read((journal) => journal.missingRuns())
      .map((run) => copy.addAfter(run.first - 1, gapAt(copy, run, mark)));
    const end = copy.end();
    if (mark && mark.reached.seq > end.seq && !(sources.isLive && sources.isSound))
      gaps.push(copy.addAfter(end.seq, gapBetween(end, mark.reached)));
    if (!isEndKnown)
      gaps.push(
        copy.addAfter(end.seq, { ...gapBetween(end, { ...end, seq: end.seq + 1 }), mayBeMore: true }),
      );
    addPeople(copy);
    return { ...copy.describe(), usedBackups, gaps };
  } finally {
    copy.close();
  }
}

/** Earlier releases stored no people and no summaries. */
function addPeople(copy: Draft): void {
  const found = copy.read((journal) =>
    lacksPeople(readNight(journal)) ? findPeople(factsFrom(journal)) : undefined,
  );
  if (!found) return;
  const facts: Fact[] = [
    ...found.earlier.map((summary) => ({ kind: "summary", summary }) as const),
    { kind: "checkpoint", night: found.latest },
  ];
  const { seq } = copy.end();
  for (const [index, fact] of facts.entries()) copy.addAfter(seq + index, entryOf(fact));
}

/** A journal's good records. It returns whether SQLite could read the file to its end. */
function* rowsOf(
  { journal: path, isSound, isLive }: Sources,
  lastCommitted: number,
): Generator<Row, boolean> {
  let isWhole = true;
  let journal: JournalReader | undefined;
  try {
    journal = new JournalReader(path, !isLive && !hasLog(path));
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
  const lastSeq = copy.end().seq;
  const runs = copy.read((journal) => journal.missingRuns());
  if (wantedUpTo > lastSeq) runs.push({ first: lastSeq + 1, last: wantedUpTo });
  if (runs.length === 0 || (holdingOf(backup)?.lastSeq ?? Number.POSITIVE_INFINITY) < (runs[0]?.first ?? 0))
    return false;
  const rows = (): Iterable<Row> => rowsOf({ journal: backup, isSound: false }, Number.POSITIVE_INFINITY);

  // After a restore, a backup may hold another history. It is trusted only up to the last record that both have.
  let firstOther = Number.POSITIVE_INFINITY;
  for (const row of rows()) {
    const ours =
      copy.checksumAt(row.seq) ?? (row.seq === mark?.committed.seq ? mark.committed.sum : undefined);
    if (row.type !== "gap" && ours !== undefined && ours !== checksumOf(row))
      firstOther = Math.min(firstOther, row.seq);
  }
  const trustedUpTo = Number.isFinite(firstOther) ? copy.lastSeqBefore(firstOther) : firstOther;

  let hasGiven = false;
  function* wanted(): Generator<Row> {
    for (const row of rows()) {
      if (
        row.type === "gap" ||
        row.seq > trustedUpTo ||
        !runs.some(({ first, last }) => row.seq >= first && row.seq <= last)
      )
        continue;
      hasGiven = true;
      yield row;
    }
  }
  copy.addAll(wanted());
  return hasGiven;
}

/** The next result or shoe shows how many results the missing run held. */
function gapAt(copy: Draft, run: { first: number; last: number }, mark: EndMark | undefined): Gap {
  return copy.read((journal) => {
    const from = journal.endAt(run.first - 1);
    const [row] = journal.records(["shoe", "result", "gap"], run.last, { pageSize: 1 });
    const next = row && journal.parse(STORED_ENTRY, row);
    let to: Position = mark?.reached ?? from;
    if (next?.type === "gap") to = next.from;
    if (next?.type === "shoe") to = { shoe: next.shoe - 1, coup: 0, nextResult: next.firstResult };
    if (next?.type === "result") to = { shoe: next.shoe, coup: next.coup - 1, nextResult: next.id };
    return gapBetween(from, { ...to, seq: run.last });
  });
}
