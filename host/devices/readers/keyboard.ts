import type { Reading } from "../../core/table/inputs.js";
import { CardListReader, type ListEntry } from "../../storage/card-lists/card-list.js";

/** How much of a pipe is dealt before timers, devices and the journal get a turn. */
const SLICE_BYTES = 512;

/** The entries of a card list in small batches, as its bytes arrive. */
export async function* listEntries(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<ListEntry[]> {
  const list = new CardListReader();
  for await (const chunk of chunks) {
    for (let from = 0; from < chunk.length; from += SLICE_BYTES)
      yield list.push(chunk.subarray(from, from + SLICE_BYTES));
  }
  yield list.end();
}

/** At a live table a slip of the fingers is an unknown card, and dealing goes on. */
export function readingOf(entry: ListEntry): Reading {
  if ("reading" in entry) return entry.reading;
  return { type: "unknown", code: entry.text, detail: `Line ${entry.line}: ${entry.problem}.` };
}
