import { createReadStream } from "node:fs";
import * as z from "zod";
import { COMMANDS } from "../../core/dealing/moves.js";
import { DECK } from "../../core/rules/card.js";
import { PRESSES } from "../../core/table/controls.js";
import { type Input, TIMERS } from "../../core/table/inputs.js";
import { isOnPort, LAYOUT_SETTINGS, READER_KINDS } from "../../storage/config/kinds.js";
import { resolveSensor, SENSOR_LEVELS, SENSOR_SOURCES } from "../../storage/config/sensor.js";
import { cannotRead, InputError } from "../../storage/errors.js";
import { parseJson } from "../../storage/files/json.js";
import { LAID_HANDS } from "../../storage/journal/format.js";
import { STORED_ENTRY, STORED_SETTINGS, upgradeShoe } from "../../storage/journal/migrations.js";
import { STORED_BOOK, TAG_REQUEST } from "../../storage/tags/tag-formats.js";
import type { Decoded, Decoder } from "./decoder.js";
import { PROTOCOLS } from "./protocols.js";

export const RECORDING_FORMAT = 1;
/** A day's ticks. */
const MOST_TICKS = 3_456_000;

/** The longest line is an import of 10,000 tags. */
const MOST_LINE_MIB = 8;

const HEADER = z.object({
  recording: z.literal(RECORDING_FORMAT),
  reader: z.enum(READER_KINDS.filter(isOnPort)),
  eventBytes: z.union([z.literal(16), z.literal(24)]),
  layout: z.enum(LAYOUT_SETTINGS).default("auto"),
  faces: z.boolean().default(true),
  settings: STORED_SETTINGS,
  /** A recording from before there were sensors has none. */
  sensor: z
    .object({ source: z.enum(SENSOR_SOURCES), active: z.enum(SENSOR_LEVELS), windowMs: z.int().positive() })
    .default(resolveSensor()),
  provesTags: z.boolean().default(false),
  book: STORED_BOOK,
  /** The open shoe's records as the table started. */
  shoe: z.array(STORED_ENTRY).transform(upgradeShoe),
});

export type Header = z.input<typeof HEADER>;

/** The inputs that do not come out of the reader's bytes. */
const OTHER_INPUT = z.union([
  z.object({ type: z.literal("press"), press: z.enum(PRESSES) }),
  z.object({ type: z.literal("timeout"), timer: z.enum(TIMERS) }),
  z.object({ type: z.literal("device"), device: z.enum(["reader", "panel", "sensor"]), online: z.boolean() }),
  z.object({ type: z.literal("sensor"), covered: z.boolean(), ms: z.int().min(0) }),
  TAG_REQUEST,
  z.object({
    type: z.literal("entered"),
    reading: z.union([
      z.object({ type: z.literal("card"), card: z.enum(DECK) }),
      z.object({ type: z.literal("command"), command: z.enum(COMMANDS) }),
    ]),
  }),
  z.object({ type: z.literal("insert"), card: z.enum(DECK), at: z.int().min(1) }),
  z.object({ type: z.literal("amend"), id: z.int(), hands: LAID_HANDS.nullable() }),
]);

const LINE = z.object({
  ms: z.number(),
  ticks: z.int().max(MOST_TICKS).default(0),
  opened: z.boolean().optional(),
  bytes: z.hex().optional(),
  input: OTHER_INPUT.or(z.object({ timer: z.literal("repeat") }).transform(() => undefined)).optional(),
});

export function isRecorded(input: Input): boolean {
  return OTHER_INPUT.safeParse(input).success;
}

export interface Recording {
  readonly header: z.output<typeof HEADER>;
  /** What the table heard, with the milliseconds since the start, decoded afresh from the bytes. */
  readonly moments: AsyncGenerator<{ readonly ms: number; readonly inputs: readonly Input[] }>;
}

export async function openRecording(path: string): Promise<Recording> {
  const lines = readLines(path);
  const first = parseJson((await lines.next()).value ?? "");
  const { data: header } = HEADER.safeParse(first);
  if (header) return { header, moments: decodeLines(header, lines, path) };
  const newer = z.object({ recording: z.number().gt(RECORDING_FORMAT) }).safeParse(first).success;
  throw new InputError(
    newer
      ? `${path} was recorded by a newer Sabot. Upgrade Sabot.`
      : `${path} is not a recording. Make one with sabot run --record FILE.`,
  );
}

async function* decodeLines(
  header: Recording["header"],
  lines: AsyncIterable<string>,
  path: string,
): Recording["moments"] {
  let decoder: Decoder | undefined;
  let number = 1;
  let unreadable: number | undefined;
  for await (const text of lines) {
    number++;
    if (text.trim() === "") continue;
    // A crash or a power cut can damage the last line, so a bad line is refused only if another follows.
    if (unreadable)
      throw new InputError(`${path}, line ${unreadable}: this is not a line of a recording. Remove it.`);
    const { data: line } = LINE.safeParse(parseJson(text));
    if (!line) {
      unreadable = number;
      continue;
    }

    const decoded: Decoded[] = [];
    for (let tick = 0; tick < line.ticks; tick++) decoded.push(...(decoder?.tick() ?? []));
    if (line.opened) {
      decoder = PROTOCOLS[header.reader].decoder(header.eventBytes, header.layout);
      decoder.greet?.();
    }
    if (line.bytes) decoded.push(...(decoder?.push(Buffer.from(line.bytes, "hex")) ?? []));
    const inputs: Input[] = decoded.filter((each) => each.type !== "write" && each.type !== "answering");
    if (line.input) inputs.push(line.input);
    yield { ms: line.ms, inputs };
  }
}

/** Node's readline would keep a line with no end until the memory ran out. */
async function* readLines(path: string): AsyncGenerator<string, undefined> {
  let unended = "";
  try {
    for await (const text of createReadStream(path, "utf8")) {
      const lines: string[] = text.split("\n");
      lines[0] = unended + lines[0];
      unended = lines.pop() ?? "";
      yield* lines;
      if (unended.length > MOST_LINE_MIB * 2 ** 20)
        throw new Error(
          `it has a line of over ${MOST_LINE_MIB} MiB, so it is not a recording. Make one with sabot run --record FILE`,
        );
    }
  } catch (error) {
    throw cannotRead(path, error);
  }
  yield unended;
  return undefined;
}
