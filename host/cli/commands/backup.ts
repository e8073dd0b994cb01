import { existsSync, mkdirSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { messageOf } from "../../present/error-text.js";
import { loadConfig } from "../../storage/config/load.js";
import { Failure, InputError } from "../../storage/errors.js";
import { FILE_NAMES, type FileName, readTableFiles } from "../../storage/journal/backup-parts.js";
import { backupFolder, datedPath, prune, writeBackup } from "../../storage/journal/backups.js";
import { journalPath } from "../../storage/journal/files.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { localDate } from "../dates.js";
import { withExamples } from "../examples.js";
import { action, type CommonFlags, placesOf } from "../options.js";

const PART_NAMES: Readonly<Record<FileName, string>> = {
  "tags.json": "the tags",
  "config.toml": "the config",
};

function listWords(words: readonly string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

export function define(command: Command): void {
  command.action(action(backup));
  withExamples(
    command,
    ["Make a backup in Sabot's data folder, with today's date in its name.", "sabot backup"],
    ["Make a backup with a name that you choose.", "sabot backup my-table.db"],
  );
}

function backup(named: string | undefined, flags: CommonFlags): number {
  const { data, configFile } = placesOf(flags);
  const { files, damage } = readTableFiles(data, configFile);
  // A broken config must not stop a backup. It only hides how many to keep, so then all are kept.
  const keep = damage["config.toml"] ? 0 : loadConfig(flags).backup.keep;
  const journal = journalPath(data, false);
  if (!existsSync(journal))
    throw new Failure(
      `There is no journal at ${journal} yet. Play at the virtual table is not backed up. To save only the tags, run sabot tags export.`,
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
      `${damage[name]}\nUntil you fix that, backups lack ${PART_NAMES[name]}, and no old backup is removed.`,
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
