import { READERS } from "../../../storage/config/kinds.js";
import { NO_PINS } from "../../../storage/config/pins.js";
import { TICK_MS } from "../../readers/decoder.js";
import { hearOut } from "../../serial/hear-out.js";
import { serialOpener } from "../../serial/serial-port.js";
import { Conversation } from "./conversation.js";
import { FrameFinder } from "./frames.js";
import { HELLO } from "./messages.js";
import { type Firmware, parseFirmware, type Report } from "./reports.js";

const HELLO_MS = 250;
/** The firmware gives its RC522 100 ms to start. Two reports come at once, and then one each 250 ms. */
const REPORTS_TO_BE_SURE = 4;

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

/** Whether the firmware on this port says that it has no RC522. It looks for one only in a session. */
export async function lacksRc522(path: string, ms: number): Promise<boolean> {
  const port = await serialOpener(READERS.shoe.baud)(path);
  const reports: Report[] = [];
  const conversation = new Conversation(
    { path, pins: NO_PINS, lcd: "none", lcdAddress: 0, readsTags: true, isPanel: false, language: "en" },
    { write: port.write, drop: () => {} },
    { ready: (report) => reports.push(report), event: () => {}, offline: () => {} },
  );
  await hearOut(port, { ms, tickMs: TICK_MS }, (bytes) => {
    if (bytes) conversation.push(bytes);
    else conversation.tick();
    conversation.flush();
    return reports.length >= REPORTS_TO_BE_SURE;
  });
  return reports.some(({ noReader }) => noReader);
}
