import type { ReaderTraits } from "../../storage/config/kinds.js";
import { openInputDevice } from "./input-device.js";
import type { Opener } from "./link.js";
import { serialOpener } from "./serial-port.js";

export function openerFor({ opens, baud }: Pick<ReaderTraits, "opens" | "baud">): Opener {
  return opens === "input-device" ? openInputDevice : serialOpener(baud);
}
