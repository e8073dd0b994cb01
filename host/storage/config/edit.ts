import { existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parse } from "smol-toml";
import type { TableKeys } from "../../core/table/inputs.js";
import { messageOf } from "../errors.js";
import { DurableFile } from "../files/durable-file.js";
import { readSavedText } from "../files/saved-text.js";
import { MOST_CONFIG_BYTES, tidyLine } from "./load.js";

/** The config with one key of `table` set and all else as it was, comments too; undefined if that cannot be done. */
export function withTableKey(toml: string, key: string, value: TableKeys[string]): string | undefined {
  const eol = toml.includes("\r\n") ? "\r\n" : "\n";
  const read = (text: string): object =>
    JSON.parse(
      JSON.stringify(
        parse(
          text
            .split(/\r\n|\r|\n/)
            .map(tidyLine)
            .join("\n"),
        ),
      ),
    );
  const old: { table?: object } = read(toml);
  const wanted = { ...old, table: { ...old.table, [key]: value } };
  const setting = `${key} = ${JSON.stringify(value)}`;
  const edits = [
    toml.replace(
      new RegExp(`^([^#\\r\\n]*\\b${key}["']?\\s*=\\s*)("[^"]*"|'[^']*'|\\[[^\\]]*\\]|[\\w.]+)`, "m"),
      `$1${JSON.stringify(value)}`,
    ),
    toml.replace(/^\s*\[\s*table\s*\].*$/m, `$&${eol}${setting}`),
    `${toml}${toml && !toml.endsWith("\n") ? eol : ""}[table]${eol}${setting}${eol}`,
    `table.${setting}${eol}${toml}`,
  ];
  return edits.find((edit) => {
    try {
      return isDeepStrictEqual(read(edit), wanted);
    } catch {
      return false;
    }
  });
}

/** Resolves with null, or with why the file is unchanged. */
export async function saveTableKeys(path: string, keys: TableKeys): Promise<string | null> {
  try {
    const exists = existsSync(path);
    let edited: string | undefined = exists ? readSavedText(path, MOST_CONFIG_BYTES) : "";
    for (const [key, value] of Object.entries(keys))
      edited = edited === undefined ? edited : withTableKey(edited, key, value);
    if (edited === undefined) return "its layout is not one that Sabot can edit";
    mkdirSync(dirname(path), { recursive: true });
    return await new DurableFile(
      exists ? realpathSync(path) : path,
      exists ? statSync(path).mode : undefined,
    ).save(edited);
  } catch (error) {
    return messageOf(error);
  }
}
