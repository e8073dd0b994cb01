import { existsSync, mkdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { RULES_VERSION } from "../../core/dealing/announcements.js";
import { plural } from "../../present/numbers.js";
import { loadConfig } from "../../storage/config/load.js";
import { Failure, InputError, messageOf } from "../../storage/errors.js";
import { replaceKeeping } from "../../storage/files/durable-file.js";
import { readSavedText } from "../../storage/files/saved-text.js";
import { audit } from "../../storage/journal/audit.js";
import {
  backupFolder,
  datedPath,
  moveInto,
  prune,
  unpackBackup,
  writeBackup,
} from "../../storage/journal/backups.js";
import { journalPath, lockFolder, setAside } from "../../storage/journal/files.js";
import { DamagedJournal, JournalReader } from "../../storage/journal/reader.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { localDate } from "../dates.js";
import { type CommonFlags, placesOf } from "../options.js";

export function backup(named: string | undefined, flags: CommonFlags): number {
  const keep = datedToKeep(flags);
  const { data, configFile } = placesOf(flags);
  const journal = journalPath(data, false);
  if (!existsSync(journal))
    throw new Failure(
      `There is no journal at ${journal} yet. Virtual play is not backed up; sabot tags export saves the tags.`,
    );

  const place = named === undefined ? backupFolder(data) : resolve(named);
  if (named === undefined) mkdirSync(place, { recursive: true });
  const found = statSync(place, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) throw new InputError(`${place} is there already. Choose another name.`);
  if (!found && named?.endsWith("/"))
    throw new InputError(`There is no folder ${named}. Mount the disk, or make the folder.`);

  const files = Object.fromEntries(
    Object.entries({ "tags.json": join(data, "tags.json"), "config.toml": configFile })
      .filter(([, path]) => existsSync(path))
      .map(([name, path]) => [name, readSavedText(path, 16 * 1024 * 1024)]),
  );
  const target = found ? datedPath(place, localDate(Date.now()), journal, files) : place;
  writeBackup(journal, target, files);
  if (named === undefined && keep > 0) prune(data, target, keep, files);
  if (flags.json) printJson({ type: "backup", file: target });
  else print(`Backed up the journal, the tags and the config to ${target}.`);
  return 0;
}

/** A broken config must not stop a backup. It only hides how many to keep, so then all are kept. */
function datedToKeep(flags: CommonFlags): number {
  try {
    return loadConfig(flags).backup.keep;
  } catch (error) {
    if (!existsSync(placesOf(flags).configFile)) throw error;
    note(`${messageOf(error)}\nUntil that is mended, no old backup is removed.`);
    return 0;
  }
}

/** It reads no config, since a broken one may be why it is run. */
export async function restore(file: string, flags: CommonFlags): Promise<number> {
  const { data, configFile } = placesOf(flags);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new InputError(
      `${file} is not a file. Name the backup itself, which ends in .db. The dated backups are in ${backupFolder(data)}.`,
    );
  const unlock = lockFolder(data);
  try {
    const { shoes, results } = checked(file);
    const journal = journalPath(data, false);
    const files = unpackBackup(file, `${journal}.new`);
    const kept = existsSync(journal) || existsSync(`${journal}-wal`) ? [setAside(journal, "replaced")] : [];
    moveInto(`${journal}.new`, journal);

    const [tags, config] = [files["tags.json"], files["config.toml"]];
    if (tags) kept.push(...(await replaceKeeping(join(data, "tags.json"), tags)));
    // This machine's own config knows its ports, so the backup's is used only where there is none.
    const placed = config && !existsSync(configFile);
    if (placed) await replaceKeeping(configFile, config);
    if (flags.json) printJson({ type: "restored", shoes, results, kept });
    else {
      print(
        `Restored ${plural(results, "result")} in ${plural(shoes, "shoe")}${tags ? ", and the tags" : ""}${placed ? `, and ${configFile}` : ""}.`,
      );
      for (const path of kept) print(`What it replaced is kept as ${path}.`);
    }
    return 0;
  } finally {
    unlock();
  }
}

function checked(file: string): { shoes: number; results: number } {
  try {
    const { shoes, results, difference, wrong } = audit(new JournalReader(file, !existsSync(`${file}-wal`)));
    // Under other rules a shoe may replay differently, and its stored results still stand.
    if (wrong || difference?.opening.rules === RULES_VERSION)
      throw new DamagedJournal(file, wrong ?? `shoe ${difference?.opening.shoe} does not give its results`);
    return { shoes, results };
  } catch (error) {
    throw new Failure(
      `Nothing was restored. ${error instanceof DamagedJournal ? `${file} is damaged: ${error.damage}. Try an older backup.` : messageOf(error)}`,
    );
  }
}
