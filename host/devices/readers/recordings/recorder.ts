import { createWriteStream, openSync, type WriteStream } from "node:fs";
import type { Input } from "../../../core/table/inputs.js";
import type { Step, TableState } from "../../../core/table/state.js";
import type { Time } from "../../../core/training/time.js";
import { codeOf, messageOf } from "../../../present/error-text.js";
import { readClocks } from "../../../storage/clock.js";
import { InputError } from "../../../storage/errors.js";
import { inputsToRecord } from "./recorded-inputs.js";
import { type Header, RECORDING_FORMAT } from "./recording.js";

/** About ten hours of a PN532, which talks all the time. */
const MOST_BYTES = 256 * 1024 * 1024;
const MOST_BUFFERED = 8 * 1024 * 1024;
/** The date is written again when it has moved this far from the steady clock, as when a Pi finds the time. */
const MOST_DRIFT_MS = 1000;

/** Is told all that a reader's decoder is given. */
export type ByteTap = Pick<Recorder, "opened" | "bytes" | "tick">;

/** Writes what a reader sent, and what else the table heard, without ever making the table wait. */
export class Recorder {
  readonly #file: WriteStream;
  readonly #start = readClocks().steady;
  readonly #warn: (message: string) => void;
  #ticks = 0;
  #now: Time | undefined;
  /** While a chunk of bytes is decoded: how many readings it has given since the last line. */
  #readings: number | undefined;
  /** The date less the steady clock, as it is now and as it was last written. */
  #dateOffset = 0;
  #writtenOffset: number | undefined;
  #stopped = false;

  constructor(path: string, warn: (message: string) => void) {
    this.#warn = (why) => warn(`The recording in ${path} has stopped: ${why}. Dealing goes on.`);
    try {
      this.#file = createWriteStream("", { fd: openSync(path, "wx") });
    } catch (error) {
      const cause = codeOf(error) === "EEXIST" ? "it is there already" : messageOf(error);
      throw new InputError(`Cannot record to ${path}: ${cause}. Choose another name.`);
    }
    this.#file.on("error", (error) => this.#stop(error.message));
  }

  begin(header: Omit<Header, "recording">): void {
    this.#file.write(`${JSON.stringify({ recording: RECORDING_FORMAT, ...header })}\n`);
  }

  /** The table's clock while it records. It stands still through one event, so that playback has the very same times. */
  now(): Time {
    if (this.#now) return this.#now;
    const { steady, date } = readClocks();
    if (Math.abs(date - steady - this.#dateOffset) > MOST_DRIFT_MS) this.#dateOffset = date - steady;
    this.#now = { steady, date: steady + this.#dateOffset };
    queueMicrotask(() => {
      [this.#now, this.#readings] = [undefined, undefined];
    });
    return this.#now;
  }

  opened(): void {
    this.#write({ opened: true });
  }

  bytes(bytes: Buffer): void {
    this.#write({ bytes: bytes.toString("hex") });
    this.#readings = 0;
  }

  tick(): void {
    this.#ticks++;
  }

  input(input: Input, before: TableState, after: Step): void {
    const inputs = inputsToRecord(input, before, after);
    if (inputs !== "in the bytes") {
      for (const each of inputs) {
        this.#write({ after: this.#readings, input: each });
        this.#readings &&= 0;
      }
    } else if (this.#readings !== undefined) this.#readings++;
    // Silence can end a code. Write its ticks now, so that playback gives the card at the same point.
    if (this.#ticks > 0) this.#write({});
  }

  close(): Promise<void> {
    return new Promise((resolve) => this.#file.end(resolve));
  }

  #write(fields: object): void {
    if (this.#file.bytesWritten > MOST_BYTES) this.#stop("it has reached its limit of 256 MiB");
    if (this.#file.writableLength > MOST_BUFFERED) this.#stop("the disk is too slow");
    if (this.#stopped) return;
    const now = this.now();
    const date = this.#dateOffset === this.#writtenOffset ? undefined : now.date;
    const line = { ms: now.steady - this.#start, date, ticks: this.#ticks || undefined, ...fields };
    this.#file.write(`${JSON.stringify(line)}\n`);
    this.#writtenOffset = this.#dateOffset;
    this.#ticks = 0;
  }

  #stop(why: string): void {
    if (!this.#stopped) this.#warn(why);
    this.#stopped = true;
  }
}
