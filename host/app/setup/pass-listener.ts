import type { Translated } from "../../core/rules/translated.js";
import type { Input } from "../../core/table/inputs.js";
import type { Notice } from "../../core/table/notices.js";
import { type Code, identify } from "../../core/table/sources/identify.js";
import type { Tags } from "../../core/tags/tags.js";
import type { Send, Source } from "../../devices/readers/source.js";
import { PortMemory } from "../../devices/serial/port-memory.js";
import { type ReaderConfig, resolveDevices } from "../../storage/config/devices.js";
import type { Config } from "../../storage/config/resolve.js";
import { readTags } from "../../storage/tags/tag-store.js";
import { connectAlone } from "../devices.js";

/** What a table would make of one thing that the reader sent. */
export type Heard =
  | Code
  | { readonly type: "trouble"; readonly notice: Notice }
  | Extract<Input, { type: "sensed" | "shoe-report" }>;

/** What the reader sent in one go. `heard` is empty if none of it meant anything. */
export interface Pass {
  readonly bytes: Buffer;
  readonly heard: readonly Heard[];
}

interface PassHandlers {
  pass(pass: Pass): void;
  /** `detail` has the cause and the cure of a port that does not open, or that stays silent. */
  status(online: boolean, detail?: Translated): void;
}

/** Longer than the silence that ends a code. */
const QUIET_MS = 175;
/** A reader that is polled, or that repeats a tag, never falls quiet. */
const LONGEST_PASS_MS = 400;
const MOST_BYTES = 4096;

/** Opens the config's reader, which must be on a port, with no table behind it. Nothing is dealt or stored. */
export async function listenForPasses(config: Config, data: string, handlers: PassHandlers): Promise<Source> {
  const { tags } = readTags(data);
  const collector = new PassCollector(config.reader, handlers.pass);
  const send: Send = (input) => {
    if (input.type === "device" && input.device === "reader") handlers.status(input.online, input.detail);
    const heard = interpret(input, tags, config.reader.faces);
    if (heard) collector.addHeard(heard);
  };
  const recorder = { opened: () => {}, tick: () => {}, bytes: (bytes: Buffer) => collector.addBytes(bytes) };
  const { panel } = resolveDevices({ panel: { kind: "none" } });
  const ports = new PortMemory(data);
  const devices = await connectAlone({ ...config, panel }, { send, recorder, ports, expectsCard: true });
  const { source } = devices.openReader();
  return {
    close: async () => {
      await source?.close();
      collector.flush();
      await ports.close();
    },
  };
}

function interpret(input: Input, tags: Tags, readsFaces: boolean): Heard | undefined {
  switch (input.type) {
    case "card":
    case "command":
    case "tag":
    case "unknown":
      return identify(tags, input, readsFaces) as Code;
    case "misread":
      // The pass that had these words was reported when it ended.
      return input.cause === "no-code" ? undefined : (identify(tags, input, readsFaces) as Code);
    case "alarm":
      return { type: "trouble", notice: { code: "reader-alarm", text: input.text } };
    case "garbled":
      return { type: "trouble", notice: { code: "garbled-read", wrongBaud: input.wrongBaud } };
    case "collision":
    case "no-read":
      return { type: "trouble", notice: { code: input.type } };
    case "sensed":
    case "shoe-report":
      return input;
    default:
      return undefined;
  }
}

/** Cuts the stream of bytes and readings into passes. */
class PassCollector {
  readonly #reader: ReaderConfig;
  readonly #report: (pass: Pass) => void;
  #bytes: Buffer = Buffer.alloc(0);
  #heard: Heard[] = [];
  /** The bytes have not paused since a tag was read, so they are that tag again. */
  #isRepeating = false;
  #quiet: NodeJS.Timeout | undefined;
  #longest: NodeJS.Timeout | undefined;

  constructor(reader: ReaderConfig, report: (pass: Pass) => void) {
    this.#reader = reader;
    this.#report = report;
  }

  addBytes(bytes: Buffer): void {
    // Of a polled reader's endless answers, only the last before a reading matter.
    this.#bytes = Buffer.concat([this.#bytes, bytes]).subarray(this.#reader.isPolled ? -32 : -MOST_BYTES);
    if (this.#reader.isPolled) return;
    // A reader that types may be slow, and always falls quiet.
    if (this.#reader.opens !== "input-device")
      this.#longest ??= setTimeout(() => this.flush(), LONGEST_PASS_MS);
    clearTimeout(this.#quiet);
    this.#quiet = setTimeout(() => {
      this.flush();
      this.#isRepeating = false;
    }, QUIET_MS);
  }

  addHeard(heard: Heard): void {
    this.#heard.push(heard);
    if (this.#reader.isPolled || this.#bytes.length === 0) this.flush();
  }

  flush(): void {
    clearTimeout(this.#longest);
    this.#longest = undefined;
    const pass = { bytes: this.#bytes, heard: this.#heard };
    [this.#bytes, this.#heard] = [Buffer.alloc(0), []];
    const isNews =
      pass.heard.length > 0 || (pass.bytes.length > 0 && !this.#reader.isPolled && !this.#isRepeating);
    this.#isRepeating ||= pass.heard.length > 0 && !this.#reader.sendsText;
    if (isNews) this.#report(pass);
  }
}
