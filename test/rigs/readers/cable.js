import { EventEmitter } from "node:events";
import { TICK_MS } from "../../../host/devices/readers/decoder.ts";
import { randomFrom } from "../croupier.js";

/**
 * A serial cable in memory and on a simulated clock, from a simulated device to a decoder. The device
 * sees what it would of a `Pty`. Bytes arrive at the line's speed, in chunks cut at random.
 */
class Cable extends EventEmitter {
  now = 0;
  /** Called before each frame, for bytes to send ahead of it. */
  noise = () => [];
  /** May change each frame. */
  damage = (frame) => frame;
  #events = [];
  #busyUntil = 0;

  constructor(decoder, onDecoded, { seed = 0, baud = 9600 } = {}) {
    super();
    Object.assign(this, { decoder, onDecoded, byteMs: 10_000 / baud, random: randomFrom(seed) });
    const tick = () => {
      if (decoder.waiting) this.#handle(decoder.tick());
      this.after(TICK_MS, tick);
    };
    this.after(0, () => this.#handle(decoder.greet?.() ?? []));
    this.after(TICK_MS, tick);
  }

  write(frame) {
    const parts = [this.noise(), this.damage(frame)];
    const bytes = Buffer.allocUnsafe(parts[0].length + parts[1].length);
    bytes.set(parts[0]);
    bytes.set(parts[1], parts[0].length);
    for (let from = 0; from < bytes.length; ) {
      const size = 1 + Math.floor(this.random() ** 2 * 2 * bytes.length);
      const chunk = bytes.subarray(from, from + size);
      from += size;
      this.#busyUntil = Math.max(this.#busyUntil, this.now) + chunk.length * this.byteMs;
      this.after(this.#busyUntil - this.now, () => this.#handle(this.decoder.push(chunk)));
    }
  }

  after(ms, work) {
    const at = this.now + ms;
    this.#events.splice(this.#events.findLastIndex((event) => event.at <= at) + 1, 0, { at, work });
  }

  /** Lets this much time pass after all that was written has arrived. */
  wait(ms) {
    const end = Math.max(this.now, this.#busyUntil) + ms;
    while (this.#events[0].at <= end) {
      const { at, work } = this.#events.shift();
      this.now = at;
      work();
    }
    this.now = end;
  }

  #handle(decoded) {
    for (const each of decoded) {
      if (each.type === "write")
        this.after(each.bytes.length * this.byteMs, () => this.emit("data", each.bytes));
      else this.onDecoded(each);
    }
  }
}

/** A cable to a pure table. */
export function cabled(decoder, table, options) {
  return new Cable(decoder, (each) => each.type === "answering" || table.send(each), options);
}

export const pick = (random, items) => items[Math.floor(random() * items.length)];

/** Up to 20 bytes of any value, with those that mean something to the protocol made likelier. */
export function noiseFrom(random, special) {
  return Array.from({ length: 1 + Math.floor(random() * 20) }, () =>
    random() < 0.2 ? pick(random, special) : Math.floor(random() * 256),
  );
}
