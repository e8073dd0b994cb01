import { createReadStream } from "node:fs";
import * as z from "zod";
import { resolveKeys } from "../../../core/config/key.js";
import type { Input } from "../../../core/table/inputs.js";
import { EXAM_PLAN } from "../../../core/training/school/schema.js";
import { MOST_TRAINEES, USUAL_PLAN } from "../../../core/training/school/school.js";
import type { Time } from "../../../core/training/time.js";
import { CONFIG_KEYS } from "../../../storage/config/keys.js";
import { isOnPort, LAYOUT_SETTINGS, READER_KINDS, readerOutputOf } from "../../../storage/config/kinds.js";
import { cannotRead, InputError } from "../../../storage/errors.js";
import { parseJson } from "../../../storage/files/json.js";
import { STORED_ENTRY, STORED_SETTINGS, upgradeShoe } from "../../../storage/migrations.js";
import { STORED_BOOK } from "../../../storage/tags/tag-formats.js";
import type { Decoded, Decoder } from "../decoder.js";
import { PROTOCOLS } from "../protocols.js";
import { RECORDED_INPUT } from "./recorded-inputs.js";

/** Format 2 has every input that can change the deal. Format 1 lacked lessons, rules, ranks and the sensor's switch. */
export const RECORDING_FORMAT = 2;
/** A day's ticks. */
const MOST_TICKS = 3_456_000;

/** The longest line is an import of 10,000 tags. */
const MOST_LINE_MIB = 8;
/** In format 1 a text reader's code always ended after this many ticks, and no more were written. */
const FORMAT_1_SILENCE = 5;

const HEADER = z.object({
  recording: z.literal([1, RECORDING_FORMAT]),
  reader: z.enum(READER_KINDS.filter(isOnPort)),
  eventBytes: z.union([z.literal(16), z.literal(24)]),
  layout: z.enum(LAYOUT_SETTINGS).default("auto"),
  faces: z.boolean().default(true),
  settings: STORED_SETTINGS,
  /** A recording from before there were sensors has none. */
  sensor: z
    .object({
      source: z.enum(CONFIG_KEYS.sensor.source.choices),
      active: z.enum(CONFIG_KEYS.sensor.active.choices),
      windowMs: z.int().positive(),
    })
    .default(resolveKeys(CONFIG_KEYS.sensor)),
  /** In format 1, whether enrolment asked questions. */
  provesTags: z.boolean().optional(),
  appliance: z.boolean().default(false),
  school: z
    .object({ trainees: z.array(z.int()).max(MOST_TRAINEES), lastId: z.int(), plan: EXAM_PLAN })
    .default({ trainees: [], lastId: 0, plan: USUAL_PLAN }),
  book: STORED_BOOK,
  /** The open shoe's records as the table started. */
  shoe: z.array(STORED_ENTRY).transform(upgradeShoe),
});

export type Header = z.input<typeof HEADER>;

const LINE = z.object({
  ms: z.number(),
  date: z.number().optional(),
  ticks: z.int().max(MOST_TICKS).default(0),
  opened: z.boolean().optional(),
  bytes: z.hex().optional(),
  /** Set for an input that came in the same bytes as readings: how many of those were ahead of it. */
  after: z.int().min(0).optional(),
  input: RECORDED_INPUT.or(z.object({ timer: z.literal("repeat") }).transform(() => undefined)).optional(),
});

export interface Recording {
  readonly header: z.output<typeof HEADER>;
  /** What the table heard, decoded afresh from the bytes. The steady clock starts at 0. */
  readonly moments: AsyncGenerator<{ readonly now: Time; readonly inputs: readonly Input[] }>;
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
  let [number, dateOffset, silentFor] = [1, 0, 0];
  const endsCodesEarly = header.recording === 1 && readerOutputOf(header.reader) === "text";
  let now: Time = { steady: 0, date: 0 };
  /** The readings of the last bytes. The next lines may have inputs that came between them. */
  let unsent: Input[] = [];
  let unreadable: number | undefined;
  for await (const text of lines) {
    number++;
    if (text.trim() === "") continue;
    // A crash or a power cut can damage the last line, so a bad line is refused only if another follows.
    if (unreadable) {
      yield { now, inputs: unsent };
      throw new InputError(`${path}, line ${unreadable}: this is not a line of a recording. Remove it.`);
    }
    const { data: line } = LINE.safeParse(parseJson(text));
    if (!line) {
      unreadable = number;
      continue;
    }

    const ahead = unsent.splice(0, line.after ?? unsent.length);
    if (ahead.length > 0) yield { now, inputs: ahead };
    if (line.date !== undefined) dateOffset = line.date - line.ms;
    now = { steady: line.ms, date: line.ms + dateOffset };

    const decoded: Decoded[] = [];
    for (let tick = 0; tick < line.ticks; tick++) decoded.push(...(decoder?.tick() ?? []));
    silentFor += line.ticks;
    while (endsCodesEarly && silentFor >= FORMAT_1_SILENCE && decoder?.waiting)
      decoded.push(...decoder.tick());
    if (line.bytes) silentFor = 0;
    if (line.opened) {
      decoder = PROTOCOLS[header.reader].decoder(header.eventBytes, header.layout);
      decoder.greet?.();
    }
    if (line.bytes) decoded.push(...(decoder?.push(Buffer.from(line.bytes, "hex")) ?? []));
    const readings = decoded.filter((each) => each.type !== "write" && each.type !== "answering");
    if (line.bytes) unsent = readings;
    else yield { now, inputs: line.input ? [...readings, line.input] : readings };
  }
  yield { now, inputs: unsent };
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
