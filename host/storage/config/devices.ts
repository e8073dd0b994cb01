import { resolveKeys } from "../../core/config/key.js";
import { CONFIG_KEYS, type ConfigFile, type KeyValues } from "./keys.js";
import { FIRMATA_BAUD, needsPath, type PanelKind, READERS, type ReaderTraits } from "./kinds.js";
import { pinConflicts } from "./pin-conflicts.js";
import { DEFAULT_PINS, PARTS, type Part, type Pins, SENSOR_PINS } from "./pins.js";
import { findSensorHost, type SensorWiring, sensorConflicts } from "./sensor.js";

export interface ReaderConfig extends ReaderTraits, Omit<KeyValues["reader"], "baud" | "setup"> {
  readonly setup: Uint8Array;
  /** The card sensor, if it is wired to the reader's board. */
  readonly sensor?: SensorWiring | undefined;
}

export interface PanelConfig extends Omit<KeyValues["panel"], "pins"> {
  readonly kind: PanelKind;
  readonly baud: number;
  readonly pins: Pins;
  /** The card sensor, if it is wired to the panel's board. */
  readonly sensor?: SensorWiring | undefined;
}

export interface DeviceConfig extends Pick<KeyValues, "sensor"> {
  readonly reader: ReaderConfig;
  readonly panel: PanelConfig;
  /** The virtual table's cards and panel go through the firmware, in an emulator. */
  readonly emulatesFirmware: boolean;
}

export function resolveDevices(file: ConfigFile): DeviceConfig {
  const { reader, panel, sensor, virtual } = resolveKeys(CONFIG_KEYS, file);
  const traits = READERS[reader.kind];
  const panelKind = panel.kind ?? traits.usualPanel;
  const sharesPort = traits.driver === "firmware" && panelKind === "shoe";
  const emulatesFirmware = traits.driver === "virtual" && virtual.firmware;
  const nameOf = (pin: string | number | false): string | false => {
    if (pin === false) return false;
    return typeof pin === "number" ? `${panelKind === "pi" ? "GPIO" : "D"}${pin}` : pin.toUpperCase();
  };
  const pinOf = (part: Part): string | false =>
    nameOf(file.panel?.pins?.[part] ?? DEFAULT_PINS[part][panelKind === "pi" ? "pi" : "arduino"]);
  const sensorHost = findSensorHost(sensor, { reader: reader.kind, panel: panelKind, emulatesFirmware });
  const sensorOn = (device: "reader" | "panel"): SensorWiring | undefined => {
    if (sensorHost?.device !== device) return undefined;
    const pin = nameOf(panel.pins.sensor ?? SENSOR_PINS[sensorHost.board]);
    return pin ? { pin, active: sensor.active } : undefined;
  };
  return {
    reader: {
      ...traits,
      ...reader,
      baud: reader.baud ?? traits.baud,
      faces: !traits.sendsText || reader.faces,
      setup: Buffer.from(reader.setup.replaceAll(" ", ""), "hex"),
      sensor: sensorOn("reader"),
    },
    panel: {
      ...panel,
      kind: panelKind,
      path: panel.path || (sharesPort ? reader.path : ""),
      baud: panel.baud ?? (panelKind === "shoe" ? READERS.shoe.baud : FIRMATA_BAUD),
      pins: Object.fromEntries(PARTS.map((part) => [part, pinOf(part)])) as Pins,
      sensor: sensorOn("panel"),
    },
    sensor,
    emulatesFirmware,
  };
}

/** What is wrong between keys that are each fine alone. */
export function deviceConflicts(file: ConfigFile): string[] {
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
