import { existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { TableKeys } from "../../core/table/inputs.js";
import { changeKeys } from "../../core/table/requests/table-keys.js";
import { DurableFile } from "../files/durable-file.js";
import { readConfigText, refuseLostLetters } from "./config-text.js";

/** The config with these keys of `table` set or removed. All else stays as it was, comments too. */
export async function withTableKeys(toml: string, keys: TableKeys): Promise<string> {
  const { parse, patch } = await import("@decimalturn/toml-patch");
  const old = parse(toml);
  return patch(toml, { ...old, table: changeKeys(old.table ?? {}, keys) }, { trailingNewline: 1 });
}

/** Resolves with null, or with why the file is unchanged. */
export async function saveTableKeys(path: string, keys: TableKeys): Promise<Error | null> {
  try {
    if (!existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true });
      return await new DurableFile(path).save(await withTableKeys("", keys));
    }
    const file = new DurableFile(realpathSync(path), statSync(path).mode);
    const toml = readConfigText(path);
    // Writing the file back would spoil such letters in its comments for good.
    refuseLostLetters(toml, path);
    return await file.save(await withTableKeys(toml, keys));
  } catch (error) {
    return error as Error;
  }
}
