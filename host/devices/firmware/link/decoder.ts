import type { Decoded, Decoder } from "../../readers/decoder.js";
import { FrameFinder } from "./frames.js";
import { type FirmwareEvent, parseReport, type Report } from "./reports.js";

/** The shoe repeats its events. This takes each once, and only from a session whose start was seen. */
export class EventOrder {
  #session: number | undefined;
  #next = 0;

  /** Sent back to the shoe, this acknowledges all before it. */
  get next(): number {
    return this.#next;
  }

  take({ session, fresh, eventNumber, event }: Report): FirmwareEvent | undefined {
    if (fresh) {
      this.#session = session;
      this.#next = 0;
    }
    if (!event || session !== this.#session || eventNumber !== this.#next) return undefined;
    this.#next = (this.#next + 1) % 256;
    return event;
  }
}

/** The cards in a recording of the shoe's bytes. Its other events are recorded as the table heard them. */
export class ReportDecoder implements Decoder {
  readonly waiting = false;
  readonly #frames = new FrameFinder();
  readonly #order = new EventOrder();

  push(bytes: Uint8Array): Decoded[] {
    return this.#frames.push(bytes).flatMap((message) => {
      const report = parseReport(message);
      const event = report && this.#order.take(report);
      if (!event || event.type === "press" || event.type === "sensor" || event.type === "gap") return [];
      return [event];
    });
  }

  tick(): Decoded[] {
    return [];
  }
}
