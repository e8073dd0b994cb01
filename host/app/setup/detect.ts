import { probeFirmware } from "../../devices/firmware/link/probe.js";
import { FIRMATA_PROBE } from "../../devices/panels/firmata-wire.js";
import { TICK_MS, ticks } from "../../devices/readers/decoder.js";
import { PROTOCOLS } from "../../devices/readers/protocols.js";
import type { AttachedPort } from "../../devices/serial/attached-ports.js";
import { hearOut } from "../../devices/serial/hear-out.js";
import { openerFor, serialOpener } from "../../devices/serial/serial-port.js";
import { FIRMATA_BAUD, type PortReader, READERS } from "../../storage/config/kinds.js";

export interface FoundDevice {
  readonly path: string;
  readonly kind: PortReader | "firmata";
  readonly baud: number;
}

const KINDS = Object.keys(PROTOCOLS) as PortReader[];
/** Firmata's version, and then its name. */
const FIRMATA_ANSWER = /f902..f07902/;
/** A reader has no bootloader to wait for. */
const READER_ANSWER_MS = 1600;

/** Looks for a device that answers when it is asked. Gives each kind up to `ms`. */
export async function detectByAsking(
  { path, opens }: AttachedPort,
  ms: number,
): Promise<FoundDevice | undefined> {
  if (opens !== "serial-port") return undefined;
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
  const greeting = kind === "firmata" ? FIRMATA_PROBE : greetingOf(kind);
  const port = await serialOpener(baud)(path);
  let [heard, count] = ["", 0];
  const answered = await hearOut(port, { ms, tickMs: TICK_MS }, (bytes) => {
    if (bytes) heard = (heard + bytes.toString("hex")).slice(-256);
    // An Arduino resets as its port opens and misses the first greetings, so they are repeated.
    else if (greeting && count++ % ticks(250) === 0) port.write(greeting);
    return answer.test(heard);
  });
  return answered ?? false;
}

function greetingOf(kind: PortReader): Uint8Array | undefined {
  const decoded = PROTOCOLS[kind].decoder().greet?.();
  return decoded?.find((each) => each.type === "write")?.bytes;
}

/** Looks for a reader that speaks only when a card passes. A port has one rate at a time, so the rates take turns. */
export async function detectByListening(
  { path, opens }: AttachedPort,
  ms: number,
  signal: AbortSignal,
): Promise<FoundDevice | undefined> {
  const kinds = KINDS.filter((kind) => PROTOCOLS[kind].isProof && READERS[kind].opens === opens);
  const baudsOf = (kind: PortReader): number[] => [READERS[kind].baud, ...(PROTOCOLS[kind].otherBauds ?? [])];
  // An input device has no rates to go through, so it gets a longer turn.
  const turnMs = opens === "input-device" ? 3 * ms : ms;
  const usualBauds = kinds.map((kind) => READERS[kind].baud);
  for (const baud of new Set([...usualBauds, ...kinds.flatMap(baudsOf)])) {
    if (signal.aborted) break;
    const decoders = kinds
      .filter((kind) => baudsOf(kind).includes(baud))
      .map((kind) => ({ kind, decoder: PROTOCOLS[kind].decoder() }));
    const port = await openerFor({ opens, baud })(path);
    const proven = await hearOut(port, { ms: turnMs, tickMs: TICK_MS, signal }, (bytes) =>
      decoders.find(({ kind, decoder }) =>
        (bytes ? decoder.push(bytes) : decoder.tick()).some((each) => PROTOCOLS[kind].isProof?.(each)),
      ),
    );
    if (proven) return { path, kind: proven.kind, baud };
  }
  return undefined;
}
