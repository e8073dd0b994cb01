import { type Difference, replayShoe } from "../../core/dealing/replay.js";
import type { Opening } from "../../core/dealing/schema.js";
import { sumOf } from "../../core/wagers/chips.js";
import { Failure } from "../errors.js";
import { auditNights } from "./nights.js";
import { type JournalReader, logOf, type StoredShoe } from "./reader.js";
import { auditSchool } from "./schools.js";

export interface Audit {
  readonly shoes: number;
  readonly results: number;
  /** After each of these shoes, so many results could not be logged. */
  readonly losses: readonly (readonly [shoe: number, results: number])[];
  /** The first shoe that does not give its stored results. */
  readonly difference?: (Difference & { readonly opening: Opening }) | undefined;
  /** Anything else that is wrong. */
  readonly wrong?: string | undefined;
}

export function describeUnreadable({ number, unreadable }: StoredShoe): string {
  return `The journal is damaged: record ${unreadable[0]}, in shoe ${number}, cannot be read.`;
}

/** Checks the whole file and replays it, a shoe at a time. Throws if it cannot be read. */
export function audit(journal: JournalReader, onShoe: (number: number) => void = () => {}): Audit {
  journal.checkFile();
  const found = {
    shoes: 0,
    results: 0,
    losses: [] as [number, number][],
    difference: undefined as Audit["difference"],
  };
  for (const shoe of journal.shoes()) {
    const log = logOf(shoe);
    if (!log) throw new Failure(`${describeUnreadable(shoe)} Go back to a backup with sabot restore.`);
    const lost = sumOf(log.entries, (entry) => (entry.type === "lost" ? entry.results : 0));
    if (lost > 0) found.losses.push([shoe.number, lost]);
    const difference = found.difference ? null : replayShoe(log).difference;
    if (difference) found.difference = { ...difference, opening: log.opening };
    found.shoes++;
    found.results += log.entries.filter((entry) => entry.type === "result").length;
    onShoe(shoe.number);
  }
  return { ...found, wrong: auditNights(journal) ?? auditSchool(journal) };
}
