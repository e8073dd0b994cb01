import { probeFirmware } from "../../devices/firmware/link/probe.js";
import { FIRMATA_PROBE } from "../../devices/panels/firmata-wire.js";
import { TICK_MS, ticks } from "../../devices/readers/decoder.js";
import { PROTOCOLS } from "../../devices/readers/protocols.js";
import type { AttachedPort } from "../../devices/serial/attached-ports.js";
import { openerFor } from "../../devices/serial/open-port.js";
import { FIRMATA_BAUD, type PortReader, READERS } from "../../storage/config/kinds.js";

export interface FoundDevice {
  readonly path: string;
  readonly kind: PortReader | "firmata";
  readonly baud: number;
}

/** Knows one kind of device by what it sends. */
interface Detector {
  readonly kind: FoundDevice["kind"];
  readonly greeting?: Uint8Array;
  /** Takes the next bytes, or null for a tick of the clock. */
  recognises(bytes: Buffer | null): boolean;
}

const KINDS = Object.keys(PROTOCOLS) as PortReader[];
/** Firmata's version, and then its name. */
const FIRMATA_ANSWER = /f902..f07902/;
/** A reader has no bootloader to wait for. */
const READER_ANSWER_MS = 1600;

/** Looks for a device that answers when it is asked. Gives each kind up to `ms`. */
export async function detectByAsking(port: AttachedPort, ms: number): Promise<FoundDevice | undefined> {
  const { path } = port;
  if (port.opens !== "serial-port") return undefined;
  for (const kind of KINDS) {
    const device = { path, kind, baud: READERS[kind].baud };
    if (await answersGreeting(device, Math.min(ms, READER_ANSWER_MS))) return device;
  }
  if (await probeFirmware(path, ms)) return { path, kind: "shoe", baud: READERS.shoe.baud };
  const board = { path, kind: "firmata", baud: FIRMATA_BAUD } as const;
  return (await answersGreeting(board, ms)) ? board : undefined;
}

/** Undefined for a kind that has no greeting. */
export async function answersGreeting(device: FoundDevice, ms: number): Promise<boolean | undefined> {
  const { path, kind, baud } = device;
  const answer = kind === "firmata" ? FIRMATA_ANSWER : PROTOCOLS[kind].answer;
  if (!answer) return undefined;
  let heard = "";
  const detector: Detector = {
    kind,
    greeting: kind === "firmata" ? FIRMATA_PROBE : greetingOf(kind),
    recognises: (bytes) => {
      heard = (heard + (bytes?.toString("hex") ?? "")).slice(-256);
      return answer.test(heard);
    },
  };
  return (await listen({ path, opens: "serial-port" }, baud, [detector], ms)) !== undefined;
}

function greetingOf(kind: PortReader): Uint8Array | undefined {
  const decoded = PROTOCOLS[kind].decoder().greet?.();
  return decoded?.find((each) => each.type === "write")?.bytes;
}

/** Looks for a reader that speaks only when a card passes. A port has one rate at a time, so the rates take turns. */
export async function detectByListening(
  port: AttachedPort,
  ms: number,
  signal: AbortSignal,
): Promise<FoundDevice | undefined> {
  const kinds = KINDS.filter((kind) => PROTOCOLS[kind].isProof && READERS[kind].opens === port.opens);
  const baudsOf = (kind: PortReader): number[] => [READERS[kind].baud, ...(PROTOCOLS[kind].otherBauds ?? [])];
  // An input device has no rates to go through, so it gets a longer turn.
  const turnMs = port.opens === "input-device" ? 3 * ms : ms;
  const usualBauds = kinds.map((kind) => READERS[kind].baud);
  for (const baud of new Set([...usualBauds, ...kinds.flatMap(baudsOf)])) {
    if (signal.aborted) break;
    const detectors = kinds.filter((kind) => baudsOf(kind).includes(baud)).map(passDetector);
    const found = await listen(port, baud, detectors, turnMs, signal);
    if (found) return found;
  }
  return undefined;
}

function passDetector(kind: PortReader): Detector {
  const protocol = PROTOCOLS[kind];
  const decoder = protocol.decoder();
  return {
    kind,
    recognises: (bytes) =>
      (bytes ? decoder.push(bytes) : decoder.tick()).some((each) => protocol.isProof?.(each)),
  };
}

/** The first kind that is recognised in time. Rejects with the cause and the cure if the port will not open. */
async function listen(
  { path, opens }: AttachedPort,
  baud: number,
  detectors: readonly Detector[],
  ms: number,
  signal?: AbortSignal,
): Promise<FoundDevice | undefined> {
  const port = await openerFor({ opens, baud })(path);
  let ticker: NodeJS.Timeout | undefined;
  const found = await new Promise<Detector | undefined>((resolve) => {
    const feed = (bytes: Buffer | null): void => {
      const detector = detectors.find((each) => each.recognises(bytes));
      if (detector) resolve(detector);
    };
    let count = 0;
    port.listen(feed, () => resolve(undefined));
    ticker = setInterval(() => {
      // An Arduino resets as its port opens and misses the first greetings, so they are repeated.
      if (count % ticks(250) === 0) for (const { greeting } of detectors) if (greeting) port.write(greeting);
      feed(null);
      if (++count > ticks(ms) || signal?.aborted) resolve(undefined);
    }, TICK_MS);
  });
  clearInterval(ticker);
  await port.close();
  return found && { path, kind: found.kind, baud };
}
