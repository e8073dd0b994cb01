import { existsSync } from "node:fs";
import { type Command, Option } from "commander";
import { isTableRunning } from "../../app/control.js";
import { runChecks } from "../../app/doctor/checks.js";
import type { Finding } from "../../app/doctor/finding.js";
import { listenForPasses } from "../../app/setup/pass-listener.js";
import { explainPass, formatBytes } from "../../app/setup/pass-report.js";
import { deferred, onStopSignals } from "../../app/stopping.js";
import { isOnPort } from "../../storage/config/kinds.js";
import { loadConfig } from "../../storage/config/load.js";
import { resolveConfig } from "../../storage/config/resolve.js";
import { Failure, InputError } from "../../storage/errors.js";
import { colours } from "../../ui/terminal/colours.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { action, type CommonFlags, placesOf, wholeNumber, withDeviceFlags } from "../options.js";

interface DoctorFlags extends CommonFlags {
  readonly listen?: boolean;
  readonly passes?: number;
}

export function define(command: Command): void {
  withDeviceFlags(command)
    .option("--listen", "show what the reader sends for each card, and how Sabot understands it")
    .addOption(
      new Option("--passes <n>", "listen, and stop after this many cards")
        .argParser(wholeNumber(1))
        .implies({ listen: true }),
    )
    .action(action((flags: DoctorFlags) => (flags.listen ? listen(flags) : doctor(flags))));
  withExamples(
    command,
    ["Look for faults. Each fault is shown with its cure.", "sabot doctor"],
    ["See what the reader sends for the next three cards.", "sabot doctor --listen --passes 3"],
  );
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
    printFinding(check.padEnd(9) + message, cure, 15);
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

function printFinding(message: string, cure: string | undefined, cureIndent: number): void {
  print(`${cure ? colours.red("FAIL") : colours.green("ok  ")}  ${message}`);
  if (cure) print(`${" ".repeat(cureIndent)}Cure: ${cure}`);
}

async function listen(flags: DoctorFlags): Promise<number> {
  const config = loadConfig(flags);
  const { reader } = config;
  const { data } = placesOf(flags);
  if (!isOnPort(reader.kind))
    throw new InputError(
      "--listen needs a reader on a port. Name one, as in --reader line:PATH, or run sabot setup.",
    );
  if (await isTableRunning(data))
    throw new Failure(
      "A table is running, and holds the reader. Stop it first. If it is the service, run sudo systemctl stop sabot.",
    );

  const [stopped, stop] = deferred();
  let passesLeft = flags.passes ?? Number.POSITIVE_INFINITY;
  onStopSignals(stop);
  const source = await listenForPasses(config, data, {
    status: (online, detail) => {
      const message = detail?.en ?? `Listening to ${reader.path}. Pass a card. Press Ctrl-C to stop.`;
      if (flags.json) printJson({ type: "device", device: "reader", online, message });
      else note(message);
    },
    pass: (pass) => {
      if (passesLeft === 0) return;
      const [sent, findings] = [formatBytes(pass, reader), explainPass(pass, reader)];
      if (flags.json) {
        printJson({ type: "pass", bytes: pass.bytes.toString("hex"), sent, findings });
      } else {
        print(`\nSent  ${sent}`);
        for (const { message, cure } of findings) printFinding(message, cure, 6);
      }
      // A sketch's greeting is not one of the passes that the dealer asked for.
      if (pass.heard.length > 0 && --passesLeft === 0) stop();
    },
  });
  await stopped;
  await source.close();
  return 0;
}
