import * as z from "zod";
import type { Key, Section } from "../../core/config/key.js";
import { isKey } from "../../core/config/key.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { sayTakes } from "../../present/rule-fields.js";
import type { ConfigFile } from "./keys.js";
import { CONFIG_KEYS } from "./keys.js";

function schemaOf(entry: Key | Section): z.ZodType {
  if (isKey(entry)) {
    const isList = entry.takes.kind === "cases";
    const error = isList
      ? '"any", or a list of cases such as ["3v9", "5v4", "6vstand"]'
      : sayTakes(entry.takes, PHRASES.en);
    return z
      .unknown()
      .refine((value) => entry.read(value) !== undefined, { error })
      .transform(entry.read);
  }
  const shape = Object.entries(entry).map(([name, inner]) => [name, schemaOf(inner).optional()]);
  return z.strictObject(Object.fromEntries(shape), { error: "a section of keys" });
}

export const CONFIG_SCHEMA = schemaOf(CONFIG_KEYS) as z.ZodType<ConfigFile>;

/** Every key and section, by its dotted name. */
export function knownKeys(section: Section = CONFIG_KEYS, prefix = ""): [string, Key | Section][] {
  return Object.entries(section).flatMap(([name, entry]) => [
    [prefix + name, entry],
    ...(isKey(entry) ? [] : knownKeys(entry, `${prefix}${name}.`)),
  ]);
}
