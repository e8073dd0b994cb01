import { resolve } from "node:path";
import { type Command, InvalidArgumentError } from "commander";
import { defaultDataFolder } from "../config/folders.js";
import type { ConfigFlags } from "../config/load.js";

export interface CommonFlags extends ConfigFlags {
  readonly data?: string;
  readonly json?: boolean;
}

export function withCommonFlags(command: Command): Command {
  return command
    .option("--config <file>", "the TOML config (default: ~/.config/sabot/config.toml)")
    .option("--data <dir>", "the folder for the journal (default: ~/.local/share/sabot)")
    .option("--set <key=value>", "override a config key; repeatable", collect)
    .option("--json", "print JSON, one object a line");
}

export function dataFolder({ data }: CommonFlags): string {
  return data === undefined ? defaultDataFolder() : resolve(data);
}

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,15}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} up.`);
  };
}
