import { existsSync, mkdirSync, realpathSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { Area } from "../../core/config/areas.js";
import type { TableKeys } from "../../core/table/inputs.js";
import { changeKeys } from "../../core/table/requests/table-keys.js";
import { DurableFile } from "../files/durable-file.js";
import { readConfigText, refuseLostLetters } from "./config-text.js";

/** Keys by their sections. Null removes one. */
export type ConfigChanges = Readonly<Record<string, Readonly<Record<string, TableKeys[string] | Area>>>>;

/** The config with these keys set or removed. All else stays as it was, comments too. */
export async function withKeys(toml: string, changes: ConfigChanges): Promise<string> {
  const { parse, patch } = await import("@decimalturn/toml-patch");
  const old = parse(toml);
  const sections = Object.entries(changes).map(([name, keys]) => [
    name,
    changeKeys(old[name] ?? {}, keys as TableKeys),
  ]);
  return patch(toml, { ...old, ...Object.fromEntries(sections) }, { trailingNewline: 1 });
}

/** Each save reads what the one before it wrote. */
let lastSave: Promise<Error | null> = Promise.resolve(null);

/** Resolves with null, or with why the file is unchanged. */
export function saveKeys(path: string, changes: ConfigChanges): Promise<Error | null> {
  lastSave = lastSave.then(() => rewrite(path, changes));
  return lastSave;
}

async function rewrite(path: string, changes: ConfigChanges): Promise<Error | null> {
  try {
    if (!existsSync(path)) {
      mkdirSync(dirname(path), { recursive: true });
      return await new DurableFile(path).save(await withKeys("", changes));
    }
    const file = new DurableFile(realpathSync(path), statSync(path).mode);
    const toml = readConfigText(path);
    // Writing the file back would spoil such letters in its comments for good.
    refuseLostLetters(toml, path);
    return await file.save(await withKeys(toml, changes));
  } catch (error) {
    return error as Error;
  }
}
