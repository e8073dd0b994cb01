import { readFileSync } from "node:fs";
import { Command, Option } from "commander";
import { needsPath, PANEL_KINDS, type PanelKind, READER_KINDS, type ReaderKind } from "../config/kinds.js";
import { MOST_DECKS } from "../dealing/moves.js";
import { MOST_DECK_NUMBER } from "../rules/label.js";
import { parseDate } from "./dates.js";
import { parseOrder, wholeNumber, withCommonFlags } from "./options.js";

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

  const deviceCommand = (usage: string, description: string): Command =>
    command(usage, description)
      .option("--reader <kind[:path]>", READER_KINDS.map(withPath).join(", "))
      .option("--panel <kind[:path]>", PANEL_KINDS.map(withPath).join(", "));
  const orderHelp = "bicycle (dealt from the top), bicycle-face, suits, or spelt out as in SHCD";

  deviceCommand("run", "run the table; with no reader set, the virtual one")
    .option("--record <file>", "save the reader's bytes, to play back with --reader recording:FILE")
    .option("--coups <n>", "stop after this many coups", wholeNumber(1))
    .option("--seed <n>", "start a virtual shoe that is the same every time", wholeNumber(0))
    .action(async (flags) => finish(await (await import("./run.js")).run(flags)));

  command("replay <file>", "deal a card list (- is standard input), storing nothing")
    .option("--recording", "the file is from run --record, not a card list")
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

  deviceCommand("enrol", "teach the table a tagged deck, or go on with an unfinished one")
    .option("--order <order>", `${orderHelp} (default: as last time, or bicycle)`, parseOrder)
    .option(
      "--deck <n>",
      "the deck's number (default: an unfinished deck, or the next)",
      wholeNumber(1, MOST_DECK_NUMBER),
    )
    .option("--again", "forget that deck's tags first")
    .addOption(
      new Option(
        "--replace [card]",
        "give one card a new tag; with no card named, pass the old one first",
      ).conflicts(["again", "order"]),
    )
    .addOption(new Option("--cut", "enrol a cut card").conflicts(["replace", "deck", "again", "order"]))
    .addOption(
      new Option("--commands", "enrol the cut card and a tag for each command").conflicts([
        "replace",
        "deck",
        "again",
        "order",
      ]),
    )
    .option("--set-decks", "set table.decks to the number of enrolled decks without asking")
    .action(async (flags) => finish(await (await import("./enrol.js")).enrol(flags)));

  deviceCommand("deck-check", "pass a deck, and be told which cards are missing, doubled or foreign")
    .option(
      "--decks <n>",
      "how many decks it should be (default: judged by the count)",
      wholeNumber(1, MOST_DECKS),
    )
    .action(async (flags) => finish(await (await import("./deck-check.js")).deckCheck(flags)));

  const tags = program.command("tags").description("import or export the table's tags as CSV");
  withCommonFlags(
    tags.command("import <file>").description("add the tags in a CSV file: all of them, or none"),
  )
    .option("--replace", "forget the table's other tags")
    .action(async (file, flags) => finish(await (await import("./tags.js")).importTags(file, flags)));
  withCommonFlags(tags.command("export").description("write the tags to standard output")).action(
    async (flags) => finish((await import("./tags.js")).exportTags(flags)),
  );

  command("labels", "write a PDF of barcode labels for the cards, and of the commands")
    .option("--output <file>", "the PDF to write", "sabot-labels.pdf")
    .option("--decks <n>", "how many decks (default: table.decks)", wholeNumber(1, MOST_DECKS))
    .option("--first-deck <n>", "the first deck's number", wholeNumber(1, MOST_DECK_NUMBER), 1)
    .addOption(
      new Option("--symbology <kind>", "the kind of barcode")
        .choices(["code128", "datamatrix"])
        .default("code128"),
    )
    .addOption(new Option("--paper <size>", "the label sheet").choices(["a4", "letter"]).default("a4"))
    .option("--copies <n>", "labels for each card", wholeNumber(1, 4), 2)
    .option("--order <order>", orderHelp, parseOrder, "bicycle")
    .action(async (flags) => finish(await (await import("./labels.js")).labels(flags)));
  return program;
}

function withPath(kind: ReaderKind | PanelKind): string {
  return needsPath(kind) ? `${kind}:PATH` : kind;
}
