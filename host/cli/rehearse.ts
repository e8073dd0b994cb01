import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildProgram } from "./program.js";

const CONFIG = "virtual.pace_seconds = 0\nweb.enabled = false\nbackup.keep = 0\n";

/** Runs the code that a table's start runs, for the code cache. It opens no device and no network port. */
export async function rehearse(): Promise<void> {
  await import("../devices/readers/port-reader.js");
  await import("../devices/panels/firmata.js");
  await import("../devices/panels/firmata-session.js");
  await import("../devices/panels/pi.js");
  await import("../devices/firmware/link/firmware-link.js");
  await import("../ui/web/server/serve.js");

  const folder = mkdtempSync(join(tmpdir(), "sabot-"));
  try {
    const config = join(folder, "config.toml");
    writeFileSync(config, CONFIG);
    // The second table takes up the shoe that the first one left.
    for (const flags of [[], ["--json"]]) {
      const args = ["run", "--coups", "3", "--config", config, "--data", folder, ...flags];
      await (await buildProgram(args)).parseAsync(args, { from: "user" });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
