import { readFileSync } from "node:fs";
import { Command } from "commander";
import { addCardCommands } from "./card-commands.js";
import { addKitCommands } from "./kit-commands.js";
import { addLogCommands } from "./log-commands.js";
import type { Finish } from "./options.js";
import { addPlayCommands } from "./play-commands.js";

/** The commands and their flags. Each command's code is loaded only when it runs. */
export function buildProgram(finish: Finish): Command {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("sabot")
    .description("A baccarat table controller: cards in, Draw or Stand out, every coup logged.")
    .version(version)
    .showHelpAfterError("Add --help for the usage.")
    .exitOverride();
  for (const add of [addPlayCommands, addLogCommands, addCardCommands, addKitCommands]) add(program, finish);
  return program;
}
