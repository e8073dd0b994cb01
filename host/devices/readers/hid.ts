import type { Reading } from "../../core/table/inputs.js";
import type { Decoder } from "./decoder.js";
import { LineDecoder } from "./line.js";

/** `struct input_event` is two words of time, then a 16-bit type and code and a 32-bit value. */
export const EVENT_BYTES: 16 | 24 = /64|s390x/.test(process.arch) ? 24 : 16;

const [EV_SYN, EV_KEY, SYN_DROPPED, PRESSED] = [0, 1, 3, 1];

/** Key codes name places on a US keyboard, whatever the layout. Each run starts at its code. */
const KEY_RUNS: readonly (readonly [number, string])[] = [
  [2, "1234567890-"],
  [15, "\tQWERTYUIOP[]\r"],
  [30, "ASDFGHJKL:"],
  [44, "ZXCVBNM"],
  [57, " "],
  [71, "789-456+1230"],
  [96, "\r"],
];
const KEYS = new Map(
  KEY_RUNS.flatMap(([first, keys]) => [...keys].map((key, index) => [first + index, key])),
);
/** Control, Shift, Alt, the lock keys and Down, which scanners press around a code. */
const SILENT_KEYS = [29, 42, 54, 56, 58, 69, 97, 100, 108];

/** A scanner or RFID reader that types its codes, read from its input event device. */
export class HidDecoder implements Decoder {
  readonly #eventBytes: number;
  readonly #line = new LineDecoder();
  #rest: Buffer = Buffer.alloc(0);

  constructor(eventBytes: number = EVENT_BYTES) {
    this.#eventBytes = eventBytes;
  }

  get waiting(): boolean {
    return this.#line.waiting;
  }

  push(chunk: Uint8Array): Reading[] {
    const bytes = Buffer.concat([this.#rest, chunk]);
    let typed = "";
    let end = this.#eventBytes;
    for (; end <= bytes.length; end += this.#eventBytes) {
      const [type, code, value] = [
        bytes.readUInt16LE(end - 8),
        bytes.readUInt16LE(end - 6),
        bytes.readInt32LE(end - 4),
      ];
      if (type === EV_KEY && value === PRESSED && !SILENT_KEYS.includes(code)) typed += KEYS.get(code) ?? "?";
      // The kernel has lost keys, so the code that they were in must not be read.
      if (type === EV_SYN && code === SYN_DROPPED) typed += "lost\x01";
    }
    this.#rest = bytes.subarray(end - this.#eventBytes);
    return this.#line.push(Buffer.from(typed));
  }

  tick(): Reading[] {
    return this.#line.tick();
  }
}
