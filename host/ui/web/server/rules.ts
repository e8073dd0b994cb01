import { keysOf, RULE_KEYS, type RuleKey } from "../../../core/config/rules.js";
import { GAME_NAMES, type GameName } from "../../../core/rules/game.js";
import type { Input, TableKeys } from "../../../core/table/inputs.js";
import { changeKeys } from "../../../core/table/requests/table-keys.js";
import { PHRASES } from "../../../present/i18n/languages.js";
import { ruleName, sayWrongRule } from "../../../present/rule-fields.js";
import type { Config } from "../../../storage/config/resolve.js";
import { findConflicts, resolveTable, type TableSection } from "../../../storage/config/table.js";
import { type HostedTable, Refused } from "./hosted.js";

/** For the Rules tab: each rule in each game when it is not set, and the rules that the tab cannot change. */
export function rulesPart({ given, reader, overridden = [] }: Config) {
  const usualIn = (game: GameName): ReturnType<typeof keysOf> => {
    const { settings, house } = resolveTable({ preset: given.preset, game }, reader.kind);
    // The usual game is the same whichever game is played now.
    return { ...keysOf(settings, house), game: "punto-banco" };
  };
  const usual = Object.fromEntries(GAME_NAMES.map((game) => [game, usualIn(game)]));
  return { usual: usual as Record<GameName, ReturnType<typeof keysOf>>, overridden };
}

/** The keys are checked as the config's are, since they are saved there. A key that is null is removed. */
export function rulesInput(table: HostedTable, typed: Record<string, unknown>): Input {
  const { reader, language } = table.config;
  const phrases = PHRASES[language];
  const asked = Object.keys(typed) as RuleKey[];
  if (!asked.every((key) => Object.hasOwn(RULE_KEYS, key))) throw new Refused(400, "bad-request");
  refuseOverridden(table, asked);
  const keys = Object.fromEntries(
    asked.map((key) => [key, typed[key] === null ? null : RULE_KEYS[key].read(typed[key])]),
  ) as TableKeys;
  const wrong = asked
    .filter((key) => keys[key] === undefined)
    .map((key) => sayWrongRule(key, typed[key], phrases));
  if (wrong.length > 0) throw new Refused(400, "bad-request", { message: wrong.join(" ") });
  const section = changeKeys<TableSection>(table.state().given, keys);
  const [conflict] = findConflicts(section, reader.kind);
  if (conflict) throw new Refused(400, "bad-request", { message: phrases.rules.conflicts[conflict] });
  const { settings, house } = resolveTable(section, reader.kind);
  return { type: "set-rules", settings, house, keys };
}

/** Such a rule would seem to be saved, and then change back at the next start. */
export function refuseOverridden({ config }: HostedTable, keys: readonly RuleKey[]): void {
  const phrases = PHRASES[config.language];
  const key = keys.find((each) => config.overridden?.includes(each));
  if (key)
    throw new Refused(409, "bad-request", { message: phrases.night.overridden(ruleName(key, phrases)) });
}
