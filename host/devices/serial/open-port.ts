import type { ReaderTraits } from "../../storage/config/kinds.js";
import { openInputDevice } from "./input-device.js";
import type { Opener } from "./link.js";
import { serialOpener } from "./serial-port.js";

/** `isOurs` keeps an input device's keys from all other programs. It must be false for what may be the keyboard. */
export function openerFor({ opens, baud }: Pick<ReaderTraits, "opens" | "baud">, isOurs = false): Opener {
  return opens === "input-device" ? (path) => openInputDevice(path, isOurs) : serialOpener(baud);
}
