import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs";
import { isatty } from "node:tty";
import { type LinuxOpenOptions, LinuxPortBinding } from "@serialport/bindings-cpp";
import { codeOf, messageOf } from "../../storage/errors.js";
import { grabInputDevice } from "./grab.js";
import type { Port } from "./link.js";
import { explainPortError } from "./port-trouble.js";

/** A whole number of events at either word size, since the kernel gives no part of one. */
const READ_BYTES = 48 * 64;

/**
 * A Linux input event device. A blocking read would hold a thread and keep the process from exiting,
 * and Node cannot poll a device file, so this borrows `serialport`'s poller.
 */
export async function openInputDevice(path: string, grabs: boolean): Promise<Port> {
  const [file, binding] = await open(path, grabs);
  return {
    listen: (data, gone) => {
      const read = (failed: Error | null): void => {
        const bytes = failed ? "gone" : readEvents(file);
        if (bytes === "gone") {
          gone();
          return;
        }
        if (bytes.length > 0) data(bytes);
        if (binding.isOpen) binding.poller.once("readable", read);
      };
      binding.poller.once("readable", read);
    },
    write: () => {},
    close: () => binding.close().catch(() => {}),
  };
}

function readEvents(file: number): Buffer | "gone" {
  const bytes = Buffer.alloc(READ_BYTES);
  try {
    const length = readSync(file, bytes);
    return length === 0 ? "gone" : bytes.subarray(0, length);
  } catch (error) {
    return codeOf(error) === "EAGAIN" ? Buffer.alloc(0) : "gone";
  }
}

async function open(path: string, grabs: boolean): Promise<[number, LinuxPortBinding]> {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
    const stats = fstatSync(file);
    if (isatty(file) || !(stats.isCharacterDevice() || stats.isFIFO())) throw new Error("wrong kind");
    if (grabs) await grabInputDevice(file);
    return [file, new LinuxPortBinding(file, { path } as Required<LinuxOpenOptions>)];
  } catch (error) {
    if (file !== undefined) closeSync(file);
    throw explainPortError("input", path, messageOf(error));
  }
}
