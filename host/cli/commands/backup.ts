import { existsSync, mkdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { plural } from "../../present/numbers.js";
import { loadConfig } from "../../storage/config/load.js";
import { FIRST_CONFIG } from "../../storage/config/template.js";
import { Failure, InputError, messageOf } from "../../storage/errors.js";
import { replaceKeeping } from "../../storage/files/durable-file.js";
import {
  checkJournal,
  FILE_NAMES,
  type FileName,
  type Files,
  isUsable,
  readTableFiles,
} from "../../storage/journal/backup-parts.js";
import {
  backupFolder,
  datedPath,
  moveInto,
  prune,
  unpackBackup,
  writeBackup,
} from "../../storage/journal/backups.js";
import { journalPath, lockFolder, setAside } from "../../storage/journal/files.js";
import { DamagedJournal } from "../../storage/journal/reader.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { localDate } from "../dates.js";
import { type CommonFlags, placesOf } from "../options.js";

export interface RestoreFlags extends CommonFlags {
  readonly skipDamaged?: boolean;
}

const PART_NAMES: Readonly<Record<FileName, string>> = {
  "tags.json": "the tags",
  "config.toml": "the config",
};

function listWords(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

export function backup(named: string | undefined, flags: CommonFlags): number {
  const { data, configFile } = placesOf(flags);
  const { files, damage } = readTableFiles(data, configFile);
  // A broken config must not stop a backup. It only hides how many to keep, so then all are kept.
  const keep = damage["config.toml"] ? 0 : loadConfig(flags).backup.keep;
  const journal = journalPath(data, false);
  if (!existsSync(journal))
    throw new Failure(
      `There is no journal at ${journal} yet. Virtual play is not backed up; sabot tags export saves the tags.`,
    );

  const place = named === undefined ? makeBackupFolder(data) : resolve(named);
  const found = statSync(place, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) throw new InputError(`${place} is there already. Choose another name.`);
  if (!found && named?.endsWith("/"))
    throw new InputError(`There is no folder ${named}. Mount the disk, or make the folder.`);

  const target = found ? datedPath(place, localDate(Date.now()), journal, files) : place;
  writeBackup(journal, target, files);
  const damaged = FILE_NAMES.filter((name) => damage[name]);
  if (named === undefined && keep > 0 && damaged.length === 0) prune(data, target, keep, files);

  for (const name of damaged)
    note(
      `${damage[name]}\nUntil that is mended, backups lack ${PART_NAMES[name]}, and no old one is removed.`,
    );
  const parts = FILE_NAMES.filter((name) => name in files).map((name) => PART_NAMES[name]);
  if (flags.json) printJson({ type: "backup", file: target, ...(damaged.length > 0 && { damaged }) });
  else print(`Backed up ${listWords(["the journal", ...parts])} to ${target}.`);
  // A config can be typed again. Tags take an evening to enrol.
  return damage["tags.json"] ? 1 : 0;
}

function makeBackupFolder(data: string): string {
  const folder = backupFolder(data);
  try {
    mkdirSync(folder, { recursive: true });
    return folder;
  } catch (error) {
    throw new Failure(`Cannot write ${folder}: ${messageOf(error)}. Name another place.`);
  }
}

/** It reads no config, since a broken one may be why it is run. */
export async function restore(file: string, flags: RestoreFlags): Promise<number> {
  const { data, configFile } = placesOf(flags);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new InputError(
      `${file} is not a file. Name the backup itself, which ends in .db. The dated backups are in ${backupFolder(data)}.`,
    );
  const unlock = lockFolder(data);
  const journal = journalPath(data, false);
  const draft = `${journal}.new`;
  try {
    const { shoes, results } = countSoundJournal(file);
    const { "tags.json": tags, "config.toml": config } = unpackSoundFiles(file, draft, flags);
    const kept = existsSync(journal) || existsSync(`${journal}-wal`) ? [setAside(journal, "replaced")] : [];
    moveInto(draft, journal);
    if (tags) kept.push(...(await replaceKeeping(join(data, "tags.json"), tags)));
    if (config) kept.push(...(await replaceKeeping(configFile, config)));

    if (flags.json) printJson({ type: "restored", shoes, results, kept });
    else {
      print(
        `Restored ${plural(results, "result")} in ${plural(shoes, "shoe")}${tags ? ", and the tags" : ""}${config ? `, and ${configFile}` : ""}.`,
      );
      for (const path of kept) print(`What it replaced is kept as ${path}.`);
    }
    return 0;
  } finally {
    rmSync(draft, { force: true });
    unlock();
  }
}

function countSoundJournal(file: string): { shoes: number; results: number } {
  try {
    return checkJournal(file);
  } catch (error) {
    throw new Failure(
      `Nothing was restored. ${error instanceof DamagedJournal ? `${file} is damaged: ${error.damage}. Try an older backup.` : messageOf(error)}`,
    );
  }
}

/** Unpacks the journal to `draft`, and gives the files that are to be put in place. */
function unpackSoundFiles(file: string, draft: string, flags: RestoreFlags): Files {
  const { files, changed } = unpackBackup(file, draft);
  // This machine's own config knows its ports, so the backup's is used only where there is none.
  if (hasOwnConfig(placesOf(flags).configFile)) delete files["config.toml"];
  for (const name of FILE_NAMES) {
    const text = files[name];
    if (text === undefined || (!changed.includes(name) && isUsable(name, text))) continue;
    if (!flags.skipDamaged)
      throw new Failure(
        `Nothing was restored. The ${name} in ${file} is damaged. Try an older backup, or add --skip-damaged to restore the rest.`,
      );
    note(`The ${name} in ${file} is damaged, and is left out.`);
    delete files[name];
  }
  return files;
}

/** The config that the package writes for a new table is only a start, and says nothing of this machine. */
function hasOwnConfig(path: string): boolean {
  return existsSync(path) && readFileSync(path, "utf8") !== FIRST_CONFIG;
}
