import { existsSync, mkdirSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { loadConfig } from "../config/load.js";
import { RULES_VERSION } from "../dealing/announcements.js";
import { replaceKeeping } from "../files/durable-file.js";
import { Failure, InputError, messageOf } from "../files/errors.js";
import { readSavedText } from "../files/saved-text.js";
import { audit } from "../journal/audit.js";
import { backupFolder, datedBackups, moveInto, unpackBackup, writeBackup } from "../journal/backups.js";
import { journalPath, lockFolder, setAside } from "../journal/files.js";
import { DamagedJournal, JournalReader } from "../journal/reader.js";
import { print, printJson } from "../terminal/stdout.js";
import { localDate } from "./dates.js";
import { type CommonFlags, placesOf } from "./options.js";
import { plural } from "./plural.js";

export function backup(named: string | undefined, flags: CommonFlags): number {
  const { keep } = loadConfig(flags).backup;
  const { data, configFile } = placesOf(flags);
  const journal = journalPath(data, false);
  if (!existsSync(journal))
    throw new Failure(
      `There is no journal at ${journal} yet. Virtual play is not backed up; sabot tags export saves the tags.`,
    );

  const dated = `sabot-${localDate(Date.now())}.db`;
  const isFolder = named !== undefined && statSync(named, { throwIfNoEntry: false })?.isDirectory();
  const target =
    named === undefined ? join(backupFolder(data), dated) : resolve(named, isFolder ? dated : "");
  if (named === undefined) mkdirSync(backupFolder(data), { recursive: true });
  else if (!isFolder && existsSync(target))
    throw new InputError(`${named} is there already. Choose another name.`);

  const paths = Object.entries({ "tags.json": join(data, "tags.json"), "config.toml": configFile }).filter(
    ([, path]) => existsSync(path),
  );
  writeBackup(
    journal,
    target,
    Object.fromEntries(paths.map(([name, path]) => [name, readSavedText(path, 16 * 1024 * 1024)])),
  );
  if (named === undefined && keep > 0) {
    // After a clock has gone back, today's need not sort last.
    const older = datedBackups(data).filter((path) => path !== target);
    for (const path of older.slice(0, Math.max(0, older.length + 1 - keep))) rmSync(path);
  }
  if (flags.json) printJson({ type: "backup", file: target });
  else print(`Backed up the journal, the tags and the config to ${target}.`);
  return 0;
}

/** It reads no config, since a broken one may be why it is run. */
export async function restore(file: string, flags: CommonFlags): Promise<number> {
  const { data, configFile } = placesOf(flags);
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new InputError(`${file} is not a file. The dated backups are in ${backupFolder(data)}.`);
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
