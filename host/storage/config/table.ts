import { resolveKeys } from "../../core/config/key.js";
import { DEALING_KEYS, HOUSE_KEYS, type HouseRules } from "../../core/config/rules.js";
import type { Settings } from "../../core/dealing/schema.js";
import { CONFIG_KEYS, type ConfigFile } from "./keys.js";
import { isOnPort, READERS, type ReaderKind } from "./kinds.js";

export type TableSection = Omit<NonNullable<ConfigFile["table"]>, "name">;

const PRESETS = {
  none: {},
  home: { decks: 1 },
  casino: { decks: 8, burn: "first-card", confirm: true },
} as const satisfies Record<string, TableSection>;

/** A casino shoe burns, holds and confirms by itself, and ours would fight it. */
const FOLLOWING = {
  burn: "none",
  reshuffle: "announced",
  suits: true,
  holdSeconds: 0,
  confirm: false,
  faceDown: false,
  followsShoe: true,
} as const;

export interface TableConfig {
  /** The keys that were set, by name or by a preset. The rest follow the game. */
  readonly given: TableSection;
  readonly settings: Settings;
  readonly house: HouseRules;
  readonly remindSeconds: number;
  /** The keys that `--set` gives. Saving one in the file would change nothing. */
  readonly overridden?: readonly string[];
}

export function resolveTable(keys: TableSection, reader: ReaderKind): TableConfig {
  const given: TableSection = { ...PRESETS[keys.preset ?? "none"], ...keys };
  const dealing = resolveKeys(DEALING_KEYS, given, given.game);
  const house = resolveKeys(HOUSE_KEYS, given, given.game);
  // An unset minimum drops to the lowest maximum. An unset maximum rises to the minimum.
  const minBet = given.min_bet ? house.minBet : Math.min(house.minBet, house.maxBet, house.maxSideBet);
  return {
    given,
    settings: {
      ...dealing,
      holdSeconds: isOnPort(reader) ? dealing.holdSeconds : (given.hold_seconds ?? 0),
      followsShoe: false,
      // A camera reads only what the whole room can see, and waits by itself for cards that lie face down.
      ...(READERS[reader].driver === "camera" && { faceDown: false }),
      ...(READERS[reader].isCasinoShoe ? FOLLOWING : {}),
    },
    house: {
      ...house,
      minBet,
      maxBet: given.max_bet ? house.maxBet : Math.max(minBet, house.maxBet),
      maxSideBet: given.max_side_bet ? house.maxSideBet : Math.max(minBet, house.maxSideBet),
    },
    remindSeconds: given.remind_seconds ?? CONFIG_KEYS.table.remind_seconds.usual,
  };
}

const CONFLICTS = {
  "burn-with-reshuffles":
    'table.reshuffle is "any-time", so the table cannot know when a burn is due. Set table.burn = "none", and keep burned cards away from the reader.',
  "minimum-too-high": "table.min_bet is above table.max_bet or table.max_side_bet. Lower it.",
  "not-punto-banco": 'A casino shoe deals punto banco only. Set table.game to "punto-banco".',
};

/** What is wrong between keys that are each fine alone. */
export function findConflicts(table: TableSection, reader: ReaderKind): (keyof typeof CONFLICTS)[] {
  const { settings, house } = resolveTable(table, reader);
  if (settings.reshuffle === "any-time" && settings.burn !== "none") return ["burn-with-reshuffles"];
  if (settings.game !== "punto-banco") return settings.followsShoe ? ["not-punto-banco"] : [];
  return house.minBet > Math.min(house.maxBet, house.maxSideBet) ? ["minimum-too-high"] : [];
}

/** The conflicts as errors of the config file. */
export function tableConflicts(table: TableSection, reader: ReaderKind): string[] {
  return findConflicts(table, reader).map((conflict) => CONFLICTS[conflict]);
}
