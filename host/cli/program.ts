import { Command } from "commander";
import { readVersion } from "../storage/installed.js";
import { withCommonFlags } from "./options.js";

interface CommandEntry {
  readonly summary: string;
  /** The command's flags and its work. */
  load(): Promise<{ define(command: Command): void }>;
}

/** By the job that they are for, and then by usage. */
const COMMANDS: Readonly<Record<string, Readonly<Record<string, CommandEntry>>>> = {
  "Play and learn:": {
    run: {
      summary: "start the table (a virtual one, until you set up a reader)",
      load: () => import("./commands/run.js"),
    },
    train: {
      summary: "learn to deal, with drills, lessons at the table and exams",
      load: () => import("./commands/train.js"),
    },
    "check <player> <banker> [third]": {
      summary: "say whether a coup (one round) was dealt correctly",
      load: () => import("./commands/check.js"),
    },
    odds: {
      summary: "show the exact odds of punto banco, and the house's edge on each bet",
      load: () => import("./commands/odds.js"),
    },
    "roads <results...>": {
      summary: "draw the five roads (score charts) for a list of winners",
      load: () => import("./commands/roads.js"),
    },
  },
  "Look back:": {
    history: {
      summary: "list the coups that have been dealt, shoe by shoe",
      load: () => import("./commands/history.js"),
    },
    export: {
      summary: "print the coups that have been dealt, as CSV or JSON",
      load: () => import("./commands/export.js"),
    },
    night: { summary: "show the standings of a game night", load: () => import("./commands/night.js") },
    season: {
      summary: "show the league table of all game nights",
      load: () => import("./commands/season.js"),
    },
    "replay <file>": {
      summary: "deal the cards that a file lists, and save nothing",
      load: () => import("./commands/replay.js"),
    },
  },
  "Prepare the cards:": {
    camera: {
      summary: "teach the camera your deck, or see which cards it reads in a picture",
      load: () => import("./commands/cards/camera.js"),
    },
    labels: {
      summary: "make a PDF of barcode labels for the cards and the dealer's commands",
      load: () => import("./commands/cards/labels.js"),
    },
    enrol: {
      summary: "teach the table which tag is on which card",
      load: () => import("./commands/cards/enrol.js"),
    },
    "deck-check": {
      summary: "find the cards in a deck that are missing, are there twice, or do not belong",
      load: () => import("./commands/cards/deck-check.js"),
    },
    tags: {
      summary: "import or export the table's tags as CSV",
      load: () => import("./commands/cards/tags.js"),
    },
  },
  "Set up the table:": {
    setup: {
      summary: "find the reader and the panel, test them, and write the config",
      load: () => import("./commands/setup.js"),
    },
    doctor: {
      summary: "look for faults in the config, the devices and the journal, and say how to fix them",
      load: () => import("./commands/doctor.js"),
    },
    service: {
      summary: "start the table each time that this machine starts (needs sudo)",
      load: () => import("./commands/service.js"),
    },
    "flash [port]": {
      summary: "write Sabot's firmware to an Arduino Nano or Uno, and check that it answers",
      load: () => import("./commands/flash.js"),
    },
  },
  "Keep the data safe:": {
    "backup [file]": {
      summary: "copy the journal, the tags and the config to one file",
      load: () => import("./commands/backup.js"),
    },
    "restore <file>": {
      summary: "go back to a backup, and keep a copy of what it replaces",
      load: () => import("./commands/restore.js"),
    },
    verify: {
      summary: "check that the cards in the journal give the results in the journal",
      load: () => import("./commands/verify.js"),
    },
  },
};

/** These give the common flags to their subcommands instead. */
const GROUPS = ["tags", "camera"];

const WHERE_TO_BEGIN = `
Where to begin:
  Try the virtual table, which needs no hardware. Space draws a card.
    sabot run

  Set up your own camera, reader and panel.
    sabot setup

  Learn to deal.
    sabot train

Add --help to any command to see its options and some examples.`;

/** Only the command that `args` names is loaded, since some bring large libraries. */
export async function buildProgram(args: readonly string[]): Promise<Command> {
  const program = new Command("sabot")
    .description(
      "Sabot runs a baccarat table. It reads each card, tells the dealer to draw or stand, and logs every coup.",
    )
    .version(readVersion())
    // With their arguments, the commands would leave no room for the summaries in 80 columns.
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .showHelpAfterError("Add --help to see the options and some examples.")
    .addHelpText("after", WHERE_TO_BEGIN)
    .exitOverride();
  const commands = Object.entries(COMMANDS).flatMap(([job, entries]) =>
    Object.entries(entries).map(([usage, { summary, load }]) => {
      const command = program.command(usage).description(summary).helpGroup(job);
      if (!GROUPS.includes(usage)) withCommonFlags(command);
      return { command, load };
    }),
  );
  program.commandsGroup("Get help:").helpCommand(true);
  const [named] = args.flatMap((arg) => commands.filter(({ command }) => command.name() === arg));
  if (named) (await named.load()).define(named.command);
  return program;
}
