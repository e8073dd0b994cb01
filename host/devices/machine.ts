import { readFileSync } from "node:fs";
import { join } from "node:path";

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
