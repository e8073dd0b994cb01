import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf } from "../../present/error-text.js";
import { ACCESS_FILE } from "../access-file.js";
import { DECK_PARTS, deckFile } from "../camera-deck.js";
import { MOST_CONFIG_BYTES } from "../config/config-text.js";
import { loadKeys } from "../config/load.js";
import { readSavedText } from "../files/saved-text.js";
import { type Kept, readKept } from "../mending/kept-file.js";
import { TAGS_FILE } from "../tags/tag-store.js";

/** The files of the data folder that a backup holds, beside the journal and the config. */
export const BACKED_UP: readonly Kept<unknown>[] = [TAGS_FILE, ACCESS_FILE, ...DECK_PARTS.map(deckFile)];

export const CONFIG_NAME = "config.toml";

export interface TableFiles {
  /** The text of each file of which there is a good copy. */
  readonly files: Record<string, string>;
  /** What is wrong with a file. */
  readonly damage: Record<string, string>;
}

export function readKeptFiles(data: string): TableFiles {
  const { files, damage }: TableFiles = { files: {}, damage: {} };
  for (const kept of BACKED_UP) {
    const { text, isDamaged } = readKept(data, kept);
    if (text) files[kept.name] = text;
    const outlook = text
      ? "The table takes it from a good copy when it next starts."
      : "There is no good copy.";
    if (isDamaged) damage[kept.name] = `${join(data, kept.name)} is damaged or gone. ${outlook}`;
  }
  return { files, damage };
}

export function readTableFiles(data: string, configFile: string): TableFiles {
  const { files, damage } = readKeptFiles(data);
  try {
    if (existsSync(configFile)) {
      loadKeys({ config: configFile });
      files[CONFIG_NAME] = readSavedText(configFile, MOST_CONFIG_BYTES);
    }
  } catch (error) {
    damage[CONFIG_NAME] = `${messageOf(error)}\nUntil you fix that, backups lack the config.`;
  }
  return { files, damage };
}

/** Whether a table could use this text from a backup. It is read just as the table's own files are. */
export function isUsable(name: string, text: string): boolean {
  // The name is from the backup too, and must not lead out of the folder.
  if (name !== CONFIG_NAME && !BACKED_UP.some((kept) => kept.name === name)) return false;
  const folder = mkdtempSync(join(tmpdir(), "sabot-"));
  try {
    writeFileSync(join(folder, name), text);
    return name in readTableFiles(folder, join(folder, CONFIG_NAME)).files;
  } finally {
    rmSync(folder, { recursive: true });
  }
}
