import type * as z from "zod";
import type { Stored } from "../../core/table/records.js";

/** "Sabo" in ASCII, which marks the file as ours. */
export const APPLICATION_ID = 0x5361626f;
/** Raise this, with a migration, before writing anything that an earlier release could not read. */
export const FORMAT_VERSION = 3;

export const SCHEMA = `
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
  CREATE TABLE records (
    seq  INTEGER PRIMARY KEY,
    at   INTEGER NOT NULL,
    shoe INTEGER NOT NULL,
    type TEXT NOT NULL,
    body TEXT NOT NULL
  );
  CREATE INDEX shoes ON records (shoe) WHERE type = 'shoe';
  CREATE INDEX nights ON records (seq) WHERE type = 'night';
  CREATE INDEX ledger ON records (seq) WHERE type IN ('night', 'ledger');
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
}

export function formatEntry({ type, ...body }: Stored): Pick<Row, "type" | "body"> {
  return { type, body: JSON.stringify(body) };
}

export function parseRow<Value>(schema: z.ZodType<Value>, { type, body }: Row): Value | undefined {
  try {
    return schema.parse({ ...JSON.parse(body), type });
  } catch {
    return undefined;
  }
}
