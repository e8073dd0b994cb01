import { READERS } from "../../../storage/config/kinds.js";
import { hearOut } from "../../serial/hear-out.js";
import { serialOpener } from "../../serial/serial-port.js";
import { FrameFinder } from "./frames.js";
import { HELLO } from "./messages.js";
import { type Firmware, parseFirmware } from "./reports.js";

const HELLO_MS = 250;

/**
 * Asks which version of the firmware is on this port, and waits long enough for a bootloader. It sets
 * nothing up. Rejects with the cause and the cure if the port will not open.
 */
export async function probeFirmware(path: string, ms = 5000): Promise<Firmware | undefined> {
  const port = await serialOpener(READERS.shoe.baud)(path);
  const frames = new FrameFinder();
  return hearOut(port, { ms, tickMs: HELLO_MS }, (bytes) => {
    if (!bytes) port.write(HELLO);
    return bytes ? frames.push(bytes).map(parseFirmware).find(Boolean) : undefined;
  });
}
