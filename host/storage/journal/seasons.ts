import { summaryOfNight } from "../../core/wagers/guests/season.js";
import type { Night, NightSummary } from "../../core/wagers/schema.js";
import { findPeople, lacksPeople } from "../migrations.js";
import { factsFrom, NIGHT_ENTRY, readNight } from "./nights.js";
import type { JournalReader } from "./reader.js";

/** The latest night, which also knows the people and the seasons, and a summary of each night before it. */
export interface Nights {
  readonly latest: Night;
  earlier(): NightSummary[];
}

export function readNights(journal: JournalReader): Nights {
  const latest = readNight(journal);
  if (!lacksPeople(latest)) return { latest, earlier: () => readSummaries(journal, latest.number) };
  // No table of this release has opened the journal yet.
  const found = findPeople(factsFrom(journal));
  return { latest: found.latest, earlier: () => found.earlier };
}

/** Of the nights before this one. A summary that is lost is made again from the ledger. */
export function readSummaries(journal: JournalReader, latest: number): NightSummary[] {
  const stored = new Map<number, NightSummary>();
  for (const row of journal.records(["summary"])) {
    const { fact } = journal.parse(NIGHT_ENTRY, row);
    if (fact.kind === "summary") stored.set(fact.summary.number, fact.summary);
  }
  return Array.from({ length: Math.max(0, latest - 1) }, (_, index) => index + 1).flatMap((number) => {
    const night = stored.has(number) ? undefined : readNight(journal, firstSeqOfNight(journal, number + 1));
    return stored.get(number) ?? (night?.number === number ? summaryOfNight(night) : []);
  });
}

/** Where a night begins, or the first one after it. The nights are in order, so this halves its way there. */
export function firstSeqOfNight(journal: JournalReader, number: number): number {
  let [low, high] = [1, journal.lastSeq() + 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    const row = journal.lastRow(middle, ["night"]);
    const fact = row && journal.parse(NIGHT_ENTRY, row).fact;
    if (row && fact?.kind === "checkpoint" && fact.night.number >= number) high = row.seq;
    else low = middle + 1;
  }
  return low;
}

export function readPastNight(journal: JournalReader, summary: NightSummary): Night {
  return readNight(journal, firstSeqOfNight(journal, summary.number + 1));
}
