// A backup has three parts: the journal, the tags and the config. Each is checked on its way in and on its way out.

import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { RULES_VERSION } from "../../core/dealing/announcements.js";
import { messageOf } from "../../present/error-text.js";
import { loadKeys } from "../config/load.js";
import { parseJson } from "../files/json.js";
import { readSavedText } from "../files/saved-text.js";
import { STORED_BOOK } from "../tags/tag-formats.js";
import { readTags } from "../tags/tag-store.js";
import { audit } from "./audit.js";
import { DamagedJournal, JournalReader } from "./reader.js";

export const FILE_NAMES = ["tags.json", "config.toml"] as const;
export type FileName = (typeof FILE_NAMES)[number];
/** The text of each file, or what is wrong with it. */
export type Files = Partial<Record<FileName, string>>;

const MOST_FILE_BYTES = 16 * 1024 * 1024;

/** The table's files that are sound, and what is wrong with the others. */
export function readTableFiles(data: string, configFile: string): { files: Files; damage: Files } {
  const [files, damage]: [Files, Files] = [{}, {}];
  const read = (name: FileName, path: string, check: () => unknown): void => {
    if (!existsSync(path)) return;
    try {
      check();
      files[name] = readSavedText(path, MOST_FILE_BYTES);
    } catch (error) {
      damage[name] = messageOf(error);
    }
  };
  read("tags.json", join(data, "tags.json"), () => readTags(data));
  read("config.toml", configFile, () => loadKeys({ config: configFile }));
  return { files, damage };
}

/** Whether a table could use this text from a backup. It is read just as the table's own files are. */
export function isUsable(name: FileName, text: string): boolean {
  const folder = mkdtempSync(join(tmpdir(), "sabot-"));
  try {
    writeFileSync(join(folder, name), text);
    return name in readTableFiles(folder, join(folder, "config.toml")).files;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Whether these later files lack a file, or a tag, that the earlier ones have. */
export function lacksSomething(later: Files, earlier: Files): boolean {
  const tagsIn = (files: Files): ReadonlyMap<string, unknown> =>
    STORED_BOOK.safeParse(parseJson(files["tags.json"] ?? "")).data?.tags ?? new Map();
  const laterTags = tagsIn(later);
  const lacksFile = FILE_NAMES.some((name) => name in earlier && !(name in later));
  return lacksFile || [...tagsIn(earlier).keys()].some((code) => !laterTags.has(code));
}

/** Replays a whole journal that no table has open, and counts what it holds. Throws if it is damaged. */
export function checkJournal(path: string): { shoes: number; results: number } {
  const reader = new JournalReader(path, !existsSync(`${path}-wal`));
  try {
    const { shoes, results, difference, wrong } = audit(reader);
    // Under other rules a shoe may replay differently, and its stored results still stand.
    if (wrong || difference?.opening.rules === RULES_VERSION)
      throw new DamagedJournal(path, wrong ?? `shoe ${difference?.opening.shoe} does not give its results`);
    return { shoes, results };
  } finally {
    reader.close();
  }
}
