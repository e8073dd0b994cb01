import { existsSync } from "node:fs";
import { isTableRunning } from "../../app/control.js";
import { examine, type Finding } from "../../app/upkeep/checks.js";
import { loadConfig } from "../../storage/config/load.js";
import { resolveConfig } from "../../storage/config/resolve.js";
import { InputError } from "../../storage/errors.js";
import { colours } from "../../ui/terminal/colours.js";
import { print, printJson } from "../../ui/terminal/stdout.js";
import { type CommonFlags, placesOf } from "../options.js";

export async function doctor(flags: CommonFlags): Promise<number> {
  const { data, configFile } = placesOf(flags);
  let failed = 0;
  const report = ({ check, said, cure }: Finding): void => {
    failed += Number(cure !== undefined);
    if (flags.json) printJson({ type: "check", check, ok: cure === undefined, message: said, cure });
    else
      print(
        `${cure ? colours.red("FAIL") : colours.green("ok  ")}  ${check.padEnd(9)}${said}${cure ? `\n${" ".repeat(15)}Cure: ${cure}` : ""}`,
      );
  };

  let config = resolveConfig({});
  try {
    config = loadConfig(flags);
    const devices = `reader ${config.reader.kind}, panel ${config.panel.kind}`;
    report({ check: "config", said: `${existsSync(configFile) ? configFile : "no file"}: ${devices}` });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    report({ check: "config", said: error.message, cure: `nano ${configFile}` });
  }
  for await (const finding of examine(config, data, await isTableRunning(data))) report(finding);
  return failed > 0 ? 1 : 0;
}
