import { existsSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { parseUid } from "../../core/tags/tags.js";
import { probeFirmware } from "../../devices/firmware/link/probe.js";
import { readSystemFile, systemPath } from "../../devices/machine.js";
import { FIRMATA_PROBE } from "../../devices/panels/firmata-wire.js";
import { type Decoded, TICK_MS, ticks } from "../../devices/readers/decoder.js";
import { PROTOCOLS } from "../../devices/readers/protocols.js";
import { openInputDevice } from "../../devices/serial/input-device.js";
import { serialOpener } from "../../devices/serial/serial-port.js";
import { usbPorts } from "../../devices/serial/usb.js";
import { PORT_READERS, type PortReader } from "../../storage/config/kinds.js";

export interface Found {
  readonly path: string;
  readonly kind: PortReader | "firmata";
  readonly baud: number;
}

export interface Candidate {
  readonly path: string;
  readonly isInput: boolean;
}

/** The USB serial ports and input devices, and the header's UART. */
export function candidates(): Candidate[] {
  const uart = ["dev/serial0", "dev/ttyAMA0"]
    .map((name) => systemPath(name))
    .filter((path) => existsSync(path));
  // On a Pi 5 serial0 is the debug connector. On older ones ttyAMA0 may be Bluetooth's.
  const header = /Raspberry Pi 5/.test(readSystemFile("proc/device-tree/model"))
    ? uart.slice(-1)
    : uart.filter((path) => path.endsWith("serial0"));
  const usb = (subsystem: "tty" | "input", byId: string): string[] =>
    usbPorts(systemPath(), subsystem).map(({ path }) => stableName(path, systemPath(byId)));
  return [
    ...[...usb("tty", "dev/serial/by-id"), ...header].map((path) => ({ path, isInput: false })),
    ...usb("input", "dev/input/by-id").map((path) => ({ path, isInput: true })),
  ];
}

function stableName(path: string, folder: string): string {
  const links = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return (
    links.find((link) => existsSync(link) && existsSync(path) && realpathSync(link) === realpathSync(path)) ??
    path
  );
}

interface Ear {
  readonly kind: Found["kind"];
  readonly greeting?: Uint8Array;
  /** Takes bytes, or none for a tick of the clock, and says whether they are this kind's. */
  hears(bytes: Buffer | null): boolean;
}

function earFor(kind: PortReader, isProof: (decoded: Decoded) => boolean): Ear {
  const decoder = PROTOCOLS[kind].decoder();
  const greeting = decoder.greet?.().find((each) => each.type === "write")?.bytes;
  return { kind, greeting, hears: (bytes) => (bytes ? decoder.push(bytes) : decoder.tick()).some(isProof) };
}

/** Bytes at the wrong rate decode to noise, but hardly to a card or a UID. */
const isCode = (decoded: Decoded): boolean =>
  decoded.type === "card" ||
  decoded.type === "command" ||
  (decoded.type === "unknown" && parseUid(decoded.code) !== undefined);

function earForBytes(kind: Found["kind"], greeting: Uint8Array, answer: RegExp): Ear {
  let heard = "";
  return {
    kind,
    greeting,
    hears: (bytes) => {
      heard = (heard + (bytes?.toString("hex") ?? "")).slice(-256);
      return answer.test(heard);
    },
  };
}

/** Which of these kinds speaks on the port within the time. Rejects with the cause and the cure if it will not open. */
async function listen(
  { path, isInput }: Candidate,
  baud: number,
  ears: readonly Ear[],
  ms: number,
  signal?: AbortSignal,
): Promise<Found | undefined> {
  const port = await (isInput ? openInputDevice(path) : serialOpener(baud)(path));
  let ticker: NodeJS.Timeout | undefined;
  const ear = await new Promise<Ear | undefined>((resolve) => {
    const hear = (bytes: Buffer | null): void => {
      const found = ears.find((each) => each.hears(bytes));
      if (found) resolve(found);
    };
    let count = 0;
    port.listen(hear, () => resolve(undefined));
    ticker = setInterval(() => {
      // An Arduino resets as its port opens, and is deaf for a while.
      if (count % ticks(250) === 0) for (const { greeting } of ears) if (greeting) port.write(greeting);
      hear(null);
      if (++count > ticks(ms) || signal?.aborted) resolve(undefined);
    }, TICK_MS);
  });
  clearInterval(ticker);
  await port.close();
  return ear && { path, kind: ear.kind, baud };
}

/** The devices that answer when asked: Sabot's shoe, a PN532, and Firmata. */
export async function probe(candidate: Candidate, ms: number): Promise<Found | undefined> {
  const { path, isInput } = candidate;
  if (isInput) return undefined;
  if (await answers(candidate, "pn532", PORT_READERS.pn532, Math.min(ms, 1600)))
    return { path, kind: "pn532", baud: PORT_READERS.pn532 };
  if (await probeFirmware(path, ms)) return { path, kind: "shoe", baud: PORT_READERS.shoe };
  return (await answers(candidate, "firmata", 57_600, ms))
    ? { path, kind: "firmata", baud: 57_600 }
    : undefined;
}

export async function answers(
  candidate: Candidate,
  kind: "pn532" | "firmata",
  baud: number,
  ms: number,
): Promise<boolean> {
  const { greeting = FIRMATA_PROBE } = kind === "pn532" ? earFor(kind, () => false) : {};
  // The reply to SAMConfiguration; or Firmata's version, and then its name.
  const reply = kind === "pn532" ? /00ff02fed51516/ : /f902..f07902/;
  return (await listen(candidate, baud, [earForBytes(kind, greeting, reply)], ms)) !== undefined;
}

/** The devices that speak only when a card passes. A port has one rate at a time, so they take turns. */
export async function overhear(
  candidate: Candidate,
  ms: number,
  signal: AbortSignal,
): Promise<Found | undefined> {
  if (candidate.isInput) return listen(candidate, 0, [earFor("hid", isCode)], 3 * ms, signal);
  // A 125 kHz reader's frame would pass for a line of text, so it is heard first.
  const rounds: [number, Ear[]][] = [
    [9600, [earFor("em4100", ({ type }) => type === "tag"), earFor("line", isCode)]],
    [115_200, [earFor("line", isCode)]],
    [4800, [earFor("angel-eye", ({ type }) => type === "shoe-report")]],
  ];
  for (const [baud, ears] of rounds) {
    const found = signal.aborted ? undefined : await listen(candidate, baud, ears, ms, signal);
    if (found) return found;
  }
  return undefined;
}
