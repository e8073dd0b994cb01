import { writeSync } from "node:fs";
import { codeOf } from "../../present/error-text.js";

const RETRY_MS = 5;
/** A device that leaves this much unread has hung. */
const MOST_WAITING_BYTES = 1024 * 1024;

/**
 * Writes to a non-blocking port at once, and keeps what does not fit. `serialport` would write on a pool of
 * threads, which delays a lamp. And while it waits for room, it stops listening to the port.
 */
export class PortWriter {
  readonly #fd: number;
  readonly #gone: () => void;
  #waiting = Buffer.alloc(0);
  #retry: NodeJS.Timeout | undefined;
  #isClosed = false;

  constructor(fd: number, gone: () => void) {
    this.#fd = fd;
    this.#gone = gone;
  }

  write(bytes: Uint8Array): void {
    if (this.#isClosed) return;
    this.#waiting = Buffer.concat([this.#waiting, bytes]);
    if (this.#waiting.length > MOST_WAITING_BYTES) this.#giveUp();
    else if (!this.#retry) this.#flush();
  }

  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#retry);
  }

  #flush(): void {
    this.#retry = undefined;
    try {
      this.#waiting = this.#waiting.subarray(writeSync(this.#fd, this.#waiting));
    } catch (error) {
      if (!["EAGAIN", "EINTR"].includes(codeOf(error))) this.#giveUp();
    }
    if (this.#waiting.length > 0 && !this.#isClosed) this.#retry = setTimeout(() => this.#flush(), RETRY_MS);
  }

  /** The caller may be in the middle of a step, so it is told afterwards. */
  #giveUp(): void {
    this.close();
    setImmediate(this.#gone);
  }
}
