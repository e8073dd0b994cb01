import { type Command, Option } from "commander";
import { parseDate } from "./dates.js";
import { command, delimiterOption, type Finish, wholeNumber } from "./options.js";

export function addLogCommands(program: Command, finish: Finish): void {
  const logCommand = (usage: string, description: string): Command =>
    command(program, usage, description).option("--virtual", "read the journal of virtual play");
  const listCommand = (usage: string, description: string): Command =>
    logCommand(usage, description)
      .option("--shoe <n>", "only this shoe", wholeNumber(1))
      .option("--date <day>", "only this day: YYYY-MM-DD, today or yesterday", parseDate)
      .option("--from <day>", "from this day on", parseDate)
      .option("--to <day>", "up to and including this day", parseDate);

  listCommand("history", "list the logged coups by shoe, with totals")
    .option("--summary", "one line for each shoe")
    .action(async (flags) => finish(await (await import("./commands/history.js")).history(flags)));

  listCommand("export", "write the logged coups to standard output")
    .addOption(new Option("--format <format>", "csv unless --json is given").choices(["csv", "jsonl"]))
    .addOption(delimiterOption())
    .action(async (flags) => finish(await (await import("./commands/export.js")).exportLog(flags)));

  logCommand("night", "print the standings of a game night")
    .option("--number <n>", "which night (default: the last)", wholeNumber(1))
    .addOption(
      new Option("--format <format>", "CSV of the standings, or of every movement of chips").choices([
        "csv",
        "ledger",
      ]),
    )
    .addOption(delimiterOption())
    .action(async (flags) => finish(await (await import("./commands/night.js")).night(flags)));
  command(
    program,
    "backup [file]",
    "copy the journal, tags and config to one file (default: a dated one)",
  ).action(async (file, flags) => finish((await import("./commands/backup.js")).backup(file, flags)));
  command(program, "restore <file>", "check a backup and put it in place, keeping what it replaces")
    .option("--skip-damaged", "if the backup's tags or config are damaged, restore the rest")
    .action(async (file, flags) => finish(await (await import("./commands/backup.js")).restore(file, flags)));
  logCommand("verify", "replay the logged inputs against the logged results").action(async (flags) =>
    finish((await import("./commands/verify.js")).verify(flags)),
  );
}
