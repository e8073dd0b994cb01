import * as z from "zod";
import { KEPT_BATCHES } from "../../core/room/position.js";
import type { TableStatus } from "../../core/room/view.js";
import type { Action } from "../../core/rules/coup.js";
import { parseJson } from "../../storage/files/json.js";
import { CARD } from "../../storage/journal/format.js";
import { COUNT, HASH, MARKS, OUTCOME } from "../../storage/room/room-format.js";

/** No larger message is taken from the broker. */
export const MOST_MESSAGE_BYTES = 256 * 1024;
export const BATCH_RECORDS = 50;
/** A table repeats its state this often. One that misses two in a row is not there. */
export const HEARTBEAT_MS = 5000;
export const SILENCE_MS = 12_000;

type Leaf = "online" | "prompt" | "result" | "state" | "win" | "records" | "check";

export function topicOf(name: string, leaf: Leaf): string {
  return `sabot/${name}/${leaf}`;
}

/** A new batch takes the place of the oldest, so that the broker's memory is bounded too. */
export function batchTopic(name: string, number: number): string {
  return `${topicOf(name, "records")}/${number % KEPT_BATCHES}`;
}

/** Undefined for a payload that is missing, or is not what it should be. */
export function parsePayload<Value>(
  schema: z.ZodType<Value>,
  payload: string | undefined,
): Value | undefined {
  return schema.safeParse(parseJson(payload ?? "")).data;
}

const sentence = z.string().max(1000);
const handName = z.enum(["player", "right", "left", "banker"]);
const ACTIONS: { readonly [action in Action]: action } = {
  deal: "deal",
  wait: "wait",
  natural: "natural",
  draw: "draw",
  stand: "stand",
  choose: "choose",
};
const hand = z.object({
  name: handName,
  cards: z.array(CARD.nullable()).max(3),
  total: COUNT.max(9).nullable(),
  action: z.enum(ACTIONS),
});
const result = OUTCOME.pipe(
  z.custom<NonNullable<TableStatus["result"]>>((outcome) => JSON.stringify(outcome).length < 1000),
).refine(({ type }) => type === "result");

/** `run` is new each time that a table starts. It tells a table's own state from a namesake's. */
export type State = TableStatus & { readonly run: string };

export const STATE: z.ZodType<State> = z.object({
  run: HASH,
  virtual: z.boolean(),
  shoe: COUNT,
  coupNumber: COUNT,
  coup: z.object({ hands: z.array(hand).max(3), next: handName.nullable() }),
  result: result.nullable(),
  call: sentence,
  trainee: z.string().max(100).nullable(),
  faults: z.array(sentence).max(8),
  pace: COUNT.nullable(),
  // Nothing but an address becomes a link: no script, no login and no path.
  url: z
    .string()
    .regex(/^https?:\/\/[\w.:[\]-]{1,260}\/$/)
    .nullable()
    .catch(null),
});

/** The `records` topic: the end of the batches, and the journal's rows that they reach to. */
export const HEAD = z.object({ count: COUNT, chain: HASH, marks: MARKS });
export type Head = z.infer<typeof HEAD>;

export const BATCH = z.object({
  number: COUNT,
  after: HASH,
  chain: HASH,
  records: z.array(z.looseObject({ key: HASH, source: z.string() })).max(BATCH_RECORDS),
});
export type Batch = z.infer<typeof BATCH>;
