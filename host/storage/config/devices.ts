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
import { pinConflicts } from "./pin-conflicts.js";
import { DEFAULT_PINS, LCD_ADDRESS, PARTS, type Part, type Pins } from "./pins.js";

const HEX = 'bytes in hex, such as "7E 00 08"';
const PIN = 'a pin from "D2", "A0" or "GPIO2" up, or false to leave the part out';
const pin = z
  .union(
    [
      z.literal(false),
      whole(2, 127, PIN),
      z.string().regex(/^(d([2-9]|[1-9]\d)|a\d\d?|gpio([2-9]|[1-9]\d))$/i, { error: PIN }),
    ],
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
    i2c_bus: whole(0, 255).optional(),
    pins: section(Object.fromEntries(PARTS.map((part) => [part, pin])) as Record<Part, typeof pin>),
  }),
  virtual: section({ pace_seconds: seconds(60), firmware: z.boolean({ error: "true or false" }).optional() }),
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
  readonly i2cBus: number;
  readonly pins: Pins;
}

export interface DeviceConfig {
  readonly reader: ReaderConfig;
  readonly panel: PanelConfig;
  readonly paceSeconds: number;
  /** The virtual table's cards and panel go through the firmware, in an emulator. */
  readonly emulatesFirmware: boolean;
}

export function resolveDevices({ reader = {}, panel = {}, ...file }: DeviceKeys): DeviceConfig {
  const readerKind = reader.kind ?? "virtual";
  const panelKind = panel.kind ?? (readerKind === "virtual" || readerKind === "shoe" ? readerKind : "none");
  const sharesPort = readerKind === "shoe" && panelKind === "shoe";
  const pinOf = (part: Part): string | false => {
    const pin = panel.pins?.[part] ?? DEFAULT_PINS[part][panelKind === "pi" ? "pi" : "arduino"];
    if (pin === false) return false;
    return typeof pin === "number" ? `${panelKind === "pi" ? "GPIO" : "D"}${pin}` : pin.toUpperCase();
  };
  return {
    reader: {
      kind: readerKind,
      path: reader.path ?? "",
      baud: reader.baud ?? (isOnPort(readerKind) ? PORT_READERS[readerKind] : 0),
      setup: Buffer.from((reader.setup ?? "").replaceAll(" ", ""), "hex"),
    },
    panel: {
      kind: panelKind,
      path: panel.path ?? (sharesPort ? reader.path : undefined) ?? "",
      baud: panel.baud ?? (panelKind === "shoe" ? PORT_READERS.shoe : 57_600),
      lcd: panel.lcd ?? "20x4",
      lcdAddress: panel.lcd_address ?? LCD_ADDRESS,
      i2cBus: panel.i2c_bus ?? 1,
      pins: Object.fromEntries(PARTS.map((part) => [part, pinOf(part)])) as Pins,
    },
    paceSeconds: file.virtual?.pace_seconds ?? 0.5,
    emulatesFirmware: readerKind === "virtual" && (file.virtual?.firmware ?? false),
  };
}

/** What is wrong between keys that are each fine alone. */
export function deviceConflicts(file: DeviceKeys): string[] {
  const { reader, panel, emulatesFirmware } = resolveDevices(file);
  const problems: string[] = [];
  const oneShoe = isOneShoe({ reader, panel });
  for (const [name, device] of Object.entries(oneShoe ? { reader } : { reader, panel })) {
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
  if (
    !oneShoe &&
    needsPath(reader.kind) &&
    needsPath(panel.kind) &&
    reader.path &&
    reader.path === panel.path
  ) {
    problems.push("The reader and the panel are on the same port. Each needs its own.");
  }
  if (emulatesFirmware && panel.kind !== "virtual") {
    problems.push(
      `virtual.firmware has a panel of its own, but the panel is ${panel.kind}. Add --panel virtual.`,
    );
  }
  const board = emulatesFirmware && panel.kind === "virtual" ? "shoe" : panel.kind;
  return [...problems, ...pinConflicts({ ...panel, board, hasRc522: oneShoe || emulatesFirmware })];
}

/** Whether reader and panel are one shoe on one cable. */
export function isOneShoe({ reader, panel }: Pick<DeviceConfig, "reader" | "panel">): boolean {
  return reader.kind === "shoe" && panel.kind === "shoe" && reader.path === panel.path;
}
