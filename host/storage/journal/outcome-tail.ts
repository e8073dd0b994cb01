import { createHash } from "node:crypto";
import * as z from "zod";
import { isOutcome, type Outcome } from "../../core/dealing/announcements.js";
import { ENTRY } from "../../core/dealing/schema.js";
import { parseRow, type Row } from "./format.js";
import { JournalReader } from "./reader.js";

/** A row of a journal: its number, and the key that shows whether it is still the same row. */
export const MARK = z.object({ seq: z.int(), key: z.string() });
export type Mark = z.infer<typeof MARK>;

/** Reads the results and the retractions that a running table has committed, in order, from a mark on. */
export class OutcomeTail {
  /** The last row that was read. */
  mark: Mark | undefined;
  readonly #path: string;
  #reader: JournalReader | undefined;

  constructor(path: string) {
    this.#path = path;
  }

  /** A journal that was restored or replaced may not have the marked row. It is then read from its start. */
  goTo(mark: Mark | undefined): void {
    const [marked] = this.#rows(mark?.seq ?? 0, 1);
    this.mark = marked && keyOf(marked) === mark?.key ? mark : undefined;
  }

  /** Up to `most` of the next. A row that cannot be read is passed over. */
  read(most: number): { key: string; outcome: Outcome }[] {
    const rows = this.#rows((this.mark?.seq ?? 0) + 1, most);
    const found = rows.flatMap((row) => {
      const [key, entry] = [keyOf(row), parseRow(ENTRY, row)];
      this.mark = { seq: row.seq, key };
      return entry && isOutcome(entry) ? [{ key, outcome: entry }] : [];
    });
    return found.length === 0 && rows.length > 0 ? this.read(most) : found;
  }

  #rows(from: number, most: number): Row[] {
    this.#reader ??= new JournalReader(this.#path);
    try {
      const rows: Row[] = [];
      for (const row of this.#reader.records(["result", "retracted"], from, { pageSize: most }))
        if (rows.push(row) === most) break;
      return rows;
    } catch (error) {
      // A statement that failed stays failed in this driver.
      this.#reader.close();
      this.#reader = undefined;
      throw error;
    }
  }
}

/** A backup keeps each of these, and two different rows never share them all. */
function keyOf({ seq, at, type, body }: Row): string {
  return shortHash(`${seq} ${at} ${type} ${body}`);
}

export function shortHash(text: string): string {
  return createHash("sha256").update(text).digest("base64url").slice(0, 16);
}
