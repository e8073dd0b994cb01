import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { setPriority } from "node:os";
import { parseJson } from "../../storage/files/json.js";
import { MAIN_PATH } from "../main-path.js";
import type { Places } from "../places.js";

export interface Ran {
  readonly isDone: boolean;
  /** Its JSON lines. */
  readonly lines: readonly Record<string, unknown>[];
  readonly complaints: string;
}

/** Runs one of Sabot's commands on the table's files, in a process that cannot hold up a card. */
export function runSabot(places: Places, args: readonly string[], signal?: AbortSignal): Promise<Ran> {
  const { data, configFile } = places;
  const config = existsSync(configFile) || args[0] === "restore" ? ["--config", configFile] : [];
  const command = [MAIN_PATH, ...args, "--json", "--data", data, ...config];
  return new Promise((resolve) => {
    const child = execFile(process.execPath, command, { signal }, (error, stdout, stderr) => {
      const lines = stdout.split("\n").map(parseJson).filter(Boolean) as Ran["lines"];
      resolve({ isDone: !error, lines, complaints: stderr.trim() });
    });
    child.stdin?.end();
    try {
      if (child.pid) setPriority(child.pid, 19);
    } catch {
      // It has ended already.
    }
  });
}
