import { closeSync, constants, fstatSync, openSync } from "node:fs";
import { isatty } from "node:tty";
import { type LinuxOpenOptions, LinuxPortBinding } from "@serialport/bindings-cpp";
import { grabInputDevice } from "./grab.js";
import { keepReading } from "./keep-reading.js";
import type { Port } from "./link.js";
import { explainPortError } from "./port-trouble.js";

/**
 * A Linux input event device. A blocking read would hold a thread and keep the process from exiting,
 * and Node cannot poll a device file, so this borrows `serialport`'s poller.
 */
export async function openInputDevice(path: string, grabs: boolean): Promise<Port> {
  const binding = await open(path, grabs);
  return {
    listen: (data, gone) => keepReading(binding, data, gone),
    write: () => {},
    close: () => binding.close().catch(() => {}),
  };
}

async function open(path: string, grabs: boolean): Promise<LinuxPortBinding> {
  let file: number | undefined;
  try {
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
    const stats = fstatSync(file);
    if (isatty(file) || !(stats.isCharacterDevice() || stats.isFIFO())) throw new Error("wrong kind");
    if (grabs) await grabInputDevice(file);
    return new LinuxPortBinding(file, { path } as Required<LinuxOpenOptions>);
  } catch (error) {
    if (file !== undefined) closeSync(file);
    throw explainPortError("input", path, error);
  }
}
