import * as z from "zod";
import { flag, oneOf, seconds, section, text, whole } from "./keys.js";
import {
  FIRMATA_BAUD,
  LAYOUT_SETTINGS,
  type LayoutSetting,
  needsPath,
  PANEL_KINDS,
  type PanelKind,
  READER_KINDS,
  READERS,
  type ReaderKind,
  type ReaderTraits,
} from "./kinds.js";
import { pinConflicts } from "./pin-conflicts.js";
import { DEFAULT_PINS, LCD_ADDRESS, PARTS, type Part, type Pins, SENSOR_PINS } from "./pins.js";
import {
  findSensorHost,
  resolveSensor,
  SENSOR_KEYS,
  type SensorConfig,
  type SensorWiring,
  sensorConflicts,
} from "./sensor.js";

const HEX = 'bytes in hex, such as "7E 00 08"';
const PIN =
  'a pin such as "D2", "A0" or "GPIO2" (or one with a higher number), or false to leave the part out';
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
    layout: oneOf(LAYOUT_SETTINGS),
    faces: flag(),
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
    pins: section({
      ...(Object.fromEntries(PARTS.map((part) => [part, pin])) as Record<Part, typeof pin>),
      sensor: pin,
    }),
  }),
  sensor: SENSOR_KEYS,
  virtual: section({ pace_seconds: seconds(60), firmware: flag() }),
};

type DeviceKeys = z.infer<z.ZodObject<typeof DEVICE_KEYS>>;

export interface ReaderConfig extends ReaderTraits {
  readonly kind: ReaderKind;
  readonly path: string;
  readonly layout: LayoutSetting;
  /** False if a bare face from it, such as AD, is no card. */
  readonly faces: boolean;
  /** Sent each time that the port opens. */
  readonly setup: Uint8Array;
  /** The card sensor, if it is wired to the reader's board. */
  readonly sensor?: SensorWiring | undefined;
}

export interface PanelConfig {
  readonly kind: PanelKind;
  readonly path: string;
  readonly baud: number;
  readonly lcd: "20x4" | "16x2" | "none";
  readonly lcdAddress: number;
  readonly i2cBus: number;
  readonly pins: Pins;
  /** The card sensor, if it is wired to the panel's board. */
  readonly sensor?: SensorWiring | undefined;
}

export interface DeviceConfig {
  readonly reader: ReaderConfig;
  readonly panel: PanelConfig;
  readonly sensor: SensorConfig;
  readonly paceSeconds: number;
  /** The virtual table's cards and panel go through the firmware, in an emulator. */
  readonly emulatesFirmware: boolean;
}

export function resolveDevices({ reader = {}, panel = {}, ...file }: DeviceKeys): DeviceConfig {
  const readerKind = reader.kind ?? "virtual";
  const traits = READERS[readerKind];
  const panelKind = panel.kind ?? traits.usualPanel;
  const sharesPort = traits.driver === "firmware" && panelKind === "shoe";
  const emulatesFirmware = traits.driver === "virtual" && (file.virtual?.firmware ?? false);
  const nameOf = (pin: string | number | false): string | false => {
    if (pin === false) return false;
    return typeof pin === "number" ? `${panelKind === "pi" ? "GPIO" : "D"}${pin}` : pin.toUpperCase();
  };
  const pinOf = (part: Part): string | false =>
    nameOf(panel.pins?.[part] ?? DEFAULT_PINS[part][panelKind === "pi" ? "pi" : "arduino"]);
  const sensor = resolveSensor(file.sensor);
  const sensorHost = findSensorHost(sensor, { reader: readerKind, panel: panelKind, emulatesFirmware });
  const sensorOn = (device: "reader" | "panel"): SensorWiring | undefined => {
    if (sensorHost?.device !== device) return undefined;
    const pin = nameOf(panel.pins?.sensor ?? SENSOR_PINS[sensorHost.board]);
    return pin ? { pin, active: sensor.active } : undefined;
  };
  return {
    reader: {
      ...traits,
      kind: readerKind,
      path: reader.path ?? "",
      baud: reader.baud ?? traits.baud,
      layout: reader.layout ?? "auto",
      faces: !traits.sendsText || (reader.faces ?? true),
      setup: Buffer.from((reader.setup ?? "").replaceAll(" ", ""), "hex"),
      sensor: sensorOn("reader"),
    },
    panel: {
      kind: panelKind,
      path: panel.path ?? (sharesPort ? reader.path : undefined) ?? "",
      baud: panel.baud ?? (panelKind === "shoe" ? READERS.shoe.baud : FIRMATA_BAUD),
      lcd: panel.lcd ?? "20x4",
      lcdAddress: panel.lcd_address ?? LCD_ADDRESS,
      i2cBus: panel.i2c_bus ?? 1,
      pins: Object.fromEntries(PARTS.map((part) => [part, pinOf(part)])) as Pins,
      sensor: sensorOn("panel"),
    },
    sensor,
    paceSeconds: file.virtual?.pace_seconds ?? 0.5,
    emulatesFirmware,
  };
}

/** What is wrong between keys that are each fine alone. */
export function deviceConflicts(file: DeviceKeys): string[] {
  const { reader, panel, sensor, emulatesFirmware } = resolveDevices(file);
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
      problems.push(
        `${name}.path is set but ${name}.kind is not. Set ${name}.kind to the kind of device on that port.`,
      );
  }
  const bothUsePaths = needsPath(reader.kind) && needsPath(panel.kind);
  if (!oneShoe && bothUsePaths && reader.path && reader.path === panel.path) {
    problems.push("The reader and the panel are on the same port. Each needs its own.");
  }
  if (emulatesFirmware && panel.kind !== "virtual") {
    problems.push(
      `virtual.firmware has a panel of its own, but the panel is ${panel.kind}. Add --panel virtual.`,
    );
  }
  const board = emulatesFirmware && panel.kind === "virtual" ? "shoe" : panel.kind;
  const pins = { ...panel.pins, sensor: panel.sensor?.pin };
  const kinds = { reader: reader.kind, panel: panel.kind, emulatesFirmware };
  return [
    ...problems,
    ...sensorConflicts(sensor, kinds, (panel.sensor ?? reader.sensor) !== undefined),
    ...pinConflicts({ board, pins, lcd: panel.lcd, hasRc522: oneShoe || emulatesFirmware }),
    ...pinConflicts({ board: "shoe", pins: { sensor: reader.sensor?.pin }, lcd: "none", hasRc522: true }),
  ];
}

/** Whether reader and panel are one shoe on one cable. */
export function isOneShoe({ reader, panel }: Pick<DeviceConfig, "reader" | "panel">): boolean {
  return reader.driver === "firmware" && panel.kind === "shoe" && reader.path === panel.path;
}
