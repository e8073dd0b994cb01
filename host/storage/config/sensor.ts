import type { KeyValues } from "./keys.js";
import { type PanelKind, READERS, type ReaderKind } from "./kinds.js";
import type { Board } from "./pins.js";

export type SensorConfig = KeyValues["sensor"];

/** All that a board must know to watch the sensor. */
export interface SensorWiring extends Pick<SensorConfig, "active"> {
  readonly pin: string;
}

export interface DeviceKinds {
  readonly reader: ReaderKind;
  readonly panel: PanelKind;
  readonly emulatesFirmware: boolean;
}

/** These need no real sensor: the virtual table senses its own cards, and a recording has its own settings. */
function sensesItself(reader: ReaderKind): boolean {
  return ["virtual", "recording"].includes(READERS[reader].driver);
}

/** The device whose board has the sensor's pin. It is the panel, unless only the reader has a board. */
export function findSensorHost(
  { source }: SensorConfig,
  { reader, panel, emulatesFirmware }: DeviceKinds,
): { readonly device: "reader" | "panel"; readonly board: Board } | undefined {
  if (source !== "pin") return undefined;
  if (emulatesFirmware) return { device: "panel", board: "shoe" };
  if (sensesItself(reader)) return undefined;
  if (panel === "pi" || panel === "firmata" || panel === "shoe") return { device: "panel", board: panel };
  return READERS[reader].driver === "firmware" ? { device: "reader", board: "shoe" } : undefined;
}

/** Why these devices cannot sense cards as the config asks. */
export function sensorConflicts(sensor: SensorConfig, kinds: DeviceKinds, hasPin: boolean): string[] {
  const { source } = sensor;
  const conflict = (why: string, cure: string): string[] => [
    `sensor.source is "${source}", but ${why}. ${cure} sensor.source = "none".`,
  ];
  if (source === "none") return [];
  if (READERS[kinds.reader].isCasinoShoe) return conflict("a casino shoe senses its own cards", "Set");

  const host = findSensorHost(sensor, kinds);
  if (host) return hasPin ? [] : conflict("panel.pins.sensor is false", "Give the sensor's pin, or set");
  if (sensesItself(kinds.reader)) return [];
  if (source === "pin")
    return conflict(
      "there is no board to wire the sensor to",
      "Add a panel of the kind pi, firmata or shoe, or set",
    );
  if (READERS[kinds.reader].sendsText) return [];
  return conflict(
    `only a line, hid or keyboard reader can send the word SENSED, and the reader is ${kinds.reader}`,
    'Wire the sensor to a board and use "pin", or set',
  );
}

/** Null for a table that has no sensor. */
export function sensorWindowOf({ source, windowMs }: SensorConfig): number | null {
  return source === "none" ? null : windowMs;
}
