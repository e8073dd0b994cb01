import { writeSync } from "node:fs";
import { isatty } from "node:tty";
import type { LinuxPortBinding } from "@serialport/bindings-cpp";
import { SerialPort } from "serialport";
import { keepReading } from "./keep-reading.js";
import type { Opener, Port } from "./link.js";
import { explainPortError } from "./port-trouble.js";

const LIVENESS_MS = 500;

export function serialOpener(baudRate: number): Opener {
  return (path) =>
    new Promise((resolve, reject) => {
      const port: SerialPort = new SerialPort({ path, baudRate }, (error) =>
        error ? reject(explainPortError("serial", path, error.message)) : resolve(wrap(port)),
      );
    });
}

function wrap(port: SerialPort): Port {
  let liveness: NodeJS.Timeout | undefined;
  return {
    listen: (data, gone) => {
      // An unplugged port does not always send a `close` event, but isatty always shows it.
      liveness = setInterval(() => isatty(port.port?.fd ?? -1) || gone(), LIVENESS_MS);
      port.on("close", gone).on("error", gone);
      keepReading(port.port as LinuxPortBinding, data, gone);
    },
    write: (bytes) => writeAtOnce(port, bytes),
    close: () => {
      clearInterval(liveness);
      return new Promise((resolve) => port.close(() => resolve()));
    },
  };
}

/** The library writes on a pool of threads, which delays a lamp. It gets only what the port cannot take now. */
function writeAtOnce(port: SerialPort, bytes: Uint8Array): void {
  let written = 0;
  try {
    if (port.writableLength === 0) written = writeSync(port.port?.fd ?? -1, bytes);
  } catch {
    // The library waits for a full port, and reports a lost one.
  }
  if (written < bytes.length) port.write(bytes.subarray(written));
}
