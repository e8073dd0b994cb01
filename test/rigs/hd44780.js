import { Hd44780 as Timed } from "../../dist/devices/firmware/emulator/hd44780.js";

const BYTE_MS = 0.09;

/** An LCD that has long had power, on a clock that a test can fake. Each byte adds the time that it takes on the bus. */
export class Hd44780 extends Timed {
  #bus;

  constructor(columns, rows) {
    const bus = { ms: -1000 };
    super(columns, rows, () => Date.now() + bus.ms);
    this.#bus = Object.assign(bus, { ms: 0 });
  }

  write(port) {
    this.#bus.ms += BYTE_MS;
    super.write(port);
  }
}
