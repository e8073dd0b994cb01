import { spawn } from "node:child_process";
import { once } from "node:events";

/** EVIOCGRAB from linux/input.h. Node has no ioctl, but every Debian has perl. */
const GRAB = 'open(F, "<&=3") && ioctl(F, 0x40044590, 1) or exit($! + 0)';
const EBUSY = 16;

/**
 * Takes an input device's keys for this file alone, so that scans are not also typed into the console's
 * login prompt. The grab belongs to the open file: it outlasts perl, and ends when the file is closed.
 * Without perl there is no grab, and the reader works all the same.
 */
export async function grabInputDevice(file: number): Promise<void> {
  const perl = spawn("perl", ["-e", GRAB], { stdio: ["ignore", "ignore", "ignore", file] });
  const [status] = await once(perl, "exit").catch(() => []);
  // Another program has grabbed it, and no key would ever arrive here.
  if (status === EBUSY) throw new Error("busy");
}
