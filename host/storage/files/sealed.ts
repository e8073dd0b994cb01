import { crc32 } from "node:zlib";
import type { z } from "zod";
import { parseJson } from "./json.js";

/** JSON text with a checksum, in the field `sum`. The checksum does not depend on spaces or line ends. */
export function seal(fields: object): string {
  return `${JSON.stringify({ ...fields, sum: crc32(JSON.stringify(fields)) })}\n`;
}

/** The fields without their checksum, or undefined if the text is damaged. Text with no checksum is taken as it is. */
export function unseal(text: string): object | undefined {
  const stored = parseJson(text);
  if (typeof stored !== "object" || stored === null) return undefined;
  const { sum, ...fields } = stored as { sum?: unknown };
  return sum === undefined || sum === crc32(JSON.stringify(fields)) ? fields : undefined;
}

export function parseSealed<Value>(schema: z.ZodType<Value>, text: string): Value | undefined {
  return schema.safeParse(unseal(text)).data;
}
