import { EventEmitter } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GLYPHS } from "../../dist/present/lcd/glyphs.js";
import { Hd44780 } from "./hd44780.js";
import { until } from "./until.js";

const failure = (code) => Object.assign(new Error(code), { code });

/**
 * A Pi for quick tests: a sysfs folder, and stand-ins for the two native modules. `test:proof` runs the
 * real ones on a real kernel. `chips` maps each label to its base.
 */
export class FakePi extends EventEmitter {
  lcd = new Hd44780(20, 4);
  /** Lines that the kernel refuses, and the code with which I2C fails. */
  busy = new Set();
  i2cError = undefined;
  #watchers = new Map();

  constructor(root, chips, base) {
    super();
    this.base = base;
    this.folder = join(root, "sys/class/gpio");
    for (const [label, first] of Object.entries(chips)) this.#put(`gpiochip${first}`, { label, base: first });
    for (let pin = 2; pin < 28; pin++) this.exported(pin);
  }

  get rows() {
    return this.lcd?.read(GLYPHS) ?? [];
  }

  get drivers() {
    const pi = this;
    class Gpio {
      constructor(line) {
        this.pin = line - pi.base;
        if (pi.busy.has(this.pin)) throw failure("EBUSY");
      }
      setDirection = (direction) => direction === "low" && this.writeSync(0);
      setEdge() {}
      readSync = () => pi.level(this.pin);
      writeSync = (value) => pi.set(this.pin, value);
      watch = (changed) => pi.#watchers.set(this.pin, changed);
      unexport = () => pi.#watchers.delete(this.pin);
    }
    const i2cWrite = async (address, length, bytes) => {
      if (!this.lcd || address !== 0x27) throw failure("EREMOTEIO");
      for (const byte of bytes) this.lcd.write(byte);
      this.emit("change");
      return { bytesWritten: length };
    };
    const openPromisified = async () => {
      if (this.i2cError) throw failure(this.i2cError);
      return { i2cWrite, close: async () => {} };
    };
    return { onoff: { Gpio }, i2c: { openPromisified } };
  }

  /** GPIO 0 to 8 pull up, and the rest down. */
  exported(pin) {
    this.#put(`gpio${this.base + pin}`, {
      value: Number(pin <= 8),
      direction: "in",
      edge: "none",
      active_low: 0,
    });
  }

  level(pin) {
    return Number(readFileSync(join(this.folder, `gpio${this.base + pin}/value`), "utf8"));
  }

  set(pin, value) {
    this.#put(`gpio${this.base + pin}`, { value });
    this.#watchers.get(pin)?.();
    this.emit("change");
  }

  until(check) {
    return until(this, check, () => this.rows.join("\n"));
  }

  #put(name, files) {
    mkdirSync(join(this.folder, name), { recursive: true });
    for (const [file, text] of Object.entries(files))
      writeFileSync(join(this.folder, name, file), `${text}\n`);
  }
}
