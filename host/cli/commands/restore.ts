import { existsSync, readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { messageOf } from "../../present/error-text.js";
import { plural } from "../../present/numbers.js";
import { FIRST_CONFIG } from "../../storage/config/template.js";
import { Failure, InputError } from "../../storage/errors.js";
import { replaceKeeping } from "../../storage/files/durable-file.js";
import { checkJournal, FILE_NAMES, type Files, isUsable } from "../../storage/journal/backup-parts.js";
import { backupFolder, moveInto, unpackBackup } from "../../storage/journal/backups.js";
import { journalPath, lockFolder, setAside } from "../../storage/journal/files.js";
import { DamagedJournal } from "../../storage/journal/reader.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { action, type CommonFlags, placesOf } from "../options.js";

interface RestoreFlags extends CommonFlags {
  readonly skipDamaged?: boolean;
}

export function define(command: Command): void {
  command
    .option("--skip-damaged", "if the backup's tags or config are damaged, restore the rest")
    .action(action(restore));
  withExamples(command, [
    "Go back to the backup my-table.db. Stop the table first.",
    "sabot restore my-table.db",
  ]);
}

/** It reads no config, since a broken one may be why it is run. */
async function restore(file: string, flags: RestoreFlags): Promise<number> {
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
