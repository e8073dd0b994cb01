import { type Command, Option } from "commander";
import { MOST_DECKS } from "../core/dealing/moves.js";
import { MOST_DECK_NUMBER } from "../core/rules/label.js";
import { command, deviceCommand, type Finish, parseOrder, wholeNumber, withCommonFlags } from "./options.js";

export function addCardCommands(program: Command, finish: Finish): void {
  const orderHelp = "bicycle (dealt from the top), bicycle-face, suits, or spelt out as in SHCD";

  deviceCommand(program, "enrol", "teach the table a tagged deck, or go on with an unfinished one")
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
    .action(async (flags) => finish(await (await import("./commands/enrol.js")).enrol(flags)));

  deviceCommand(program, "deck-check", "pass a deck, and be told which cards are missing, doubled or foreign")
    .option(
      "--decks <n>",
      "how many decks it should be (default: judged by the count)",
      wholeNumber(1, MOST_DECKS),
    )
    .action(async (flags) => finish(await (await import("./commands/deck-check.js")).deckCheck(flags)));

  const tags = program.command("tags").description("import or export the table's tags as CSV");
  withCommonFlags(
    tags.command("import <file>").description("add the tags in a CSV file: all of them, or none"),
  )
    .option("--replace", "forget the table's other tags")
    .action(async (file, flags) =>
      finish(await (await import("./commands/tags.js")).importTags(file, flags)),
    );
  withCommonFlags(tags.command("export").description("write the tags to standard output")).action(
    async (flags) => finish((await import("./commands/tags.js")).exportTags(flags)),
  );

  command(program, "labels", "write a PDF of barcode labels for the cards, and of the commands")
    .option("--output <file>", "the PDF to write", "sabot-labels.pdf")
    .option("--decks <n>", "how many decks (default: table.decks)", wholeNumber(1, MOST_DECKS))
    .option("--first-deck <n>", "the first deck's number", wholeNumber(1, MOST_DECK_NUMBER), 1)
    .addOption(
      new Option("--symbology <kind>", "the kind of barcode")
        .choices(["code128", "datamatrix"])
        .default("code128"),
    )
    .addOption(
      new Option("--corner", "12 mm Data Matrix labels, to cut from whole-sheet sticker paper").implies({
        symbology: "datamatrix",
      }),
    )
    .addOption(new Option("--paper <size>", "the label sheet").choices(["a4", "letter"]).default("a4"))
    .option("--copies <n>", "labels for each card", wholeNumber(1, 4), 2)
    .option("--order <order>", orderHelp, parseOrder, "bicycle")
    .action(async (flags) => finish(await (await import("./commands/labels.js")).labels(flags)));
}
