import { runRecording, runTable } from "../../app/run-table.js";
import { isOnPort } from "../../storage/config/kinds.js";
import { loadConfig, loadKeys } from "../../storage/config/load.js";
import { InputError } from "../../storage/errors.js";
import { type CommonFlags, placesOf } from "../options.js";

export interface RunFlags extends CommonFlags {
  readonly coups?: number;
  readonly seed?: number;
  readonly record?: string;
  readonly appliance?: boolean;
  readonly guided?: boolean;
}

export async function run(flags: RunFlags): Promise<number> {
  const isUnset = flags.guided && loadKeys(flags).reader?.kind === undefined;
  const config = loadConfig(isUnset ? { ...flags, reader: "none" } : flags);
  const { kind } = config.reader;
  const { coups, seed, record, json = false } = flags;
  if (seed !== undefined && kind !== "virtual") {
    throw new InputError(
      "--seed shuffles the virtual shoe, but another reader is set. Add --reader virtual, or leave --seed out.",
    );
  }
  if (record !== undefined && !isOnPort(kind)) {
    throw new InputError(
      `--record saves the bytes from a port, and the ${kind} reader has none. Add a reader, as in --reader line:PATH.`,
    );
  }
  await (kind === "recording" ? runRecording : runTable)(config, {
    ...placesOf(flags),
    json,
    coups,
    seed,
    record,
    appliance: flags.appliance,
  });
  return 0;
}
