import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Failure } from "../storage/errors.js";

export const MAIN_PATH = fileURLToPath(new URL("../cli/main.js", import.meta.url));

/** The machine's own files and tools. Tests give another root, so that they never touch those. */
export function systemPath(path = ""): string {
  return join(process.env.SABOT_SYSTEM_ROOT ?? "/", path);
}

/** Empty if it cannot be read. */
export function readSystemFile(path: string): string {
  try {
    return readFileSync(systemPath(path), "utf8");
  } catch {
    return "";
  }
}

export function systemctl(...args: string[]): Promise<void> {
  return new Promise((resolve, reject) => {
    execFile(systemPath("usr/bin/systemctl"), args, (error, _stdout, stderr) => {
      if (error)
        reject(
          new Failure(
            `systemctl ${args.join(" ")} failed: ${stderr.trim() || error.message}`.replace(/\.?$/, "."),
          ),
        );
      else resolve();
    });
  });
}

/** The rows of /etc/passwd or /etc/group. */
export function accounts(file: "passwd" | "group"): string[][] {
  return readSystemFile(`etc/${file}`)
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split(":"));
}
