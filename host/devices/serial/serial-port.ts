import { isatty } from "node:tty";
import type { LinuxPortBinding } from "@serialport/bindings-cpp";
import { SerialPort } from "serialport";
import { keepReading } from "./keep-reading.js";
import type { Opener, Port } from "./link.js";
import { explainPortError } from "./port-trouble.js";
import { PortWriter } from "./port-writer.js";

const LIVENESS_MS = 500;

export function serialOpener(baudRate: number): Opener {
  return (path) =>
    new Promise((resolve, reject) => {
      const port: SerialPort = new SerialPort({ path, baudRate }, (error) =>
        error ? reject(explainPortError("serial", path, error)) : resolve(wrap(port)),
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
