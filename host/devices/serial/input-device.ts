import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, constants, fstatSync, openSync } from "node:fs";
import { isatty } from "node:tty";
import { type LinuxOpenOptions, LinuxPortBinding } from "@serialport/bindings-cpp";
import { keepReading } from "./keep-reading.js";
import type { Port } from "./link.js";

/** EVIOCGRAB from linux/input.h. Node has no ioctl, but every Debian has perl. */
const GRAB = 'open(F, "<&=3") && ioctl(F, 0x40044590, 1) or exit($! + 0)';
const EBUSY = 16;

/**
 * A Linux input event device. A blocking read would hold a thread and keep the process from exiting,
 * and Node cannot poll a device file, so this borrows `serialport`'s poller.
 */
export async function openInputDevice(path: string, grabs: boolean): Promise<Port> {
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOCTTY);
  try {
    const stats = fstatSync(file);
    if (isatty(file) || !(stats.isCharacterDevice() || stats.isFIFO())) throw new Error("wrong kind");
    if (grabs) await grab(file);
    const binding = new LinuxPortBinding(file, { path } as Required<LinuxOpenOptions>);
    return {
      listen: (data, gone) => keepReading(binding, data, gone),
      write: () => {},
      close: () => binding.close().catch(() => {}),
    };
  } catch (error) {
    closeSync(file);
    throw error;
  }
}

/**
 * Takes an input device's keys for this file alone, so that scans are not also typed into the console's
 * login prompt. The grab belongs to the open file: it outlasts perl, and ends when the file is closed.
 * Without perl there is no grab, and the reader works all the same.
 */
async function grab(file: number): Promise<void> {
  const perl = spawn("perl", ["-e", GRAB], { stdio: ["ignore", "ignore", "ignore", file] });
  const [status] = await once(perl, "exit").catch(() => []);
  // Another program has grabbed it, and no key would ever arrive here.
  if (status === EBUSY) throw new Error("busy");
}
