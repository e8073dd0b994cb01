import * as z from "zod";
import { CHECKS, MOST_DECKS, RESHUFFLES } from "../../core/dealing/commands.js";
import type { Settings } from "../../core/dealing/schema.js";
import { GAME_NAMES } from "../../core/rules/game.js";
import { type Cents, CHIP, MOST_CHIPS, parseChips } from "../../core/wagers/chips.js";
import { type HouseRules, USUAL_HOUSE } from "../../core/wagers/night.js";
import { PAYOUTS } from "../../core/wagers/payouts/pay.js";
import { isAmount } from "../../core/wagers/rounds/limits.js";
import { GAME_DEFAULTS } from "./game-defaults.js";
import { flag, oneOf, seconds, whole } from "./keys.js";
import { isOnPort, READERS, type ReaderKind } from "./kinds.js";

const BURN = '"none", "first-card" or a count from 0 to 40';
const CASES = '"any", or a list of cases such as ["3v9", "5v4", "6vstand"]';
const AMOUNT = "a number of chips from 0.01 to 1000000, with at most two decimals";
const PER_CENT = "a percentage from 0 to 20";

const chips = z
  .number({ error: AMOUNT })
  .refine((amount) => isAmount(parseChips(String(amount)) ?? 0), { error: AMOUNT });

export const TABLE_KEYS = z.strictObject(
  {
    preset: oneOf(["none", "home", "casino"]),
    game: oneOf(GAME_NAMES),
    decks: whole(1, MOST_DECKS).optional(),
    burn: z.union([z.enum(["none", "first-card"]), whole(0, 40, BURN)], { error: BURN }).optional(),
    after_cut: oneOf(["one-more", "finish"]),
    reshuffle: oneOf(RESHUFFLES),
    suits: flag(),
    hold_seconds: seconds(600),
    confirm: flag(),
    check: oneOf(CHECKS),
    remind_seconds: seconds(3600),
    face_down: flag(),
    player_free: oneOf(["five", "any"]),
    banker_free: z
      .custom<Settings["bankerFree"]>(
        (cases) =>
          cases === "any" || (Array.isArray(cases) && cases.every((each) => /^[0-7]v(\d|stand)$/.test(each))),
        { error: CASES },
      )
      .optional(),
    advice: flag(),
    payout: oneOf(PAYOUTS),
    tie_pays: whole(8, 9, "8 or 9").optional(),
    rounding: oneOf(["exact", "quarter", "chip"]),
    ride: flag(),
    min_bet: chips.optional(),
    max_bet: chips.optional(),
    max_side_bet: chips.optional(),
    loss_limit: z.union([z.literal(0), chips], { error: `0 or ${AMOUNT}` }).optional(),
    live_odds: flag(),
    cagnotte: z
      .number({ error: PER_CENT })
      .min(0, { error: PER_CENT })
      .max(20, { error: PER_CENT })
      .optional(),
    rebuys: whole(0, 99).optional(),
  },
  { error: "a section of keys" },
);

export type TableSection = z.infer<typeof TABLE_KEYS>;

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

export function resolveTable(given: TableSection, reader: ReaderKind): TableConfig {
  const { game = "punto-banco" } = given;
  const table: TableSection = { ...PRESETS[given.preset ?? "none"], ...given };
  const usual = GAME_DEFAULTS[game];
  const cents = (amount: number | undefined): Cents | undefined =>
    amount ? Math.round(amount * CHIP) : undefined;
  const minBet =
    cents(table.min_bet) ??
    Math.min(USUAL_HOUSE.minBet, cents(table.max_bet) ?? MOST_CHIPS, cents(table.max_side_bet) ?? MOST_CHIPS);
  return {
    given: table,
    settings: {
      game,
      playerFree: table.player_free ?? "five",
      bankerFree: table.banker_free ?? "any",
      faceDown: table.face_down ?? usual.face_down,
      decks: table.decks ?? usual.decks,
      burn: table.burn || "none",
      afterCut: table.after_cut ?? usual.after_cut,
      reshuffle: table.reshuffle ?? "announced",
      suits: table.suits ?? true,
      holdSeconds: table.hold_seconds ?? (isOnPort(reader) ? 3 : 0),
      confirm: table.confirm ?? false,
      check: table.check ?? "auto",
      followsShoe: false,
      ...(READERS[reader].isCasinoShoe ? FOLLOWING : {}),
    },
    house: {
      payout: table.payout ?? USUAL_HOUSE.payout,
      tiePays: table.tie_pays ?? USUAL_HOUSE.tiePays,
      rounding: table.rounding ?? USUAL_HOUSE.rounding,
      ride: table.ride ?? false,
      minBet,
      maxBet: cents(table.max_bet) ?? Math.max(minBet, USUAL_HOUSE.maxBet),
      maxSideBet: cents(table.max_side_bet) ?? Math.max(minBet, USUAL_HOUSE.maxSideBet),
      lossLimit: cents(table.loss_limit) ?? null,
      cagnotte: table.cagnotte ?? 0,
      rebuys: table.rebuys ?? 0,
      liveOdds: table.live_odds ?? false,
      advice: table.advice ?? false,
    },
    remindSeconds: table.remind_seconds ?? 0,
  };
}

/** The keys that give these rules. */
export function keysOf(
  settings: Settings,
  house: HouseRules,
): Required<Omit<TableSection, "preset" | "remind_seconds">> {
  return {
    game: settings.game,
    decks: settings.decks,
    burn: settings.burn,
    after_cut: settings.afterCut,
    reshuffle: settings.reshuffle,
    suits: settings.suits,
    hold_seconds: settings.holdSeconds,
    confirm: settings.confirm,
    check: settings.check,
    face_down: settings.faceDown,
    player_free: settings.playerFree,
    banker_free: settings.bankerFree,
    advice: house.advice,
    payout: house.payout,
    tie_pays: house.tiePays,
    rounding: house.rounding,
    ride: house.ride,
    min_bet: house.minBet / CHIP,
    max_bet: house.maxBet / CHIP,
    max_side_bet: house.maxSideBet / CHIP,
    loss_limit: (house.lossLimit ?? 0) / CHIP,
    live_odds: house.liveOdds,
    cagnotte: house.cagnotte,
    rebuys: house.rebuys,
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
