import type { Command } from "commander";
import { runRecording, runTable } from "../../app/run-table.js";
import { resetIfAsked } from "../../app/upkeep/image.js";
import { isOnPort } from "../../storage/config/kinds.js";
import { loadTableConfig } from "../../storage/config/overridden.js";
import { InputError } from "../../storage/errors.js";
import { withExamples } from "../examples.js";
import { action, type CommonFlags, placesOf, wholeNumber, withDeviceFlags } from "../options.js";
import { tuneV8ForTable } from "../v8-flags.js";

interface RunFlags extends CommonFlags {
  readonly coups?: number;
  readonly seed?: number;
  readonly record?: string;
  readonly appliance?: boolean;
  readonly guided?: boolean;
}

export function define(command: Command): void {
  withDeviceFlags(command)
    .option(
      "--record <file>",
      "save all that the reader sends, so that --reader recording:FILE can play it back",
    )
    .option(
      "--appliance",
      "show the address of the pages on the LCD, and add Shut down to its menu (the service uses this)",
    )
    .option(
      "--guided",
      "offer set-up on the pages, and deal virtual cards only when asked (the Debian package uses this)",
    )
    .option("--lan", "let phones and a TV on your network open the pages")
    .option("--coups <n>", "stop after this many coups", wholeNumber(1))
    .option(
      "--seed <n>",
      "start a new virtual shoe: the same number always gives the same cards",
      wholeNumber(0),
    )
    .action(action(run));
  withExamples(
    command,
    ["Try the virtual table, which needs no hardware. Space draws a card.", "sabot run --reader virtual"],
    [
      "Deal one deck of real cards, and type each card, such as 7h.",
      "sabot run --reader keyboard --set table.preset=home",
    ],
    ["Use the reader in your config, and let phones and a TV open the pages.", "sabot run --lan"],
  );
}

async function run(flags: RunFlags): Promise<number> {
  if (flags.guided) await resetIfAsked(placesOf(flags));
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
  const options = {
    ...placesOf(flags),
    json,
    coups,
    seed,
    record,
    appliance: flags.appliance,
    onLoaded: tuneV8ForTable,
  };
  if (flags.guided) {
    const { GuidedTable } = await import("../../app/setup/guided-table.js");
    await new GuidedTable(flags, options).run();
  } else {
    await (driver === "recording" ? runRecording : runTable)(config, options);
  }
  return 0;
}
