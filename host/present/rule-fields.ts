import type { Takes } from "../core/config/key.js";
import { RULE_KEYS, type RuleKey } from "../core/config/rules.js";
import { plainText } from "../core/rules/plain-text.js";
import { CHIP, parseChips } from "../core/wagers/chips.js";
import { type Phrases, spellingsOf } from "./i18n/languages.js";
import { formatNumber } from "./numbers.js";
import { printable } from "./printable.js";

type ConfigWord = keyof Phrases["rules"]["words"];

/** A config value as the dealer reads and types it. */
export function formatRuleValue(value: unknown, { rules, language }: Phrases): string {
  if (typeof value === "number") return formatNumber(value, language);
  const text = [value].flat().join(" ");
  return text.replace(/^(none|first-card|any)$|stand\b/g, (word) => rules.words[word as ConfigWord]);
}

/** What the dealer typed, in any language, as the config has it. Other text is left for the table to refuse. */
export function parseRuleValue(key: RuleKey, typed: string): string | number | string[] {
  const text = plainText(typed);
  const spellings = (word: ConfigWord): string[] => spellingsOf(({ rules }) => rules.words[word]);
  const word = (["none", "first-card", "any"] as const).find((each) =>
    spellings(each).includes(text.replaceAll(" ", "-")),
  );
  if (word) return word;
  if (RULE_KEYS[key].takes.kind === "cases") {
    const stand = new RegExp(`(${spellings("stand").join("|")})$`);
    return text.match(/[^\s,]+/g)?.map((each) => each.replace(stand, "stand")) ?? [];
  }
  const cents = parseChips(text);
  return cents === undefined ? text : cents / CHIP;
}

/** A label without the help that follows its colon or comma. */
export function ruleName(key: RuleKey, { rules }: Phrases): string {
  return rules.labels[key].replace(/[:,].*/, "");
}

/** Why a field of the Rules tab was refused. The dealer knows the field by its label, not by its key. */
export function sayWrongRule(key: RuleKey, value: unknown, phrases: Phrases): string {
  const { takes } = RULE_KEYS[key];
  const allowed = takes.kind === "choice" ? phrases.rules.oneOfTheChoices : sayTakes(takes, phrases);
  const text = printable(formatRuleValue(value, phrases));
  const shown = typeof value === "number" ? text : `"${text}"`;
  return phrases.rules.wrong(ruleName(key, phrases), shown, allowed);
}

/** The end of the sentence "it must be ...". */
export function sayTakes(takes: Takes, { rules }: Phrases): string {
  if (takes.kind === "other") return takes.words;
  if (takes.kind === "choice") return takes.choices.map((each) => JSON.stringify(each)).join(" or ");
  return "most" in takes ? rules.takes[takes.kind](takes.least, takes.most) : rules.takes[takes.kind];
}
