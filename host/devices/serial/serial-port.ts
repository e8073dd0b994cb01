import { isatty } from "node:tty";
import type { LinuxPortBinding } from "@serialport/bindings-cpp";
import { SerialPort } from "serialport";
import { messageOf } from "../../present/error-text.js";
import { Problem } from "../../present/i18n/problem.js";
import type { ReaderTraits } from "../../storage/config/kinds.js";
import { openInputDevice } from "./input-device.js";
import { keepReading } from "./keep-reading.js";
import type { Opener, Port } from "./link.js";
import { PortWriter } from "./port-writer.js";

const LIVENESS_MS = 500;

/** `isOurs` keeps an input device's keys from all other programs. It must be false for what may be the keyboard. */
export function openerFor({ opens, baud }: Pick<ReaderTraits, "opens" | "baud">, isOurs = false): Opener {
  if (opens !== "input-device") return serialOpener(baud);
  return (path) =>
    openInputDevice(path, isOurs).catch((error) => Promise.reject(explain("input", path, error)));
}

export function serialOpener(baudRate: number): Opener {
  return (path) =>
    new Promise((resolve, reject) => {
      const port: SerialPort = new SerialPort({ path, baudRate }, (error) =>
        error ? reject(explain("serial", path, error)) : resolve(wrap(port)),
      );
    });
}

function wrap(port: SerialPort): Port {
  const file = port.port as LinuxPortBinding;
  let liveness: NodeJS.Timeout | undefined;
  let whenGone = (): void => {};
  const writer = new PortWriter(file.fd ?? -1, () => whenGone());
  return {
    listen: (data, gone) => {
      whenGone = gone;
      // A second check, for an adapter whose driver does not wake the poller when it is unplugged.
      liveness = setInterval(() => isatty(file.fd ?? -1) || gone(), LIVENESS_MS);
      keepReading(file, data, gone);
    },
    write: (bytes) => writer.write(bytes),
    close: () => {
      clearInterval(liveness);
      writer.close();
      return new Promise((resolve) => port.close(() => resolve()));
    },
  };
}

/** Why a port would not open, and the cure. `serialport` gives only the C library's text, with no code. */
function explain(kind: "serial" | "input", path: string, error: unknown): Problem {
  const is = (pattern: RegExp): boolean => pattern.test(messageOf(error));
  return new Problem((says) => {
    if (is(/no such (file|device)/i)) return says.notThere(path);
    if (is(/permission denied/i))
      return `${says.notAllowed(path, kind === "serial" ? "dialout" : "input")} ${says.consoleOwnsUart}`;
    if (is(/cannot lock|busy/i)) return says.portIsTaken(path);
    if (is(/inappropriate ioctl|is a directory|wrong kind/i))
      return says[kind === "serial" ? "notSerial" : "notInput"](path);
    return says.wouldNotOpen(path, says.cause(error));
  });
}
