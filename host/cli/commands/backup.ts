import { mkdirSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { Command } from "commander";
import { PHRASES } from "../../present/i18n/languages.js";
import { cannotBackUp, findSameBackup, prune, writeBackup } from "../../storage/backups/back-up.js";
import { backupFolder } from "../../storage/backups/holding.js";
import { CONFIG_NAME, readTableFiles } from "../../storage/backups/table-files.js";
import { DECK_PARTS, deckFile } from "../../storage/camera-deck.js";
import { loadConfig } from "../../storage/config/load.js";
import { Failure, InputError } from "../../storage/errors.js";
import { hasJournal, journalPath } from "../../storage/journal/files.js";
import { checkTableJournal, contradictionIn } from "../../storage/mending/check.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { action, type CommonFlags, placesOf } from "../options.js";

const PART_NAMES: Readonly<Record<string, string>> = {
  "tags.json": "the tags",
  "web.json": "the PIN",
  "config.toml": "the config",
  ...Object.fromEntries(DECK_PARTS.map((part) => [deckFile(part).name, "the camera's deck"])),
};

export function define(command: Command): void {
  command
    .option("--if-changed", "only check the data, if a dated backup has all of it already")
    .action(action(backup));
  withExamples(
    command,
    ["Make a backup in Sabot's data folder, with today's date in its name.", "sabot backup"],
    ["Make a backup with a name that you choose.", "sabot backup my-table.db"],
  );
}

function backup(named: string | undefined, flags: CommonFlags & { readonly ifChanged?: boolean }): number {
  const { data, configFile } = placesOf(flags);
  const { files, damage } = readTableFiles(data, configFile);
  // A broken config must not stop a backup. It only hides how many to keep, so then all are kept.
  const keep = damage[CONFIG_NAME] ? 0 : loadConfig(flags).backup.keep;
  const journal = journalPath(data, false);
  if (!hasJournal(journal))
    throw new Failure(
      `There is no journal at ${journal} yet. Play at the virtual table is not backed up. To save only the tags, run sabot tags export.`,
    );
  const target = named === undefined ? makeBackupFolder(data) : checkedPlace(named);
  const contents = { data, files, check: checkTableJournal(journal) };
  const same = flags.ifChanged ? findSameBackup(contents) : undefined;
  const { backup: made, gaps } = same ? { backup: same, gaps: [] } : writeBackup(contents, target);
  if (named === undefined && keep > 0 && !same) prune(data, made, keep);

  const journalDamage = contents.check.damage?.message ?? contradictionIn(contents.check);
  if (journalDamage) damage["journal.db"] = journalDamage;
  for (const sentence of Object.values(damage)) note(sentence);
  for (const gap of gaps) note(`The backup lacks what no earlier one had. ${PHRASES.en.storage.gap(gap)}`);
  const parts = new Intl.ListFormat("en-GB").format([
    "the journal",
    ...new Set(Object.keys(files).flatMap((name) => PART_NAMES[name] ?? [])),
  ]);
  const message = same ? `${made.path} has everything already.` : `Backed up ${parts} to ${made.path}.`;
  const damaged = Object.keys(damage);
  if (flags.json)
    printJson({ type: "backup", file: made.path, message, ...(damaged.length > 0 && { damaged }) });
  else print(message);
  // A config can be typed again. Tags take an evening to enrol.
  return damage["tags.json"] && !files["tags.json"] ? 1 : 0;
}

function checkedPlace(named: string): string {
  const place = resolve(named);
  const found = statSync(place, { throwIfNoEntry: false });
  if (found && !found.isDirectory()) throw new InputError(`${place} is there already. Choose another name.`);
  if (!found && named.endsWith("/"))
    throw new InputError(`There is no folder ${named}. Mount the disk, or make the folder.`);
  return place;
}

function makeBackupFolder(data: string): string {
  const folder = backupFolder(data);
  try {
    mkdirSync(folder, { recursive: true });
    return folder;
  } catch (error) {
    throw cannotBackUp(folder, error);
  }
}
