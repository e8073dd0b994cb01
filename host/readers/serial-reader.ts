import type { ReaderConfig } from "../config/resolve.js";
import { SerialLink, type Session } from "../serial/link.js";
import { LineDecoder, SILENCE_MS } from "./line.js";
import { deviceStatus, type Send, type Source } from "./source.js";

export function openSerialReader({ path, baud }: ReaderConfig, send: Send): Source {
  const status = deviceStatus("reader", send);
  return new SerialLink({
    path,
    baud,
    connected: () => {
      status(true);
      return lineSession(send);
    },
    down: (why) => status(false, why),
  });
}

export function lineSession(send: Send): Session {
  const decoder = new LineDecoder();
  let timer: NodeJS.Timeout | undefined;
  const awaitSilence = (): void => {
    clearTimeout(timer);
    const due = performance.now() + SILENCE_MS;
    timer = setTimeout(() => {
      // A late timer means that this process was busy, not that the line was silent.
      if (performance.now() - due > SILENCE_MS / 5) awaitSilence();
      else decoder.silence().forEach(send);
    }, SILENCE_MS);
  };
  return {
    data: (bytes) => {
      decoder.push(bytes).forEach(send);
      awaitSilence();
    },
    end: () => clearTimeout(timer),
  };
}
