import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Gap } from "../../core/dealing/schema.js";
import { printable } from "../../present/printable.js";
import { tidyConfigText } from "../config/config-text.js";
import { Failure } from "../errors.js";
import { replaceKeeping } from "../files/durable-file.js";
import { NO_RECORDS, readEndMark } from "../journal/end-mark.js";
import { journalPath } from "../journal/files.js";
import { checksumOf, type Row } from "../journal/format.js";
import { DamagedJournal, readJournal } from "../journal/reader.js";
import { type Check, checkJournal, contradictionIn } from "../mending/check.js";
import { sparePath } from "../mending/kept-file.js";
import { rebuildInPlace } from "../mending/rebuild.js";
import { holdingOf } from "./holding.js";
import { BACKED_UP, CONFIG_NAME, isUsable, readTableFiles } from "./table-files.js";

/** A backup that has been checked. */
export interface Opened {
  readonly file: string;
  readonly check: Check;
  readonly files: Readonly<Record<string, string>>;
  /** What cannot be restored, as "The tags.json in FILE is damaged". */
  readonly damage: readonly string[];
}

/** Opens a backup for the table in `data`. Throws if the file is no backup at all. */
export async function openBackup(file: string, data: string, configFile: string): Promise<Opened> {
  const check = checkJournal(file, { isIdle: true });
  const holding = holdingOf(file);
  if (!holding)
    throw new Failure(
      `${file} is damaged: ${check.damage?.damage ?? "it cannot be read"}. Try an older backup.`,
    );
  // A backup of a journal that contradicted itself says so, and is no worse than that journal.
  const wrong =
    check.damage?.damage ?? (holding.flaws > 0 ? undefined : contradictionIn(check)?.replace(/\.$/, ""));
  const damage = wrong ? [`${file} is damaged: ${wrong}`] : [];
  const files: Record<string, string> = {};
  for (const [name, text] of Object.entries(holding.files)) {
    if (text !== null && isUsable(name, text)) files[name] = text;
    else damage.push(`The ${printable(name)} in ${file} is damaged`);
  }
  const { [CONFIG_NAME]: backedUp, ...others } = files;
  const config = backedUp && (await configFor(backedUp, data, configFile));
  if (backedUp && !config) damage.push(`The rules in ${file} do not fit this table's devices`);
  return { file, check, files: config ? { ...others, [CONFIG_NAME]: config } : others, damage };
}

/** How much of the table's journal the backup lacks. Of a journal that cannot be read, only its end mark tells. */
export function countNewerPlay(data: string, { file }: Opened): { results: number; records: number } {
  const path = journalPath(data, false);
  return readJournal(file, true, (backup) => {
    try {
      return readJournal(path, false, (journal) => {
        const newer = { results: 0, records: 0 };
        for (const row of journal.records("all")) {
          if (!isPlay(row) || backup.checksumAt(row.seq) === checksumOf(row)) continue;
          newer.records++;
          newer.results += Number(row.type === "result");
        }
        return newer;
      });
    } catch (error) {
      if (!(error instanceof DamagedJournal)) throw error;
      const [ours, theirs] = [readEndMark(path)?.reached ?? NO_RECORDS, backup.endAt()];
      return {
        results: Math.max(0, ours.nextResult - theirs.nextResult),
        records: Math.max(0, ours.seq - theirs.seq),
      };
    }
  });
}

/** The other records only repeat what is known, or say that the table was started. */
function isPlay({ type, body }: Row): boolean {
  return (
    !["summary", "night", "class", "closed", "gap"].includes(type) &&
    !body.startsWith('{"move":{"type":"restart"')
  );
}

/** The caller holds the folder's lock. Gives the paths under which the replaced files are kept. */
export async function restoreBackup(
  { file, check, files }: Opened,
  data: string,
  configFile: string,
): Promise<{ kept: string[]; results: number; gaps: readonly Gap[] }> {
  const config = files[CONFIG_NAME];
  const sources = { journal: file, isSound: !check.damage };
  const { kept: old, results, gaps } = rebuildInPlace(journalPath(data, false), sources, "replaced");
  const kept = old ? [old] : [];
  for (const { name } of BACKED_UP) {
    const text = files[name];
    if (!text) continue;
    kept.push(...(await replaceKeeping(join(data, name), text)));
    rmSync(sparePath(data, name), { force: true });
    await replaceKeeping(sparePath(data, name), text);
  }
  if (config) kept.push(...(await replaceKeeping(configFile, config)));
  return { kept, results, gaps };
}

/** The backup's config, but with this machine's own devices and address if it has set them. Undefined if they conflict. */
async function configFor(backedUp: string, data: string, configFile: string): Promise<string | undefined> {
  const { parse, patch } = await import("@decimalturn/toml-patch");
  const own = readTableFiles(data, configFile).files[CONFIG_NAME];
  if (own === undefined || own === backedUp) return backedUp;
  const { reader, panel, sensor, camera, web } = parse(tidyConfigText(own, configFile));
  const theirs = tidyConfigText(backedUp, CONFIG_NAME);
  const merged = parse(theirs);
  if (reader) Object.assign(merged, { reader, panel, sensor });
  if (reader && (camera || reader.kind !== "camera")) merged.camera = camera;
  for (const key of ["host", "port"])
    if (web?.[key] !== undefined) merged.web = { ...merged.web, [key]: web[key] };
  // JSON drops the sections that this machine does not have.
  const text = patch(theirs, JSON.parse(JSON.stringify(merged)), { trailingNewline: 1 });
  return isUsable(CONFIG_NAME, text) ? text : undefined;
}
