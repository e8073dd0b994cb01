import type { Reading } from "../../core/table/inputs.js";
import type { Connection, Session } from "../serial/link.js";
import { type Decoded, type Decoder, TICK_MS } from "./decoder.js";

interface Listener {
  reading(reading: Reading): void;
  answering(answering: boolean): void;
  /** This and `tick` are called just before the decoder gets the same, so that they can be recorded. */
  bytes(bytes: Buffer): void;
  tick(): void;
}

/** Runs a decoder on one connection. Its clock ticks only while it waits for something. */
export function decodingSession(
  decoder: Decoder,
  connection: Pick<Connection, "write">,
  listener: Listener,
): Session {
  let ticker: NodeJS.Timeout | undefined;
  let open = true;
  const tick = (): void => {
    listener.tick();
    handle(decoder.tick());
  };
  const handle = (decoded: readonly Decoded[]): void => {
    for (const each of decoded) {
      if (each.type === "write") connection.write(each.bytes);
      else if (each.type === "answering") listener.answering(each.answering);
      else listener.reading(each);
    }
    if (open && decoder.waiting) ticker ??= setInterval(tick, TICK_MS);
    else stopTicking();
  };
  const stopTicking = (): void => {
    clearInterval(ticker);
    ticker = undefined;
  };

  handle(decoder.greet?.() ?? [{ type: "answering", answering: true }]);
  return {
    data: (bytes) => {
      listener.bytes(bytes);
      handle(decoder.push(bytes));
    },
    end: () => {
      open = false;
      stopTicking();
    },
  };
}
