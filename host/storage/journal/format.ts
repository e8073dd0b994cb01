import { createHash } from "node:crypto";
import { crc32 } from "node:zlib";
import type * as z from "zod";
import type { Stored } from "../../core/table/records.js";

/** "Sabo" in ASCII, which marks the file as ours. */
export const APPLICATION_ID = 0x5361626f;
/** Raise this, with a migration, before writing anything that an earlier release could not read. */
export const FORMAT_VERSION = 4;

export const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
  CREATE TABLE records (
    seq  INTEGER PRIMARY KEY,
    at   INTEGER NOT NULL,
    shoe INTEGER NOT NULL,
    type TEXT NOT NULL,
    body TEXT NOT NULL,
    sum  INTEGER
  );
  CREATE INDEX shoes ON records (shoe) WHERE type = 'shoe';
  CREATE INDEX nights ON records (seq) WHERE type = 'night';
  CREATE INDEX ledger ON records (seq) WHERE type IN ('night', 'ledger');
  CREATE INDEX summaries ON records (seq) WHERE type = 'summary';
  CREATE INDEX classes ON records (seq) WHERE type = 'class';
  CREATE INDEX school ON records (seq) WHERE type IN ('class', 'school');
`;

/** `seq` gives the order, since a Pi's clock can jump. `at` is milliseconds since 1970. */
export interface Row {
  readonly seq: number;
  readonly at: number;
  readonly shoe: number;
  readonly type: string;
  readonly body: string;
  /** The checksum of the other fields. Records from before format 4 have none. */
  readonly sum?: number | null;
}

export function formatEntry({ type, ...body }: Stored): Pick<Row, "type" | "body"> {
  return { type, body: JSON.stringify(body) };
}

export const INSERT = "INSERT OR IGNORE INTO records VALUES (?, ?, ?, ?, ?, ?)";

export function checksumOf({ seq, at, shoe, type, body }: Row): number {
  return crc32(`${seq} ${at} ${shoe} ${type} ${body}`);
}

export function valuesOf(row: Row): (string | number)[] {
  return [row.seq, row.at, row.shoe, row.type, row.body, checksumOf(row)];
}

export function isIntact(row: Row): boolean {
  return typeof row.sum !== "number" || row.sum === checksumOf(row);
}

/** Undefined for a record that is damaged. */
export function parseRow<Value>(schema: z.ZodType<Value>, row: Row): Value | undefined {
  try {
    return isIntact(row) ? schema.parse({ ...JSON.parse(row.body), type: row.type }) : undefined;
  } catch {
    return undefined;
  }
}

export function sha256Of(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
