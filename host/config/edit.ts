import { existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { parse } from "smol-toml";
import { DurableFile } from "../files/durable-file.js";
import { messageOf } from "../files/errors.js";
import { readSavedText } from "../files/saved-text.js";
import { MOST_CONFIG_BYTES, tidyLine } from "./load.js";

/** The config with `table.decks` set and all else as it was, comments too; undefined if that cannot be done. */
export function withDecks(toml: string, decks: number): string | undefined {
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
  const wanted = { ...old, table: { ...old.table, decks } };
  const edits = [
    toml.replace(/^([^#\r\n]*\bdecks["']?\s*=\s*)\d+/m, `$1${decks}`),
    toml.replace(/^\s*\[\s*table\s*\].*$/m, `$&${eol}decks = ${decks}`),
    `${toml}${toml && !toml.endsWith("\n") ? eol : ""}[table]${eol}decks = ${decks}${eol}`,
    `table.decks = ${decks}${eol}${toml}`,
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
export async function saveDecks(path: string, decks: number): Promise<string | null> {
  try {
    const exists = existsSync(path);
    const edited = withDecks(exists ? readSavedText(path, MOST_CONFIG_BYTES) : "", decks);
    if (edited === undefined) return "its layout is not one that Sabot can edit";
    mkdirSync(dirname(path), { recursive: true });
    return await new DurableFile(exists ? realpathSync(path) : path).save(edited);
  } catch (error) {
    return messageOf(error);
  }
}
