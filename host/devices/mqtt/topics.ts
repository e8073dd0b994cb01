import type * as z from "zod";
import { parseJson } from "../../storage/files/json.js";

/** No larger message is taken from the broker. */
export const MOST_MESSAGE_BYTES = 256 * 1024;
/** A table repeats its state this often. One that misses two in a row is not there. */
export const HEARTBEAT_MS = 5000;
export const SILENCE_MS = 12_000;

export type Leaf =
  | ("online" | "prompt" | "result" | "win" | "state" | "standings" | "trainees" | "check" | "#")
  | `trainees/${number | "+"}`;

export function topicOf(name: string, leaf: Leaf): string {
  return `sabot/${name}/${leaf}`;
}

/** Undefined for a payload that is missing, or is not what it should be. */
export function parsePayload<Value>(
  schema: z.ZodType<Value>,
  payload: string | undefined,
): Value | undefined {
  return schema.safeParse(parseJson(payload ?? "")).data;
}
