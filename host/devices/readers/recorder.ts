import { createWriteStream, openSync, type WriteStream } from "node:fs";
import type { Input } from "../../core/table/inputs.js";
import { codeOf, InputError, messageOf } from "../../storage/errors.js";
import { type Header, isRecorded, RECORDING_FORMAT } from "./recording.js";

/** About ten hours of a PN532, which talks all the time. */
const MOST_BYTES = 256 * 1024 * 1024;
const MOST_BUFFERED = 8 * 1024 * 1024;

/** Is told all that a reader's decoder is given. */
export type ByteTap = Pick<Recorder, "opened" | "bytes" | "tick">;

/** Writes what a reader sent, and what else the table heard, without ever making the table wait. */
export class Recorder {
  readonly #file: WriteStream;
  readonly #start = performance.now();
  readonly #warn: (message: string) => void;
  #ticks = 0;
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
    this.#file.write(`${JSON.stringify({ recording: RECORDING_FORMAT, provesTags: true, ...header })}\n`);
  }

  opened(): void {
    this.#write({ opened: true });
  }

  bytes(bytes: Buffer): void {
    this.#write({ bytes: bytes.toString("hex") });
  }

  tick(): void {
    this.#ticks++;
  }

  input(input: Input): void {
    // A recording has no seats, so a guest's choice is recorded as the command DRAW or STAND.
    if (input.type === "choose")
      this.#write({ input: { type: "entered", reading: { type: "command", command: input.action } } });
    else if (isRecorded(input)) this.#write({ input });
    // Silence can end a code. Write its ticks now, so that playback gives the card at the same point.
    else if (this.#ticks > 0) this.#write({});
  }

  close(): Promise<void> {
    return new Promise((resolve) => this.#file.end(resolve));
  }

  #write(fields: object): void {
    if (this.#file.bytesWritten > MOST_BYTES) this.#stop("it has reached its limit of 256 MiB");
    if (this.#file.writableLength > MOST_BUFFERED) this.#stop("the disk is too slow");
    if (this.#stopped) return;
    const ms = Math.round(performance.now() - this.#start);
    this.#file.write(`${JSON.stringify({ ms, ticks: this.#ticks || undefined, ...fields })}\n`);
    this.#ticks = 0;
  }

  #stop(why: string): void {
    if (!this.#stopped) this.#warn(why);
    this.#stopped = true;
  }
}
