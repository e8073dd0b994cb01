import { isatty } from "node:tty";
import { SerialPort } from "serialport";
import type { Opener, Port } from "./link.js";
import { explainPortError } from "./port-trouble.js";

const LIVENESS_MS = 500;

export function serialOpener(baudRate: number): Opener {
  return (path) =>
    new Promise((resolve, reject) => {
      const port: SerialPort = new SerialPort({ path, baudRate, highWaterMark: 4096 }, (error) =>
        error ? reject(explainPortError("serial", path, error.message)) : resolve(wrap(port)),
      );
    });
}

function wrap(port: SerialPort): Port {
  let liveness: NodeJS.Timeout | undefined;
  return {
    listen: (data, gone) => {
      // Unplugged in mid-read, a port sends no `close` event and keeps a core busy. Only isatty shows it.
      liveness = setInterval(() => isatty(port.port?.fd ?? -1) || gone(), LIVENESS_MS);
      port.on("close", gone).on("error", gone).on("data", data);
    },
    write: (bytes) => port.write(bytes),
    close: () => {
      clearInterval(liveness);
      return new Promise((resolve) => port.close(() => resolve()));
    },
  };
}
