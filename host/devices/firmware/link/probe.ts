import { READERS } from "../../../storage/config/kinds.js";
import { serialOpener } from "../../serial/serial-port.js";
import { FrameFinder } from "./frames.js";
import { HELLO } from "./messages.js";
import { type Firmware, parseFirmware } from "./reports.js";

const HELLO_MS = 250;

/**
 * Asks which version of the firmware is on this port, and waits long enough for a bootloader. It sets
 * nothing up. Rejects with the cause and the cure if the port will not open.
 */
export async function probeFirmware(path: string, waitMs = 5000): Promise<Firmware | undefined> {
  const port = await serialOpener(READERS.shoe.baud)(path);
  const frames = new FrameFinder();
  let asking: NodeJS.Timeout | undefined;
  const firmware = await new Promise<Firmware | undefined>((resolve) => {
    let hellos = Math.ceil(waitMs / HELLO_MS);
    asking = setInterval(() => (hellos-- > 0 ? port.write(HELLO) : resolve(undefined)), HELLO_MS);
    port.listen(
      (bytes) => {
        const found = frames.push(bytes).map(parseFirmware).find(Boolean);
        if (found) resolve(found);
      },
      () => resolve(undefined),
    );
  });
  clearInterval(asking);
  await port.close();
  return firmware;
}
