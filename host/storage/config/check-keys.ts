import { distance } from "fastest-levenshtein";
import { isKey, type Key, type Section } from "../../core/config/key.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { printable } from "../../present/printable.js";
import { sayTakes } from "../../present/rule-fields.js";
import { hidePassword } from "./config-text.js";
import { CONFIG_KEYS, type ConfigFile } from "./keys.js";

/** Keys and sections by name, of which nothing has been checked. */
export type Tree = Readonly<Record<string, unknown>>;

/** `keys` laid over `file`, and tidied. A wrong key is refused and left out, so that one run finds every problem. */
export function overlay(
  file: ConfigFile,
  keys: Tree,
  refuse: (key: string, problem: string) => void,
): ConfigFile {
  const merge = (section: Section, under: Tree, over: Tree, prefix: string): Tree => {
    const merged: Record<string, unknown> = {};
    for (const [name, entry] of Object.entries(section)) {
      const [key, old, given] = [prefix + name, under[name], over[name]];
      let value: unknown;
      if (isKey(entry)) value = given === undefined ? undefined : entry.read(given);
      else if (isTree(given)) value = merge(entry, isTree(old) ? old : {}, given, `${key}.`);
      if (given !== undefined && value === undefined) refuse(key, sayWrongValue(key, entry, given));
      if ((value ?? old) !== undefined) merged[name] = value ?? old;
    }
    for (const name of Object.keys(over))
      if (!Object.hasOwn(section, name)) refuse(prefix + name, sayUnknownKey(prefix + name));
    return merged;
  };
  return merge(CONFIG_KEYS, file, keys, "");
}

export function isTree(value: unknown): value is Tree {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function sayWrongValue(key: string, entry: Key | Section, value: unknown): string {
  if (key === "mqtt.password") return `${key} must be ${sayWanted(entry)}.`;
  const isQuoted = typeof value === "string" && /^([\d.]+|0x\w+|true|false)$/.test(value);
  const shown = printable(hidePassword(JSON.stringify(value)));
  return `${key} is ${shown}; it must be ${sayWanted(entry)}${isQuoted ? ", without quotes" : ""}.`;
}

function sayWanted(entry: Key | Section): string {
  if (!isKey(entry)) return "a section of keys";
  if (entry.takes.kind === "cases") return '"any", or a list of cases such as ["3v9", "5v4", "6vstand"]';
  return sayTakes(entry.takes, PHRASES.en);
}

/** Names the key that was most likely meant: after a typing slip, in the wrong section, or with its ending left off. */
function sayUnknownKey(unknown: string): string {
  const shown = printable(unknown, 60);
  const nameOf = (key: string): string => key.slice(key.lastIndexOf(".") + 1);
  const typed = shown.toLowerCase().replace(/^(reader|panel)\.(port|device)$/, "$1.path");
  const cost = (key: string): number => {
    const asSlip = distance(typed, key);
    const inWrongSection = distance(nameOf(typed), nameOf(key)) + 1;
    const withoutEnding = nameOf(key).startsWith(`${nameOf(typed)}_`) ? 2 : asSlip;
    // The last term decides between keys that are equally near.
    return Math.min(asSlip, inWrongSection, withoutEnding) + asSlip / 100;
  };
  const nearest = knownKeys()
    .map(([name]) => name)
    .reduce((best, key) => (cost(key) < cost(best) ? key : best));
  return `${shown} is not a setting. Did you mean ${nearest}?`;
}

/** Every key and section, by its dotted name. */
export function knownKeys(section: Section = CONFIG_KEYS, prefix = ""): [string, Key | Section][] {
  return Object.entries(section).flatMap(([name, entry]) => [
    [prefix + name, entry],
    ...(isKey(entry) ? [] : knownKeys(entry, `${prefix}${name}.`)),
  ]);
}
