import { loadConfig } from "../config/load.js";
import { InputError } from "../files/errors.js";
import { runTable } from "../runtime/run-table.js";
import { type CommonFlags, dataFolder } from "./options.js";

export interface RunFlags extends CommonFlags {
  readonly coups?: number;
  readonly seed?: number;
}

export async function run(flags: RunFlags): Promise<number> {
  const config = loadConfig(flags);
  const { coups, seed, json = false } = flags;
  if (seed !== undefined && config.reader.kind !== "virtual") {
    throw new InputError(
      "--seed shuffles the virtual shoe, but another reader is set. Add --reader virtual, or leave --seed out.",
    );
  }
  return (await runTable(config, { data: dataFolder(flags), json, coups, seed })) ? 0 : 1;
}
