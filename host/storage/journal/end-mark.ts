import { closeSync, constants, fsyncSync, openSync, readFileSync, writeFileSync } from "node:fs";
import * as z from "zod";
import { type Gap, POSITION } from "../../core/dealing/schema.js";
import type { Stored } from "../../core/table/records.js";
import { parseSealed, seal } from "../files/sealed.js";

// A file that has lost its end looks whole. So a second file says where the journal should end.

/** The file keeps one size, within one sector. It can then be written on a full disk, and in one piece. */
const BYTES = 256;

const END = z.object({ seq: z.int(), ...POSITION.shape });
/** A journal's last record, and how far the dealing had come by then. */
export type End = z.infer<typeof END>;

export const NO_RECORDS: End = { seq: 0, shoe: 0, coup: 0, nextResult: 1 };

const END_MARK = z.object({
  committed: z.object({ seq: z.int(), sum: z.int() }),
  /** It is past `committed` while the disk refuses records. */
  reached: END,
});
export type EndMark = z.infer<typeof END_MARK>;

export function endMarkPath(journal: string): string {
  return journal.replace(/(\.db)?$/, ".end");
}

export function readEndMark(journal: string): EndMark | undefined {
  try {
    return parseSealed(END_MARK, readFileSync(endMarkPath(journal), "utf8"));
  } catch {
    return undefined;
  }
}

export function writeEndMark(journal: string, mark: EndMark): void {
  const file = openSync(endMarkPath(journal), constants.O_WRONLY | constants.O_CREAT);
  try {
    writeFileSync(file, seal(mark).padEnd(BYTES));
    fsyncSync(file);
  } finally {
    closeSync(file);
  }
}

/** The end after one more record. */
export function endAfter(end: End, entry: Stored): End {
  const seq = end.seq + (entry.type === "gap" ? entry.records : 1);
  if (entry.type === "shoe") return { seq, shoe: entry.shoe, coup: 0, nextResult: entry.firstResult };
  if (entry.type === "result") return { seq, shoe: entry.shoe, coup: entry.coup, nextResult: entry.id + 1 };
  return { ...end, ...(entry.type === "gap" && entry.to), seq };
}

export function gapBetween({ seq: before, ...from }: End, { seq: last, ...to }: End): Gap {
  return { type: "gap", records: last - before, from, to };
}
