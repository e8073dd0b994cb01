import { resolve } from "node:path";
import { type Command, InvalidArgumentError, Option } from "commander";
import { cardsInOrder, ORDERS } from "../core/tags/orders.js";
import { defaultConfigFile, defaultDataFolder } from "../storage/config/folders.js";
import {
  needsPath,
  PANEL_KINDS,
  type PanelKind,
  READER_KINDS,
  type ReaderKind,
} from "../storage/config/kinds.js";
import type { ConfigFlags } from "../storage/config/load.js";

export interface CommonFlags extends ConfigFlags {
  readonly data?: string;
  readonly json?: boolean;
}

export function withCommonFlags(command: Command): Command {
  return command
    .option("--config <file>", `the config file, in TOML (default: ${defaultConfigFile()})`)
    .option("--data <dir>", `the folder for the journal (default: ${defaultDataFolder()})`)
    .option(
      "--set <key=value>",
      "use this value in place of the one in the config (can be repeated)",
      collect,
    )
    .option("--json", "print JSON, with one object on each line");
}

export function dataFolder({ data }: CommonFlags): string {
  return data === undefined ? defaultDataFolder() : resolve(data);
}

export function placesOf(flags: CommonFlags): { data: string; configFile: string } {
  return { data: dataFolder(flags), configFile: flags.config ?? defaultConfigFile() };
}

export const ORDER_HELP =
  "the order of the cards: bicycle (a new Bicycle deck, from the top), bicycle-face (the same, from the bottom), suits (spades, hearts, diamonds, clubs), or suit letters such as SHCD";

export function parseOrder(text: string): string {
  if (cardsInOrder(text)) return text;
  throw new InvalidArgumentError(
    `Give ${Object.keys(ORDERS).join(", ")}, or the letters of the suits in order, as in SHCD. Put a minus after a suit that goes from king to ace.`,
  );
}

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(least: number, most?: number): (text: string) => number {
  return (text) => {
    const number = /^\d{1,15}$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= (most ?? number)) return number;
    throw new InvalidArgumentError(`Give a whole number from ${least} ${most ? `to ${most}` : "up"}.`);
  };
}

/** An action for commander, from a function that gives the exit status. */
export function action<Args extends unknown[]>(
  work: (...args: Args) => number | Promise<number>,
): (...args: Args) => Promise<void> {
  return async (...args) => {
    process.exitCode = await work(...args);
  };
}

export function withDeviceFlags(command: Command): Command {
  return command
    .option("--reader <kind[:path]>", `where the cards come from: ${READER_KINDS.map(withPath).join(", ")}`)
    .option(
      "--panel <kind[:path]>",
      `what drives the lamps, the buttons and the LCD: ${PANEL_KINDS.map(withPath).join(", ")}`,
    );
}

function withPath(kind: ReaderKind | PanelKind): string {
  return needsPath(kind) ? `${kind}:PATH` : kind;
}

export function delimiterOption(): Option {
  return new Option(
    "--delimiter <mark>",
    'the mark between CSV columns: use ";" if your spreadsheet writes 1,5 for 1.5',
  )
    .choices([",", ";"])
    .default(",");
}
