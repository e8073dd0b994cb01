import { BUTTONS, PRESSES, type Press } from "../../../core/table/dealer/controls.js";
import type { Reading } from "../../../core/table/inputs.js";

const PROTOCOL = 1;
const [FRESH, NO_READER, NO_LCD, SENSING, SENSOR_LOOSE] = [1, 2, 4, 8, 16];
const HEAD_BYTES = 9;

/** How every report begins, in every version of the protocol. */
export interface Firmware {
  readonly protocol: number;
  readonly version: string;
}

/** A gap is a time in which the shoe may have missed cards. */
export type FirmwareEvent =
  Reading | { readonly type: "press"; readonly press: Press } | { readonly type: "gap" };

export interface Report {
  /** 0 after a reset. */
  readonly session: number;
  /** The session has only just begun. */
  readonly fresh: boolean;
  readonly noReader: boolean;
  readonly noLcd: boolean;
  readonly sensing: boolean;
  /** Nothing drives the sensor's pin. */
  readonly sensorLoose: boolean;
  /** The number of the panel that is showing, or 0. */
  readonly shown: number;
  readonly eventNumber: number;
  readonly event: FirmwareEvent | undefined;
}

export function parseFirmware(message: Buffer): Firmware | undefined {
  if (message.length < 5 || message.toString("latin1", 0, 1) !== "R") return undefined;
  return { protocol: message.readUInt8(1), version: message.subarray(2, 5).join(".") };
}

/** Version 1.0 speaks this protocol too, but ignores a set-up with the sensor's fields. */
export function isSupported({ protocol, version }: Firmware): boolean {
  return protocol === PROTOCOL && !version.startsWith("1.0.");
}

export function parseReport(message: Buffer): Report | undefined {
  const firmware = parseFirmware(message);
  if (firmware?.protocol !== PROTOCOL || message.length < HEAD_BYTES) return undefined;
  const [session = 0, flags = 0, shown = 0, eventNumber = 0] = message.subarray(5);
  return {
    session,
    fresh: (flags & FRESH) !== 0,
    noReader: (flags & NO_READER) !== 0,
    noLcd: (flags & NO_LCD) !== 0,
    sensing: (flags & SENSING) !== 0,
    sensorLoose: (flags & SENSOR_LOOSE) !== 0,
    shown,
    eventNumber,
    event: message.length > HEAD_BYTES ? parseEvent(message.subarray(HEAD_BYTES)) : undefined,
  };
}

/** An event that cannot be understood becomes a garbled read, so that the dealer hears of it. */
function parseEvent(bytes: Buffer): FirmwareEvent {
  const [kind, data] = [bytes.toString("latin1", 0, 1), bytes.subarray(1)];
  if (kind === "G") return { type: "gap" };
  if (kind === "M") return { type: "no-read" };
  if (kind === "T") return parseTags(data);
  if (kind === "C" && data.length === 3)
    return { type: "sensor", covered: data[0] === 1, ms: data.readUInt16LE(1) };
  const name = `${data[1] ? "long-" : ""}${BUTTONS[data[0] ?? -1]}`;
  const press = kind === "K" && PRESSES.find((each) => each === name);
  return press ? { type: "press", press } : { type: "garbled" };
}

function parseTags(data: Buffer): Reading {
  const uids: string[] = [];
  for (let at = 0; at < data.length; at += 1 + data.readUInt8(at)) {
    const end = at + 1 + data.readUInt8(at);
    if (end > data.length || end === at + 1) return { type: "garbled" };
    uids.push(data.toString("hex", at + 1, end).toUpperCase());
  }
  const [uid] = uids;
  if (uid === undefined) return { type: "garbled" };
  return uids.length > 1 ? { type: "collision", uids } : { type: "tag", uid };
}
