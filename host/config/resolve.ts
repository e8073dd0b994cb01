import type { Settings } from "../dealing/moves.js";
import type { Language } from "../rules/card-names.js";
import { type DeviceConfig, resolveDevices } from "./devices.js";
import { isOnPort } from "./kinds.js";
import type { ConfigFile } from "./schema.js";

export interface Config extends DeviceConfig {
  readonly language: Language;
  readonly settings: Settings;
  readonly remindSeconds: number;
}

const PRESETS = {
  none: {},
  home: { decks: 1 },
  casino: { decks: 8, burn: "first-card", confirm: true },
} as const satisfies Record<string, ConfigFile["table"]>;

/** A casino shoe burns, holds and confirms by itself, and ours would fight it. */
const FOLLOWING = { burn: "none", holdSeconds: 0, confirm: false, followsShoe: true } as const;

/** Fills in the preset and the defaults. */
export function resolveConfig({ language = "en", ...file }: ConfigFile): Config {
  const table: NonNullable<ConfigFile["table"]> = { ...PRESETS[file.table?.preset ?? "none"], ...file.table };
  const devices = resolveDevices(file);
  const readerKind = devices.reader.kind;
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
    ...devices,
  };
}
