import { translate } from "../../present/i18n/problem.js";
import type { ReaderConfig } from "../../storage/config/devices.js";
import type { PortReader } from "../../storage/config/kinds.js";
import { keepOpen } from "../serial/link.js";
import type { PortMemory } from "../serial/port-memory.js";
import { openerFor } from "../serial/serial-port.js";
import { EVENT_BYTES } from "./key-events.js";
import { PROTOCOLS } from "./protocols.js";
import type { ByteTap } from "./recordings/recorder.js";
import { decodingSession } from "./session.js";
import { deviceStatus, type Send, type Source } from "./source.js";

const SILENT_MS = 10_000;
/** How long after its first bytes a reader may take to give a card. */
const NO_CARD_MS = 3000;
/** More than the longest frame of any reader. */
const MOST_SENSELESS_BYTES = 256;

interface PortReaderOptions {
  readonly send: Send;
  readonly ports: PortMemory;
  /** Somebody has been asked to pass a card. Otherwise a reader that is silent is only idle. */
  readonly expectsCard?: boolean;
  readonly recorder?: ByteTap | undefined;
}

/** A reader on a port. Until it has made sense once, what it sends is explained. */
export function openPortReader(
  kind: PortReader,
  config: ReaderConfig,
  { send, ports, recorder, expectsCard }: PortReaderOptions,
): Source {
  const { path, baud, setup } = config;
  const protocol = PROTOCOLS[kind];
  const status = deviceStatus("reader", send);
  const port = ports.follow("reader", path);
  let proven = false;
  let hasSpoken = false;
  let senselessBytes = 0;
  let silence: NodeJS.Timeout | undefined;

  const warnings = {
    silent: translate((says) => says.silent(path, says.ifSilent(kind))),
    noCard: translate((says) => says.noCardYet(path)),
    noAnswer: translate((says) => says.noAnswer(path, kind, baud, says.ifSilent(kind))),
    nonsense: translate((says) => says.nonsense(path, kind, baud)),
  };

  /** The earlier chunks have been decoded by now, and gave no reading. */
  const watchForNonsense = (bytes: Buffer): void => {
    if (senselessBytes > MOST_SENSELESS_BYTES) {
      clearTimeout(silence);
      status(true, warnings.nonsense);
    }
    // A sketch may print any amount of text before its first card.
    senselessBytes += bytes.filter((byte) => !config.sendsText || byte === 0 || byte > 0x7f).length;
  };
  const prove = (): void => {
    if (proven) return;
    proven = true;
    clearTimeout(silence);
    port.proven();
    status(true);
  };

  const closePort = keepOpen({
    port,
    open: openerFor(config, true),
    connected: (connection) => {
      const decoder = protocol.decoder(EVENT_BYTES, config.layout);
      recorder?.opened();
      if (setup.length > 0) connection.write(setup);
      if (expectsCard && !decoder.greet && !hasSpoken)
        silence = setTimeout(status, SILENT_MS, true, warnings.silent);
      return decodingSession(decoder, connection, {
        reading: (reading) => {
          const isSenseless =
            reading.type === "garbled" || (reading.type === "misread" && reading.cause === "no-code");
          if (!isSenseless) prove();
          send(reading);
        },
        answering: (answering) => {
          if (answering && decoder.greet) prove();
          status(answering, answering ? undefined : warnings.noAnswer);
        },
        bytes: (bytes) => {
          recorder?.bytes(bytes);
          if (!hasSpoken && !decoder.greet) {
            clearTimeout(silence);
            silence = setTimeout(status, NO_CARD_MS, true, warnings.noCard);
          }
          hasSpoken = true;
          if (!proven && !decoder.greet && config.opens === "serial-port") watchForNonsense(bytes);
        },
        tick: () => recorder?.tick(),
      });
    },
    down: (why) => {
      clearTimeout(silence);
      status(false, why);
    },
  });
  return {
    close: () => {
      clearTimeout(silence);
      return closePort();
    },
  };
}
