import { type Command, Option } from "commander";
import { MOST_DECKS } from "../core/dealing/moves.js";
import { LANGUAGES } from "../present/i18n/languages.js";
import { command, deviceCommand, type Finish, wholeNumber } from "./options.js";

export function addKitCommands(program: Command, finish: Finish): void {
  deviceCommand(program, "setup", "find the devices, try them, and write the config")
    .option("--yes", "ask nothing: use the flags, and what is found")
    .option("--decks <n>", "how many decks", wholeNumber(1, MOST_DECKS))
    .addOption(new Option("--language <code>", "the table's language").choices(LANGUAGES))
    .option("--lan", "open the pages to the network")
    .option("--no-lan", "keep them on this machine")
    .option("--pin <digits>", "the dealer's PIN")
    .option("--wait <seconds>", "how long to give each way of asking a port", wholeNumber(1, 60), 5)
    .action(async (flags) => finish(await (await import("./commands/setup.js")).setup(flags)));
  deviceCommand(
    program,
    "doctor",
    "check the config, the devices and the journal, and name each cure",
  ).action(async (flags) => finish(await (await import("./commands/doctor.js")).doctor(flags)));
  command(program, "service", "have systemd start the table at boot; needs sudo")
    .option("--user <name>", "who it runs as (default: you)")
    .option("--print", "print the unit, and install nothing")
    .option("--remove", "stop the service, and remove it")
    .option("--scoreboard", "show the scoreboard on this machine's own screen, from boot")
    .option("--no-scoreboard", "stop showing it")
    .option("--darken", "put out the lamps of a table that was killed")
    .action(async (flags) => finish(await (await import("./commands/service.js")).service(flags)));
  deviceCommand(
    program,
    "flash [port]",
    "write Sabot's firmware to a Nano or an Uno, and check that it answers",
  )
    .addOption(
      new Option("--bootloader <age>", "try only this one (default: each in turn)").choices(["new", "old"]),
    )
    .action(async (port, flags) => finish(await (await import("./commands/flash.js")).flash(port, flags)));
}
