import type { Translated } from "../../core/rules/translated.js";
import type { Device, Input } from "../../core/table/inputs.js";

export type Send = (input: Input) => void;

/** Anything that feeds the table until it is closed. */
export interface Source {
  close(): void | Promise<void>;
}

/** Reports a device's state only when it, or the reason for it, changes. */
export function deviceStatus(device: Device, send: Send): (online: boolean, detail?: Translated) => void {
  let last = "";
  return (online, detail) => {
    const status = `${online} ${detail?.en}`;
    // Report that it is online first, so that the warning which follows is shown as a warning.
    if (online && detail && !last.startsWith("true")) send({ type: "device", device, online });
    if (status !== last) send({ type: "device", device, online, detail });
    last = status;
  };
}
