import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { Failure } from "../storage/errors.js";

/** A path among the machine's own files, such as /etc and /sys. Tests give another root, so that they never touch those. */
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

/** The rows of /etc/passwd or /etc/group. */
export function accounts(file: "passwd" | "group"): string[][] {
  return readSystemFile(`etc/${file}`)
    .split("\n")
    .filter(Boolean)
    .map((line) => line.split(":"));
}

/** Sabot's own image has no other job, so the table may manage its network, its clock and its services. */
export function isImage(): boolean {
  return existsSync(systemPath("etc/sabot-image"));
}

/** Runs one of the machine's programs, and gives what it printed. Each argument is only ever text. */
export async function runSystem(program: string, ...args: string[]): Promise<string> {
  const env = { ...process.env, LC_ALL: "C.UTF-8" };
  try {
    return (await promisify(execFile)(systemPath(program), args, { env, timeout: 180_000 })).stdout;
  } catch (error) {
    // The error's own message repeats the arguments, which may hold a password.
    const { stderr, code } = error as { stderr?: string; code?: unknown };
    throw new Failure(`${basename(program)} failed: ${(stderr?.trim() || String(code)).replace(/\.$/, "")}.`);
  }
}
