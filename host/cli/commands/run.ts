import type { Command } from "commander";
import { runRecording, runTable } from "../../app/run-table.js";
import { isOnPort } from "../../storage/config/kinds.js";
import { loadTableConfig } from "../../storage/config/overridden.js";
import { InputError } from "../../storage/errors.js";
import { action, type CommonFlags, placesOf, wholeNumber, withDeviceFlags } from "../options.js";

interface RunFlags extends CommonFlags {
  readonly coups?: number;
  readonly seed?: number;
  readonly record?: string;
  readonly appliance?: boolean;
  readonly guided?: boolean;
}

export function define(command: Command): void {
  withDeviceFlags(command)
    .option("--record <file>", "save the reader's bytes, to play back with --reader recording:FILE")
    .option("--appliance", "as the service runs it: the LCD shows the address, and its menu can shut down")
    .option(
      "--guided",
      "as the package runs it: the pages offer set-up, and no virtual card is dealt unasked",
    )
    .option("--lan", "serve the pages to the whole network, for phones and a TV")
    .option("--coups <n>", "stop after this many coups", wholeNumber(1))
    .option("--seed <n>", "start a virtual shoe that is the same every time", wholeNumber(0))
    .action(action(run));
}

async function run(flags: RunFlags): Promise<number> {
  const config = loadTableConfig(flags);
  const { kind, driver } = config.reader;
  const { coups, seed, record, json = false } = flags;
  if (seed !== undefined && driver !== "virtual") {
    throw new InputError(
      "--seed shuffles the virtual shoe, but another reader is set. Add --reader virtual, or leave --seed out.",
    );
  }
  if (record !== undefined && !isOnPort(kind)) {
    throw new InputError(
      `--record saves the bytes from a port, and the ${kind} reader has none. Add a reader, as in --reader line:PATH.`,
    );
  }
  const options = { ...placesOf(flags), json, coups, seed, record, appliance: flags.appliance };
  if (flags.guided) {
    const { GuidedTable } = await import("../setup/guided-table.js");
    await new GuidedTable(flags, options).run();
  } else {
    await (driver === "recording" ? runRecording : runTable)(config, options);
  }
  return 0;
}
