import { spawn } from "node:child_process";
import { once } from "node:events";
import { constants, existsSync } from "node:fs";
import { access, readdir, readFile, writeFile } from "node:fs/promises";
import { createServer, type Server } from "node:net";
import { join } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { codeOf } from "../../present/error-text.js";
import { Problem } from "../../present/i18n/problem.js";
import { systemPath } from "../machine.js";
import type { Gpio, Onoff } from "./pi-drivers.js";

/** Up to the Pi 3 and the Zero 2 W, the Pi 4, and the Pi 5. */
const HEADER_CHIPS = ["pinctrl-bcm2835", "pinctrl-bcm2711", "pinctrl-rp1"];
const [UDEV_TRIES, UDEV_MS] = [100, 20];
/** The kernel leaves a killed process's pins lit. This script waits for Sabot to end, and darkens them. */
const GUARD = 'trap "" HUP INT TERM; read -r _; for value; do echo 0 > "$value"; done';

/** The Pi's 40-pin header through sysfs, held by one process at a time. Pins go by their BCM numbers. */
export class PiHeader {
  readonly #folder: string;
  readonly #base: number;
  readonly #lock: Server;
  /** Those that are open. */
  readonly pins = new Map<number, { readonly gpio: Gpio; readonly isOutput: boolean }>();
  #dismissGuard: (() => void) | undefined;

  private constructor(folder: string, base: number, lock: Server) {
    this.#folder = folder;
    this.#base = base;
    this.#lock = lock;
  }

  /** Rejects with the cause and the cure. */
  static async take(): Promise<PiHeader> {
    const folder = systemPath("sys/class/gpio");
    const base = await headerBase(folder);
    // sysfs has no lock. An abstract socket serves as one: the kernel frees it even after a crash.
    const lock = createServer((visitor) => visitor.destroy()).unref();
    await once(lock.listen(`\0sabot-header${folder}`), "listening").catch(() => {
      throw new Problem((says) => says.headerIsTaken);
    });
    return new PiHeader(folder, base, lock);
  }

  /** An output starts dark. Rejects with the cause and the cure. */
  async open({ Gpio }: Onoff, pin: number, isOutput: boolean): Promise<Gpio> {
    const direction = isOutput ? "low" : "in";
    try {
      await this.#export(pin);
      const gpio = new Gpio(this.#base + pin, direction, { activeLow: false });
      this.pins.set(pin, { gpio, isOutput });
      // onoff hides these failures on a pin that is exported already.
      gpio.setDirection(direction);
      if (!isOutput) gpio.setEdge("both");
      return gpio;
    } catch (error) {
      throw explain(pin, error);
    }
  }

  /** From now on the outputs go dark even if this process is killed. */
  guard(): void {
    const values = [...this.pins]
      .filter(([, { isOutput }]) => isOutput)
      .map(([pin]) => this.#file(pin, "value"));
    const guard = spawn("/bin/sh", ["-c", GUARD, "sabot-lamps", ...values], {
      stdio: ["pipe", "ignore", "ignore"],
      detached: true,
    });
    guard.on("error", () => {}).unref();
    this.#dismissGuard = () => guard.kill("SIGKILL");
  }

  release(): void {
    for (const { gpio, isOutput } of this.pins.values()) {
      try {
        if (isOutput) gpio.writeSync(0);
        gpio.unexport();
      } catch {
        // Something else has taken this pin away, and the others must still go dark.
      }
    }
    this.pins.clear();
    this.#dismissGuard?.();
    this.#lock.close();
  }

  #file(pin: number, name: string): string {
    return join(this.#folder, `gpio${this.#base + pin}`, name);
  }

  /** Waits until udev has given the new pin to the gpio group. onoff's own wait blocks, and is too short. */
  async #export(pin: number): Promise<void> {
    if (!existsSync(this.#file(pin, "")))
      await writeFile(join(this.#folder, "export"), String(this.#base + pin));
    const files = ["value", "direction", "edge", "active_low"].map((name) => this.#file(pin, name));
    for (let tries = 1; ; tries++) {
      try {
        await Promise.all(files.map((file) => access(file, constants.W_OK)));
        return;
      } catch (error) {
        if (tries === UDEV_TRIES) throw error;
        await delay(UDEV_MS);
      }
    }
  }
}

/** sysfs numbers lines across all chips, so GPIO17 is 17 only on old kernels. The header need not come first. */
export async function headerBase(folder: string): Promise<number> {
  const read = (chip: string, name: string): Promise<string> => readFile(join(folder, chip, name), "utf8");
  for (const chip of await readdir(folder).catch(() => [])) {
    if (chip.startsWith("gpiochip") && HEADER_CHIPS.includes((await read(chip, "label")).trim()))
      return Number(await read(chip, "base"));
  }
  throw new Problem((says) => says.noHeader(folder));
}

function explain(pin: number, error: unknown): Problem {
  const code = codeOf(error);
  return new Problem((says) => {
    if (code === "EACCES" || code === "EPERM") return says.pinsNotAllowed;
    return code === "EBUSY"
      ? says.pinIsTaken(pin, usualOwnerOf(pin))
      : says.pinWouldNotOpen(pin, says.cause(error));
  });
}

function usualOwnerOf(pin: number): string {
  if (pin === 4) return "1-Wire";
  return pin >= 7 && pin <= 11 ? "SPI" : "";
}
