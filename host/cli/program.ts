import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { parseDate } from "./dates.js";
import { wholeNumber, withCommonFlags } from "./options.js";

/** The commands and their flags. Each command's code is loaded only when it runs. */
export function buildProgram(finish: (status: number) => void): Command {
  const { version } = JSON.parse(readFileSync(new URL("../../package.json", import.meta.url), "utf8"));
  const program = new Command("sabot")
    .description("A baccarat table controller: cards in, Draw or Stand out, every coup logged.")
    .version(version)
    .showHelpAfterError("Add --help for the usage.")
    .exitOverride();
  const command = (usage: string, description: string): Command =>
    withCommonFlags(program.command(usage).description(description));
  const logCommand = (usage: string, description: string): Command =>
    command(usage, description).option("--virtual", "read the journal of virtual play");
  const listCommand = (usage: string, description: string): Command =>
    logCommand(usage, description)
      .option("--shoe <n>", "only this shoe", wholeNumber(1))
      .option("--date <day>", "only this day: YYYY-MM-DD, today or yesterday", parseDate)
      .option("--from <day>", "from this day on", parseDate)
      .option("--to <day>", "up to and including this day", parseDate);

  command("run", "run the table; with no reader set, the virtual one")
    .option("--reader <kind[:path]>", "line:PATH, keyboard or virtual")
    .option("--panel <kind[:path]>", "firmata:PATH, virtual or none")
    .option("--coups <n>", "stop after this many coups", wholeNumber(1))
    .option("--seed <n>", "start a virtual shoe that is the same every time", wholeNumber(0))
    .action(async (flags) => finish(await (await import("./run.js")).run(flags)));

  command("replay <file>", "deal a card list (- is standard input), storing nothing")
    .option("--steps", "print every card and ruling, not only the results")
    .action(async (file, flags) => finish(await (await import("./replay.js")).replay(file, flags)));

  command(
    "check <player> <banker>",
    'say whether a coup such as "4S KH 5C" "3S 2H" was dealt correctly',
  ).action(async (player, banker, flags) =>
    finish((await import("./check.js")).check(player, banker, flags)),
  );

  listCommand("history", "list the logged coups by shoe, with totals")
    .option("--summary", "one line for each shoe")
    .action(async (flags) => finish(await (await import("./history.js")).history(flags)));

  listCommand("export", "write the logged coups to standard output")
    .addOption(new Option("--format <format>", "csv unless --json is given").choices(["csv", "jsonl"]))
    .addOption(
      new Option("--delimiter <mark>", "; suits spreadsheets with a decimal comma")
        .choices([",", ";"])
        .default(","),
    )
    .action(async (flags) => finish(await (await import("./export.js")).exportLog(flags)));

  logCommand("verify", "replay the logged inputs against the logged results").action(async (flags) =>
    finish((await import("./verify.js")).verify(flags)),
  );
  return program;
}
