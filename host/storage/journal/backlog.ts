import type { Stored } from "../../core/table/records.js";
import { type End, endAfter } from "./end-mark.js";
import { formatEntry, type Row } from "./format.js";

/** About 7,000 coups: more than a day of the fastest dealing. */
export const MOST_PENDING = 50_000;
/** A batch is copied to the writer's thread at every try, and must not hold up a card. */
const BATCH = 250;

/** The entries of one step that belong to one shoe. */
interface Pending {
  readonly entries: readonly Stored[];
  readonly at: number;
}

export interface Batch {
  readonly rows: readonly Row[];
  readonly end: End;
}

/** What waits for the disk, in order and within a bound. */
export class Backlog {
  size = 0;
  lostResults = 0;
  /** The end of the last batch. */
  #end: End;
  #waiting: Pending[] = [];
  /** Its rows have their numbers, so the same batch is tried again until it is written. */
  #batch: { readonly rows: Row[]; readonly entries: Stored[] } = { rows: [], entries: [] };

  constructor(end: End) {
    this.#end = end;
  }

  /** Where the journal will end when all that waits is written. */
  reached(): End {
    return this.#waiting.flatMap(({ entries }) => entries).reduce(endAfter, this.#end);
  }

  add(entries: readonly Stored[], at: number): void {
    const opening = entries.findIndex((entry) => entry.type === "shoe");
    const parts = opening > 0 ? [entries.slice(0, opening), entries.slice(opening)] : [entries];
    for (const part of parts) {
      if (part[0]?.type === "shoe" && this.size >= MOST_PENDING) this.#dropLastShoe(at);
      this.#waiting.push({ entries: part, at });
      this.size += part.length;
    }
  }

  batch(): Batch {
    const { rows, entries } = this.#batch;
    if (rows.length > 0) return { rows, end: this.#end };
    let taken = 0;
    for (const pending of this.#waiting) {
      // A step that changes shoes is in two parts, which go together.
      if (rows.length >= BATCH && pending.entries[0]?.type !== "shoe") break;
      taken++;
      for (const entry of pending.entries) {
        const shoe = entry.type === "shoe" ? entry.shoe : this.#end.shoe;
        this.#end = endAfter(this.#end, entry);
        rows.push({ seq: this.#end.seq, at: pending.at, shoe, ...formatEntry(entry) });
        entries.push(entry);
      }
    }
    this.#waiting.splice(0, taken);
    return { rows, end: this.#end };
  }

  batchDone(): readonly Stored[] {
    const { entries } = this.#batch;
    this.#batch = { rows: [], entries: [] };
    this.size -= entries.length;
    return entries;
  }

  results(): number {
    return resultsIn([this.#batch, ...this.#waiting]);
  }

  /** Only a shoe of which nothing is stored is dropped, so that every stored shoe is whole. */
  #dropLastShoe(at: number): void {
    const first = this.#waiting.findLastIndex(({ entries }) => entries[0]?.type === "shoe");
    if (first < 0) return;
    const dropped = this.#waiting.splice(first);
    const results = resultsIn(dropped);
    this.size -= dropped.flatMap(({ entries }) => entries).length - 1;
    this.lostResults += results;
    this.#waiting.push({ entries: [{ type: "lost", results }], at });
  }
}

function resultsIn(pending: readonly { readonly entries: readonly Stored[] }[]): number {
  return pending.flatMap(({ entries }) => entries).filter((entry) => entry.type === "result").length;
}
