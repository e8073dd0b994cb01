import { execFileSync } from "node:child_process";
import { EventEmitter } from "node:events";
import { closeSync, constants, openSync, rmSync, symlinkSync, writeSync } from "node:fs";
import { setImmediate as nextTurn } from "node:timers/promises";
import { ReadStream } from "node:tty";

// Node has no ioctl, so python3 unlocks the new terminal and names it.
const UNLOCK = `
import ctypes, tty
libc = ctypes.CDLL(None)
libc.ptsname.restype = ctypes.c_char_p
libc.grantpt(3), libc.unlockpt(3), tty.setraw(3)
print(libc.ptsname(3).decode())`;
const FLAGS = constants.O_RDWR | constants.O_NOCTTY | constants.O_NONBLOCK;

/** The device's end of a serial cable: a fresh pseudo-terminal behind a link at `path`. Emits `data`. */
export class Pty extends EventEmitter {
  #master;
  #slave;
  #stream;

  constructor(path) {
    super();
    this.path = path;
  }

  plug() {
    this.#master = openSync("/dev/ptmx", FLAGS);
    // Passed as descriptor 3, since a child's standard input is made blocking.
    const stdio = ["ignore", "pipe", "inherit", this.#master];
    const name = execFileSync("python3", ["-S", "-c", UNLOCK], { stdio, encoding: "utf8" }).trim();
    // With nobody on the other end, reading the master fails.
    this.#slave = openSync(name, FLAGS);
    this.#stream = new ReadStream(this.#master).on("data", (bytes) => this.emit("data", bytes));
    symlinkSync(name, this.path);
    return this;
  }

  unplug() {
    if (!this.#stream) return;
    rmSync(this.path, { force: true });
    closeSync(this.#slave);
    this.#stream.destroy();
    this.#stream = undefined;
  }

  /** As a device that has hung: what is written to it piles up. */
  stopReading() {
    this.#stream.pause();
    return this;
  }

  after(ms, work) {
    setTimeout(work, ms).unref();
  }

  async write(data) {
    let bytes = Buffer.from(data);
    while (this.#stream && bytes.length > 0) {
      try {
        bytes = bytes.subarray(writeSync(this.#master, bytes));
      } catch (error) {
        if (error.code !== "EAGAIN") throw error;
        await nextTurn();
      }
    }
  }
}
