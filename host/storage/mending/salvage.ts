import { closeSync, existsSync, fstatSync, openSync, readSync } from "node:fs";
import type { Row } from "../journal/format.js";

// SQLite gives up on a file at its first bad page, and on a write-ahead log at its first bad frame. This looks at each
// page by itself. The layout is in https://www.sqlite.org/fileformat2.html. The caller checks every record.

const PAGE_BYTES = 4096;
const [LOG_HEADER_BYTES, FRAME_HEADER_BYTES] = [32, 24];
const LEAF_OF_A_TABLE = 13;
/** The most and the least of a record that is kept on its own page. The rest is on a chain of further pages. */
const [MOST_LOCAL, LEAST_LOCAL] = [PAGE_BYTES - 35, Math.floor(((PAGE_BYTES - 12) * 32) / 255) - 23];
const MOST_RECORD_BYTES = 16 * 1024 * 1024;
const INTEGER_BYTES = [0, 1, 2, 3, 4, 6, 8, 8, 0, 0];

type ReadPage = () => Buffer;

/** Whatever looks like a record, in any order and maybe twice. The log may end in half a commit, so it gives none past `lastCommitted`. */
export function* salvageRows(journal: string, lastCommitted: number): Generator<Row> {
  const [file, log] = [journal, `${journal}-wal`].map((path) =>
    existsSync(path) ? openSync(path, "r") : undefined,
  );
  try {
    const own = piecesOf(file, 0, PAGE_BYTES);
    const newest = new Map(own.map((read, index) => [index + 1, read]));
    const logged = piecesOf(log, LOG_HEADER_BYTES, FRAME_HEADER_BYTES + PAGE_BYTES).map((readFrame) => {
      const read = (): Buffer => readFrame().subarray(FRAME_HEADER_BYTES);
      newest.set(readFrame().readUInt32BE(), read);
      return read;
    });
    for (const read of own) yield* rowsOn(read(), newest);
    for (const read of logged) yield* rowsOn(read(), newest).filter(({ seq }) => seq <= lastCommitted);
  } finally {
    for (const each of [file, log]) if (each !== undefined) closeSync(each);
  }
}

function piecesOf(file: number | undefined, start: number, size: number): ReadPage[] {
  if (file === undefined) return [];
  return Array.from(
    { length: Math.max(0, Math.ceil((fstatSync(file).size - start) / size)) },
    (_, index) => () => {
      const bytes = Buffer.alloc(size);
      try {
        readSync(file, bytes, 0, size, start + index * size);
      } catch {
        // A bad sector costs only its own page.
      }
      return bytes;
    },
  );
}

function rowsOn(page: Buffer, pages: ReadonlyMap<number, ReadPage>): Row[] {
  const cells = page[0] === LEAF_OF_A_TABLE ? Math.min(page.readUInt16BE(3), PAGE_BYTES / 4) : 0;
  return Array.from({ length: cells }).flatMap((_, index) => {
    try {
      return rowAt(page, page.readUInt16BE(8 + 2 * index), pages) ?? [];
    } catch {
      // A damaged length has led outside the page.
      return [];
    }
  });
}

function rowAt(page: Buffer, offset: number, pages: ReadonlyMap<number, ReadPage>): Row | undefined {
  const [size, afterSize] = varintAt(page, offset);
  const [seq, start] = varintAt(page, afterSize);
  if (size > MOST_RECORD_BYTES) return undefined;
  const spilt = LEAST_LOCAL + ((size - LEAST_LOCAL) % (PAGE_BYTES - 4));
  const local = size <= MOST_LOCAL ? size : spilt <= MOST_LOCAL ? spilt : LEAST_LOCAL;
  const pieces = [page.subarray(start, start + local)];
  for (let length = local, link = page.subarray(start + local); length < size; length += PAGE_BYTES - 4) {
    const next = pages.get(link.readUInt32BE())?.();
    if (!next) return undefined;
    pieces.push(next.subarray(4));
    link = next;
  }
  const [, at, shoe, type, body, sum = null] = columnsOf(Buffer.concat(pieces, size));
  const isRecord =
    typeof at === "number" &&
    typeof shoe === "number" &&
    typeof type === "string" &&
    typeof body === "string";
  return isRecord && typeof sum !== "string" ? { seq, at, shoe, type, body, sum } : undefined;
}

/** A record's header gives the kind of each column: null, an integer of some size, 0, 1, or text of some length. */
function columnsOf(record: Buffer): (string | number | null)[] {
  const [headerBytes, firstKind] = varintAt(record, 0);
  const columns: (string | number | null)[] = [];
  for (let inHeader = firstKind, at = headerBytes; inHeader < headerBytes; ) {
    const [kind, next] = varintAt(record, inHeader);
    const bytes = INTEGER_BYTES[kind] ?? Math.floor((kind - 12) / 2);
    if (kind >= 12) columns.push(record.toString("utf8", at, at + bytes));
    else if (kind >= 8) columns.push(kind - 8);
    else columns.push(kind === 0 ? null : record.readIntBE(at, bytes));
    [inHeader, at] = [next, at + bytes];
  }
  return columns;
}

/** The number, and the offset after it. Each byte has seven bits of it, and a high bit that says whether more follow. */
function varintAt(bytes: Buffer, offset: number): [number, number] {
  for (let value = 0, at = offset; ; at++) {
    const byte = bytes.readUInt8(at);
    value = value * 128 + (byte & 127);
    if (byte < 128) return [value, at + 1];
  }
}
