import { EventEmitter } from "node:events";
import type { Transport } from "firmata-io";

const [START_SYSEX, END_SYSEX, I2C_REQUEST, REPORT_VERSION] = [0xf0, 0xf7, 0x76, 0xf9];
/** The AVR's receive buffer holds 63 bytes, and one is for the query. */
const BURST_BYTES = 62;
/** Three characters. Firmata 2.3 reads at most 32 bytes in one message. */
const LONGEST_I2C_MESSAGE = 29;
/** The LCD instructions that fit one burst. */
export const LCD_BURST = 6;

/** Bytes to send, or milliseconds to wait once all before has been carried out. */
type Item = number[] | number;

/**
 * The line to an Arduino. Firmata has no flow control, so each burst ends in a version query, and the
 * next waits for the answer. Emits `idle` when all has been carried out.
 */
export class FirmataWire extends EventEmitter implements Transport {
  readonly #send: (bytes: Buffer) => void;
  /** Lamps and the buzzer overtake the LCD. */
  readonly #urgent: number[][] = [];
  readonly #lcd: Item[] = [];
  #paced = false;
  #busy = false;
  #lastWrite: number | undefined;
  #pause: NodeJS.Timeout | undefined;

  constructor(send: (bytes: Buffer) => void) {
    super();
    this.#send = send;
  }

  get idle(): boolean {
    return !this.#busy && this.#urgent.length + this.#lcd.length === 0;
  }

  /** Call once the handshake is over, and every answer to a version query is an acknowledgement. */
  pace(): void {
    this.#paced = true;
  }

  /** The LCD's set-up sleeps between its writes. This queues those pauses with the writes, so that they are kept. */
  keepingGaps<Value>(work: () => Value): Value {
    this.#lastWrite = performance.now();
    const value = work();
    this.#lastWrite = undefined;
    return value;
  }

  write(bytes: Buffer, done: () => void): void {
    if (!this.#paced) this.#send(bytes);
    else if (bytes[0] === START_SYSEX && bytes[1] === I2C_REQUEST) this.#queueI2c([...bytes]);
    else this.#urgent.push([...bytes]);
    done();
    queueMicrotask(() => this.#pump());
  }

  /** Gives the LCD this long after all that is queued. */
  pause(ms: number): void {
    this.#lcd.push(ms);
  }

  /** Sends an empty burst, to hear whether the board is still there. */
  ping(): void {
    if (this.idle) this.#burst([]);
  }

  acknowledged(): void {
    if (this.#pause) return;
    this.#busy = false;
    this.#pump();
    if (this.idle) this.emit("idle");
  }

  close(): void {
    clearTimeout(this.#pause);
    this.#busy = true;
    this.removeAllListeners();
  }

  /** The library sends a message for each expander byte. Joined, a character takes 10 bytes, not 28. */
  #queueI2c(message: number[]): void {
    if (this.#lastWrite !== undefined) {
      const gap = performance.now() - this.#lastWrite;
      if (gap >= 1) this.pause(Math.ceil(gap) + 2);
      this.#lastWrite += gap;
    }
    const last = this.#lcd.at(-1);
    const data = message.slice(4, -1);
    if (Array.isArray(last) && last.length + data.length <= LONGEST_I2C_MESSAGE)
      last.splice(-1, 1, ...data, END_SYSEX);
    else this.#lcd.push(message);
  }

  #pump(): void {
    if (this.#busy) return;
    const bytes: number[] = [];
    const fill = (queue: Item[]): void => {
      while (Array.isArray(queue[0]) && bytes.length + queue[0].length <= BURST_BYTES) {
        bytes.push(...queue[0]);
        queue.shift();
      }
    };
    fill(this.#urgent);
    if (this.#urgent.length === 0) fill(this.#lcd);

    const wait = this.#lcd[0];
    if (bytes.length > 0) this.#burst(bytes);
    else if (typeof wait === "number") this.#wait(wait);
  }

  #wait(ms: number): void {
    this.#lcd.shift();
    this.#busy = true;
    this.#pause = setTimeout(() => {
      this.#pause = undefined;
      this.acknowledged();
    }, ms);
  }

  #burst(bytes: readonly number[]): void {
    this.#busy = true;
    this.#send(Buffer.from([...bytes, REPORT_VERSION]));
  }
}

/** Asks for the version and the firmware's name. Some boards reset when the port opens and some do not. */
export const FIRMATA_PROBE = Buffer.from([REPORT_VERSION, START_SYSEX, 0x79, END_SYSEX]);
