import { readSync } from "node:fs";
import type { LinuxPortBinding } from "@serialport/bindings-cpp";
import { codeOf } from "../../present/error-text.js";

/** A whole number of input events at either word size, since the kernel gives no part of one. */
const READ_BYTES = 48 * 64;

type OpenFile = Pick<LinuxPortBinding, "fd" | "poller">;

/**
 * Reads a non-blocking file whenever `serialport`'s poller says that bytes wait. The library's own stream
 * reads on a pool of threads. That is slower, and a card would wait there behind a stalled disk.
 */
export function keepReading(file: OpenFile, data: (bytes: Buffer) => void, gone: () => void): void {
  const buffer = Buffer.alloc(READ_BYTES);
  const read = (failed: Error | null): void => {
    const length = failed || file.fd === null ? "gone" : readWaitingBytes(file.fd, buffer);
    if (length === "gone") {
      gone();
      return;
    }
    if (length > 0) data(Buffer.from(buffer.subarray(0, length)));
    if (file.fd !== null) readWhenReady();
  };
  // An exception inside the poller's own callback would abort the process, with no stack trace and no clean-up.
  const readWhenReady = (): void =>
    void file.poller.once("readable", (failed) => process.nextTick(read, failed));
  readWhenReady();
}

function readWaitingBytes(fd: number, buffer: Buffer): number | "gone" {
  try {
    return readSync(fd, buffer) || "gone";
  } catch (error) {
    return ["EAGAIN", "EINTR"].includes(codeOf(error)) ? 0 : "gone";
  }
}
