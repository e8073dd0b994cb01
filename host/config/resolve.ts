import type { Settings } from "../dealing/moves.js";
import type { Language } from "../rules/card-names.js";
import { isOnPort, needsPath, type PanelKind, PORT_READERS, type ReaderKind } from "./kinds.js";
import { ARDUINO_PINS, PARTS, type Part, type Pins } from "./pins.js";
import type { ConfigFile } from "./schema.js";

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

export interface Config {
  readonly language: Language;
  readonly settings: Settings;
  readonly remindSeconds: number;
  readonly reader: ReaderConfig;
  readonly panel: PanelConfig;
  readonly paceSeconds: number;
}

const PRESETS = {
  none: {},
  home: { decks: 1 },
  casino: { decks: 8, burn: "first-card", confirm: true },
} as const satisfies Record<string, ConfigFile["table"]>;

/** A casino shoe burns, holds and confirms by itself, and ours would fight it. */
const FOLLOWING = { burn: "none", holdSeconds: 0, confirm: false, followsShoe: true } as const;

/** Fills in the preset and the defaults. */
export function resolveConfig({ language = "en", reader = {}, panel = {}, ...file }: ConfigFile): Config {
  const table: NonNullable<ConfigFile["table"]> = { ...PRESETS[file.table?.preset ?? "none"], ...file.table };
  const readerKind = reader.kind ?? "virtual";
  const pinOf = (part: Part): string | false => {
    const pin = panel.pins?.[part] ?? ARDUINO_PINS[part];
    if (pin === false) return false;
    return typeof pin === "number" ? `D${pin}` : pin.toUpperCase();
  };
  return {
    language,
    settings: {
      game: table.game ?? "punto-banco",
      decks: table.decks ?? 8,
      burn: table.burn || "none",
      afterCut: table.after_cut ?? "one-more",
      holdSeconds: table.hold_seconds ?? (isOnPort(readerKind) ? 3 : 0),
      confirm: table.confirm ?? false,
      followsShoe: false,
      ...(readerKind === "angel-eye" ? FOLLOWING : {}),
    },
    remindSeconds: table.remind_seconds ?? 0,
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
export function conflictsIn(file: ConfigFile): string[] {
  const { reader, panel } = resolveConfig(file);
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
