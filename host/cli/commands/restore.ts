import { statSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Command } from "commander";
import { messageOf } from "../../present/error-text.js";
import { PHRASES } from "../../present/i18n/languages.js";
import { plural } from "../../present/numbers.js";
import { ACCESS_FILE } from "../../storage/access-file.js";
import { backupFolder } from "../../storage/backups/holding.js";
import { countNewerPlay, type Opened, openBackup, restoreBackup } from "../../storage/backups/restore.js";
import { CONFIG_NAME } from "../../storage/backups/table-files.js";
import { Failure, InputError } from "../../storage/errors.js";
import { lockFolder } from "../../storage/journal/files.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { action, type CommonFlags, placesOf } from "../options.js";

interface RestoreFlags extends CommonFlags {
  readonly skipDamaged?: boolean;
  readonly yes?: boolean;
  readonly dryRun?: boolean;
}

export function define(command: Command): void {
  command
    .option("--skip-damaged", "if a part of the backup is damaged, restore the rest")
    .option("--dry-run", "only say what the backup holds, and what a restore would drop")
    .option("--yes", "do not ask, even if the table has newer play than the backup")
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
  if (flags.dryRun) return describe(await openOrRefuse(file, flags), data, flags);
  const unlock = lockFolder(data);
  try {
    const backup = await openOrRefuse(file, flags);
    const newer = countNewerPlay(data, backup);
    if (newer.records > 0) await confirmDropping(newer, flags);
    const { kept, results, gaps } = await restoreBackup(backup, data, configFile);
    for (const gap of gaps) note(PHRASES.en.storage.gap(gap));
    const { shoes } = backup.check;
    const files = Object.keys(backup.files);
    const restored = `Restored ${plural(results, "result")} in ${plural(shoes, "shoe")}`;
    if (flags.json) printJson({ type: "restored", shoes, results, kept, files });
    else {
      print(files.length > 0 ? `${restored}, and ${files.join(", ")}.` : `${restored}.`);
      if (files.includes(ACCESS_FILE.name)) print("The PIN is now the one from the backup.");
      else print("The backup has no web.json, so the PIN changes only if its config sets one.");
      for (const path of kept) print(`What it replaced is kept as ${path}.`);
    }
    return 0;
  } finally {
    unlock();
  }
}

function describe(backup: Opened, data: string, flags: RestoreFlags): number {
  const { results: dropped, records } = countNewerPlay(data, backup);
  const { results } = backup.check;
  const hasPin =
    ACCESS_FILE.name in backup.files || /^\s*(web\.)?pin\s*=/m.test(backup.files[CONFIG_NAME] ?? "");
  const isDamaged = backup.damage.length > 0;
  if (flags.json)
    printJson({ type: "restorable", results, dropped, dropsPlay: records > 0, hasPin, isDamaged });
  else
    print(
      `The backup has ${plural(results, "result")}. A restore would drop ${plural(dropped, "result")} from the table.`,
    );
  return 0;
}

async function openOrRefuse(file: string, flags: RestoreFlags): Promise<Opened> {
  const { data, configFile } = placesOf(flags);
  let backup: Opened;
  try {
    backup = await openBackup(file, data, configFile);
  } catch (error) {
    throw new Failure(`Nothing was restored. ${messageOf(error)}`);
  }
  const [first] = backup.damage;
  if (first && !flags.skipDamaged)
    throw new Failure(
      `Nothing was restored. ${first}. Try an older backup, or add --skip-damaged to restore the rest.`,
    );
  for (const damage of backup.damage) note(`${damage}. What cannot be used is left out.`);
  return backup;
}

async function confirmDropping(
  { results, records }: { results: number; records: number },
  flags: RestoreFlags,
): Promise<void> {
  note(
    `The table has ${plural(results, "result")} that the backup lacks, among ${plural(records, "record")} of cards, bets and training. A restore drops them from the history.`,
  );
  if (flags.yes) return;
  note("Restore anyway? Type yes or no.");
  const answers = createInterface({ input: process.stdin });
  const { value: answer = "" } = await answers[Symbol.asyncIterator]().next();
  answers.close();
  process.stdin.destroy();
  if (!/^\s*y(es)?\s*$/i.test(answer))
    throw new Failure("Nothing was restored. To drop the newer play without being asked, add --yes.");
}
