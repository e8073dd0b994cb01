import { type ChildProcess, execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { setPriority } from "node:os";
import type { Config } from "../storage/config/resolve.js";
import { isBackupDue } from "../storage/journal/backups.js";
import { journalPath } from "../storage/journal/files.js";
import { note } from "../ui/terminal/stdout.js";
import { MAIN_PATH } from "./main-path.js";

interface BackedUpFiles {
  readonly data: string;
  readonly configFile: string;
}

/** A table that is switched off at the wall is never quiet for long enough, so it also backs up soon after it starts. */
const AT_START_SECONDS = 60;

/** Makes the day's backup once the table has been quiet for a while, in a process that cannot hold up a card. */
export class AutoBackup {
  readonly #places: BackedUpFiles;
  readonly #config: Config["backup"];
  #timer: NodeJS.Timeout | undefined;
  #child: ChildProcess | undefined;

  constructor(places: BackedUpFiles, config: Config["backup"]) {
    this.#places = places;
    this.#config = config;
    if (isBackupDue(places.data)) this.#wait(Math.min(AT_START_SECONDS, config.quietSeconds));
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

  #run(): void {
    const { data, configFile } = this.#places;
    if (this.#child) this.#wait(this.#config.quietSeconds + 1);
    if (this.#child || !existsSync(journalPath(data, false))) return;
    const flags = [
      "--data",
      data,
      "--set",
      `backup.keep=${this.#config.keep}`,
      ...(existsSync(configFile) ? ["--config", configFile] : []),
    ];
    this.#child = execFile(process.execPath, [MAIN_PATH, "backup", ...flags], (error, stdout, stderr) => {
      this.#child = undefined;
      if (!error?.killed) note(describeBackup(error, stdout, stderr));
    });
    try {
      if (this.#child.pid) setPriority(this.#child.pid, 19);
    } catch {
      // It has ended already.
    }
  }
}

/** A backup that lacks a damaged part is made all the same, and says so on standard error. */
function describeBackup(error: Error | null, stdout: string, stderr: string): string {
  if (error && !stdout) return `No backup was made. ${stderr || error.message}`.trim();
  return `${stderr}${stdout}`.trim();
}
