import { execFile } from "node:child_process";
import { installedPath } from "../../storage/installed.js";

const MOST_MS = 300_000;

/** Makes the code cache for this machine's Node, unless it is there. Without it Sabot works, but starts more slowly. */
export function makeCodeCache(): Promise<void> {
  const script = installedPath("dist/cli/write-code-cache.js");
  return new Promise((resolve) =>
    execFile(process.execPath, [script], { timeout: MOST_MS, killSignal: "SIGKILL" }, () => resolve()),
  );
}
