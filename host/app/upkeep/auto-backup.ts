import { type ChildProcess, execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { setPriority } from "node:os";
import * as z from "zod";
import type { DataFault } from "../../core/table/data-fault.js";
import { messageOf } from "../../present/error-text.js";
import { translate } from "../../present/i18n/problem.js";
import { DECK_PARTS, deckFile } from "../../storage/camera-deck.js";
import type { Config } from "../../storage/config/resolve.js";
import { parseJson } from "../../storage/files/json.js";
import { damageFlagPath, hasJournal, journalPath } from "../../storage/journal/files.js";
import { note } from "../../ui/terminal/stdout.js";
import { MAIN_PATH } from "../main-path.js";
import type { Places } from "../places.js";

const BACKUP_LINE = z.object({ message: z.string(), damaged: z.array(z.string()).optional() });

const DAMAGE_CODES: Readonly<Record<string, DataFault["code"]>> = {
  "journal.db": "journal-damaged",
  "tags.json": "tags-damaged",
  "web.json": "pin-damaged",
  ...Object.fromEntries(DECK_PARTS.map((part) => [deckFile(part).name, "deck-damaged"])),
};

/** A table that is switched off at the wall is never quiet for long enough, so it also backs up soon after it starts. */
const AT_START_SECONDS = 60;

/** Checks the data and makes the day's backup, once the table has been quiet for a while, in a process that cannot hold up a card. */
export class AutoBackup {
  readonly #places: Places;
  readonly #config: Config["backup"];
  readonly #raise: (fault: DataFault) => void;
  readonly #made: () => void;
  /** Each fault is raised once, and not at every backup. */
  readonly #raised = new Set<DataFault["code"]>();
  #timer: NodeJS.Timeout | undefined;
  #child: ChildProcess | undefined;

  constructor(places: Places, config: Config["backup"], raise: (fault: DataFault) => void, made: () => void) {
    this.#made = made;
    this.#raise = raise;
    this.#places = places;
    this.#config = config;
    this.#wait(Math.min(AT_START_SECONDS, config.quietSeconds));
  }

  /** Call after each commit. */
  changed(): void {
    this.#wait(this.#config.quietSeconds);
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#child?.kill();
  }

  #wait(seconds: number): void {
    clearTimeout(this.#timer);
    if (this.#config.keep > 0) this.#timer = setTimeout(() => this.#run(), seconds * 1000).unref();
  }

  #report(stdout: string, stderr: string): void {
    const made = BACKUP_LINE.safeParse(parseJson(stdout)).data;
    if (made?.damaged || !made) note(stderr);
    if (made) this.#made();
    note(made?.message ?? "No backup was made.");
    const isMendable = existsSync(damageFlagPath(journalPath(this.#places.data, false)));
    const damaged = made?.damaged?.flatMap((name) => DAMAGE_CODES[name] ?? []) ?? [];
    for (const code of made ? damaged : (["no-backup"] as const)) {
      if (this.#raised.has(code)) continue;
      this.#raised.add(code);
      const outlook = code === "journal-damaged" && !isMendable ? "contradicts" : "mendedAtStart";
      this.#raise({ code, detail: made && translate((_, { storage }) => storage[outlook]) });
    }
  }

  #run(): void {
    const { data, configFile } = this.#places;
    if (this.#child) this.#wait(this.#config.quietSeconds + 1);
    if (this.#child || !hasJournal(journalPath(data, false))) return;
    const flags = ["--if-changed", "--json", "--data", data, "--set", `backup.keep=${this.#config.keep}`];
    if (existsSync(configFile)) flags.push("--config", configFile);
    this.#child = execFile(process.execPath, [MAIN_PATH, "backup", ...flags], (error, stdout, stderr) => {
      this.#child = undefined;
      if (!error?.killed) this.#report(stdout, stderr.trim() || messageOf(error));
    });
    try {
      if (this.#child.pid) setPriority(this.#child.pid, 19);
    } catch {
      // It has ended already.
    }
  }
}
