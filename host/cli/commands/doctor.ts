import { existsSync } from "node:fs";
import type { Command } from "commander";
import { isTableRunning } from "../../app/control.js";
import { runChecks } from "../../app/upkeep/checks.js";
import type { Finding } from "../../app/upkeep/finding.js";
import { loadConfig } from "../../storage/config/load.js";
import { resolveConfig } from "../../storage/config/resolve.js";
import { InputError } from "../../storage/errors.js";
import { colours } from "../../ui/terminal/colours.js";
import { print, printJson } from "../../ui/terminal/stdout.js";
import { action, type CommonFlags, placesOf, withDeviceFlags } from "../options.js";

export function define(command: Command): void {
  withDeviceFlags(command).action(action(doctor));
}

async function doctor(flags: CommonFlags): Promise<number> {
  const { data, configFile } = placesOf(flags);
  let failed = 0;
  const report = ({ check, message, cure }: Finding): void => {
    failed += Number(cure !== undefined);
    if (flags.json) {
      printJson({ type: "check", check, ok: cure === undefined, message, cure });
      return;
    }
    print(`${cure ? colours.red("FAIL") : colours.green("ok  ")}  ${check.padEnd(9)}${message}`);
    if (cure) print(`${" ".repeat(15)}Cure: ${cure}`);
  };

  let config = resolveConfig({});
  try {
    config = loadConfig(flags);
    const devices = `reader ${config.reader.kind}, panel ${config.panel.kind}`;
    report({ check: "config", message: `${existsSync(configFile) ? configFile : "no file"}: ${devices}` });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report({ check: "config", message: error.message, cure: `nano ${configFile}` });
  }
  for await (const finding of runChecks(config, data, await isTableRunning(data))) report(finding);
  return failed > 0 ? 1 : 0;
}
