import { z } from "zod";
import { oneOf, seconds, section, text, whole } from "./keys.js";
import {
  isOnPort,
  needsPath,
  PANEL_KINDS,
  type PanelKind,
  PORT_READERS,
  READER_KINDS,
  type ReaderKind,
} from "./kinds.js";
import { ARDUINO_PINS, PARTS, type Part, type Pins } from "./pins.js";

const HEX = 'bytes in hex, such as "7E 00 08"';
const PIN = 'a pin from "D2" or "A0" up, or false to leave the part out';
const pin = z
  .union(
    [z.literal(false), whole(2, 127, PIN), z.string().regex(/^(d([2-9]|[1-9]\d)|a\d\d?)$/i, { error: PIN })],
    { error: PIN },
  )
  .optional();
const port = { path: text('a port such as "/dev/ttyUSB0"'), baud: whole(300, 4_000_000).optional() };

export const DEVICE_KEYS = {
  reader: section({
    kind: oneOf(READER_KINDS),
    ...port,
    setup: z
      .string({ error: HEX })
      .regex(/^( *[\da-f]{2})* *$/i, { error: HEX })
      .optional(),
  }),
  panel: section({
    kind: oneOf(PANEL_KINDS),
    ...port,
    lcd: oneOf(["20x4", "16x2", "none"]),
    lcd_address: whole(0x08, 0x77, "an I2C address such as 0x27 or 0x3F").optional(),
    pins: section(Object.fromEntries(PARTS.map((part) => [part, pin])) as Record<Part, typeof pin>),
  }),
  virtual: section({ pace_seconds: seconds(60) }),
};

type DeviceKeys = z.infer<z.ZodObject<typeof DEVICE_KEYS>>;

export interface ReaderConfig {
  readonly kind: ReaderKind;
  readonly path: string;
  readonly baud: number;
  /** Sent each time that the port opens. */
  readonly setup: Uint8Array;
}

export interface PanelConfig {
  readonly kind: PanelKind;
  readonly path: string;
  readonly baud: number;
  readonly lcd: "20x4" | "16x2" | "none";
  readonly lcdAddress: number;
  readonly pins: Pins;
}

export interface DeviceConfig {
  readonly reader: ReaderConfig;
  readonly panel: PanelConfig;
  readonly paceSeconds: number;
}

export function resolveDevices({ reader = {}, panel = {}, ...file }: DeviceKeys): DeviceConfig {
  const readerKind = reader.kind ?? "virtual";
  const pinOf = (part: Part): string | false => {
    const pin = panel.pins?.[part] ?? ARDUINO_PINS[part];
    if (pin === false) return false;
    return typeof pin === "number" ? `D${pin}` : pin.toUpperCase();
  };
  return {
    reader: {
      kind: readerKind,
      path: reader.path ?? "",
      baud: reader.baud ?? (isOnPort(readerKind) ? PORT_READERS[readerKind] : 0),
      setup: Buffer.from((reader.setup ?? "").replaceAll(" ", ""), "hex"),
    },
    panel: {
      kind: panel.kind ?? (readerKind === "virtual" ? "virtual" : "none"),
      path: panel.path ?? "",
      baud: panel.baud ?? 57_600,
      lcd: panel.lcd ?? "20x4",
      lcdAddress: panel.lcd_address ?? 0x27,
      pins: Object.fromEntries(PARTS.map((part) => [part, pinOf(part)])) as Pins,
    },
    paceSeconds: file.virtual?.pace_seconds ?? 0.5,
  };
}

/** What is wrong between keys that are each fine alone. */
export function deviceConflicts(file: DeviceKeys): string[] {
  const { reader, panel } = resolveDevices(file);
  const problems: string[] = [];
  for (const [name, device] of Object.entries({ reader, panel })) {
    if (needsPath(device.kind) && !device.path) {
      problems.push(
        `The ${device.kind} ${name} needs a path. Set ${name}.path, or run with --${name} ${device.kind}:PATH.`,
      );
    }
  }
  for (const [name, device] of Object.entries({ reader: file.reader, panel: file.panel })) {
    if (device?.path && !device.kind)
      problems.push(`${name}.path is set but ${name}.kind is not. Say what is on that port.`);
  }
  if (needsPath(reader.kind) && needsPath(panel.kind) && reader.path && reader.path === panel.path) {
    problems.push("The reader and the panel are on the same port. Each needs its own.");
  }
  for (const part of PARTS) {
    const first = PARTS.find((other) => panel.pins[other] === panel.pins[part]);
    if (panel.pins[part] && first !== part) {
      problems.push(
        `panel.pins.${first} and panel.pins.${part} are both ${panel.pins[part]}. Move one, or set it to false.`,
      );
    }
  }
  return problems;
}
