import { MOST_DECKS } from "../dealing/commands.js";
import type { Settings } from "../dealing/schema.js";
import { GAME_NAMES } from "../rules/game.js";
import { PAYOUTS, type PayRules, ROUNDINGS, USUAL_PAY } from "../wagers/payouts/pay.js";
import {
  chips,
  choice,
  flag,
  type Given,
  key,
  keysGiving,
  number,
  type Resolved,
  resolveKeys,
} from "./key.js";

// The keys of the config's `table` section that the dealer can change on the Rules tab.

const ALL = { tab: GAME_NAMES };
const PUNTO_BANCO = { tab: ["punto-banco"] } as const;
const BANK_GAMES = { tab: ["chemin-de-fer", "banque"] } as const;

function readBurn(value: unknown): Settings["burn"] | undefined {
  if (value === "none" || value === "first-card") return value;
  return value === 0 ? "none" : number("whole", 1, 40).read(value);
}

function readCases(value: unknown): Settings["bankerFree"] | undefined {
  const isCase = (each: unknown): boolean => typeof each === "string" && /^[0-7]v(\d|stand)$/.test(each);
  return value === "any" || (Array.isArray(value) && value.every(isCase)) ? value : undefined;
}

/** How the cards are dealt. Each shoe stores these, as `Settings`. */
export const DEALING_KEYS = {
  game: { ...choice(GAME_NAMES, "punto-banco"), ...ALL },
  decks: { ...number("whole", 1, MOST_DECKS, 8), usualIn: { "chemin-de-fer": 6, banque: 3 }, ...ALL },
  burn: { ...key({ kind: "burn" }, readBurn, "none"), ...ALL },
  after_cut: { ...choice(["one-more", "finish"], "finish"), usualIn: { "punto-banco": "one-more" }, ...ALL },
  reshuffle: { ...choice(["announced", "any-time"], "announced"), ...ALL },
  check: { ...choice(["auto", "count", "none"], "auto"), ...ALL },
  hold_seconds: { ...number("seconds", 0, 600, 3), ...ALL },
  suits: { ...flag(true), ...ALL },
  face_down: { ...flag(true), usualIn: { "punto-banco": false }, ...ALL },
  confirm: { ...flag(false), ...ALL },
  player_free: { ...choice(["five", "any"], "five"), ...BANK_GAMES },
  banker_free: { ...key({ kind: "cases" }, readCases, "any"), tab: ["chemin-de-fer"] as const },
};

/** The house's rules for bets. */
export const HOUSE_KEYS = {
  min_bet: { ...chips(1), ...ALL },
  loss_limit: { ...chips(0), ...ALL },
  payout: { ...choice(PAYOUTS, USUAL_PAY.payout), ...PUNTO_BANCO },
  tie_pays: { ...choice([8, 9], 8), ...PUNTO_BANCO },
  rounding: {
    ...choice(Object.keys(ROUNDINGS) as PayRules["rounding"][], USUAL_PAY.rounding),
    ...PUNTO_BANCO,
  },
  max_bet: { ...chips(1000), ...PUNTO_BANCO },
  max_side_bet: { ...chips(100), ...PUNTO_BANCO },
  /** Whether Player and Banker stakes stay on after a tie. */
  ride: { ...flag(false), ...PUNTO_BANCO },
  live_odds: { ...flag(false), ...PUNTO_BANCO },
  /** The house's share of a bank's win. */
  cagnotte: { ...number("percent", 0, 20, 0), ...BANK_GAMES },
  /** How often a broke banker may buy in again. */
  rebuys: { ...number("whole", 0, 99, 0), tab: ["banque"] as const },
  advice: { ...flag(false), ...BANK_GAMES },
};

export type HouseRules = Resolved<typeof HOUSE_KEYS>;
export const USUAL_HOUSE: HouseRules = resolveKeys(HOUSE_KEYS);

export const RULE_KEYS = { ...DEALING_KEYS, ...HOUSE_KEYS };
export type RuleKey = keyof typeof RULE_KEYS;

/** The keys that give these rules. */
export function keysOf(settings: Settings, house: HouseRules): Required<Given<typeof RULE_KEYS>> {
  return keysGiving(RULE_KEYS, { ...settings, ...house });
}
