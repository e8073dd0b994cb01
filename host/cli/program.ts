import { readFileSync } from "node:fs";
import { Command } from "commander";
import { withCommonFlags } from "./options.js";

/** Each command's usage and summary. Its flags and its work are in commands/NAME.ts, which exports `define`. */
const COMMANDS = {
  run: "run the table; with no reader set, the virtual one",
  "replay <file>": "deal a card list (- is standard input), storing nothing",
  "check <player> <banker> [third]": 'say whether a coup such as "4S KH 5C" "3S 2H" was dealt correctly',
  train: "drill, train at the table, or sit an exam",
  odds: "print the exact odds of punto banco, and the edge on each bet",
  "roads <results...>": "draw the five roads for results such as BBPTP",
  history: "list the logged coups by shoe, with totals",
  export: "write the logged coups to standard output",
  night: "print the standings of a game night",
  season: "print the league table of all game nights",
  "backup [file]": "copy the journal, tags and config to one file (default: a dated one)",
  "restore <file>": "check a backup and put it in place, keeping what it replaces",
  verify: "replay the logged inputs against the logged results",
  enrol: "teach the table a tagged deck, or go on with an unfinished one",
  "deck-check": "pass a deck, and be told which cards are missing, doubled or foreign",
  tags: "import or export the table's tags as CSV",
  labels: "write a PDF of barcode labels for the cards, and of the commands",
  setup: "find the devices, try them, and write the config",
  doctor: "check the config, the devices and the journal, and name each cure",
  service: "have systemd start the table at boot; needs sudo",
  "flash [port]": "write Sabot's firmware to a Nano or an Uno, and check that it answers",
};
/** These give the common flags to their subcommands instead. */
const GROUPS = ["tags"];

/** Only the command that `args` names is loaded, since some bring large libraries. */
export async function buildProgram(args: readonly string[]): Promise<Command> {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("sabot")
    .description("A baccarat table controller: cards in, Draw or Stand out, every coup logged.")
    .version(version)
    .showHelpAfterError("Add --help for the usage.")
    .exitOverride();
  for (const [usage, summary] of Object.entries(COMMANDS)) {
    const command = program.command(usage).description(summary);
    if (!GROUPS.includes(usage)) withCommonFlags(command);
  }

  const [named] = args.flatMap((arg) => program.commands.filter((command) => command.name() === arg));
  if (named) {
    const path = `./commands/${named.name()}.js`;
    const module: { define(command: Command): void } = await import(path);
    module.define(named);
  }
  return program;
}
