import { readFileSync } from "node:fs";
import { Command } from "commander";
import { withCommonFlags } from "./options.js";

/** Each command's usage and summary. Its flags and its work are in commands/NAME.ts, which exports `define`. */
const COMMANDS = {
  run: "start the table (a virtual one, until you set up a reader)",
  "replay <file>": "deal the cards that a file lists, and save nothing",
  "check <player> <banker> [third]": "say whether a coup (one round) was dealt correctly",
  train: "learn to deal, with drills, lessons at the table and exams",
  odds: "show the exact odds of punto banco, and the house's edge on each bet",
  "roads <results...>": "draw the five roads (score charts) for a list of winners",
  history: "list the coups that have been dealt, shoe by shoe",
  export: "print the coups that have been dealt, as CSV or JSON",
  night: "show the standings of a game night",
  season: "show the league table of all game nights",
  "backup [file]": "copy the journal, the tags and the config to one file",
  "restore <file>": "go back to a backup, and keep a copy of what it replaces",
  verify: "check that the cards in the journal give the results in the journal",
  enrol: "teach the table which tag is on which card",
  "deck-check": "find the cards in a deck that are missing, are there twice, or do not belong",
  tags: "import or export the table's tags as CSV",
  labels: "make a PDF of barcode labels for the cards and the dealer's commands",
  setup: "find the reader and the panel, test them, and write the config",
  doctor: "look for faults in the config, the devices and the journal, and say how to fix them",
  service: "start the table each time that this machine starts (needs sudo)",
  "flash [port]": "write Sabot's firmware to an Arduino Nano or Uno, and check that it answers",
};
/** These give the common flags to their subcommands instead. */
const GROUPS = ["tags"];

const WHERE_TO_BEGIN = `
Where to begin:
  Try the virtual table, which needs no hardware. Space draws a card.
    sabot run

  Set up your own reader and panel.
    sabot setup

  Learn to deal.
    sabot train

Add --help to any command to see its options and some examples.`;

/** Only the command that `args` names is loaded, since some bring large libraries. */
export async function buildProgram(args: readonly string[]): Promise<Command> {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("sabot")
    .description(
      "Sabot runs a baccarat table. It reads each card, tells the dealer to draw or stand, and logs every coup.",
    )
    .version(version)
    // With their arguments, the commands would leave no room for the summaries in 80 columns.
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .showHelpAfterError("Add --help to see the options and some examples.")
    .addHelpText("after", WHERE_TO_BEGIN)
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
