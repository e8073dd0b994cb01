import { writeFile } from "node:fs/promises";
import { type Command, Option } from "commander";
import { MOST_DECKS } from "../../../core/dealing/commands.js";
import { DECK } from "../../../core/rules/card.js";
import { MOST_DECK_NUMBER } from "../../../core/rules/label.js";
import { cardsInOrder } from "../../../core/tags/orders.js";
import { messageOf } from "../../../present/error-text.js";
import { plural } from "../../../present/numbers.js";
import { loadConfig } from "../../../storage/config/load.js";
import { Failure, InputError } from "../../../storage/errors.js";
import type { Symbology } from "../../../storage/labels/barcodes.js";
import { CORNER_SHEETS, SHEETS } from "../../../storage/labels/label-sheets.js";
import { labelsPdf } from "../../../storage/labels/labels.js";
import { print, printJson } from "../../../ui/terminal/stdout.js";
import { withExamples } from "../../examples.js";
import { action, type CommonFlags, ORDER_HELP, parseOrder, wholeNumber } from "../../options.js";

interface LabelFlags extends CommonFlags {
  readonly output: string;
  readonly decks?: number;
  readonly firstDeck: number;
  readonly order: string;
  readonly copies: number;
  readonly symbology: Symbology;
  readonly corner?: boolean;
  readonly paper: keyof typeof SHEETS;
}

export function define(command: Command): void {
  command
    .option("--output <file>", "the PDF to write", "sabot-labels.pdf")
    .option("--decks <n>", "how many decks (default: table.decks)", wholeNumber(1, MOST_DECKS))
    .option("--first-deck <n>", "the number of the first deck", wholeNumber(1, MOST_DECK_NUMBER), 1)
    .addOption(
      new Option("--symbology <kind>", "the kind of barcode")
        .choices(["code128", "datamatrix"])
        .default("code128"),
    )
    .addOption(
      new Option(
        "--corner",
        "make small Data Matrix labels (12 mm), which you cut from a sheet of sticker paper",
      ).implies({
        symbology: "datamatrix",
      }),
    )
    .addOption(
      new Option("--paper <size>", "the size of the label sheets").choices(["a4", "letter"]).default("a4"),
    )
    .option("--copies <n>", "how many labels each card gets", wholeNumber(1, 4), 2)
    .option("--order <order>", ORDER_HELP, parseOrder, "bicycle")
    .action(action(labels));
  withExamples(
    command,
    ["Make labels for one deck, in the file sabot-labels.pdf.", "sabot labels --decks 1"],
    [
      "Make labels for deck number 2, on US Letter paper.",
      "sabot labels --decks 1 --first-deck 2 --paper letter --output deck-2.pdf",
    ],
  );
}

async function labels(flags: LabelFlags): Promise<number> {
  const { settings, language } = loadConfig(flags);
  const { output, firstDeck, copies, symbology } = flags;
  const decks = Array.from({ length: flags.decks ?? settings.decks }, (_, index) => firstDeck + index);
  if (decks.some((deck) => deck > MOST_DECK_NUMBER))
    throw new InputError(`Deck numbers end at ${MOST_DECK_NUMBER}. Lower --first-deck.`);
  // The file is overwritten, and a slip must not hit one of another kind.
  if (!/\.pdf$/i.test(output)) throw new InputError(`--output ${output}: give a name that ends in .pdf.`);

  if (flags.corner && symbology !== "datamatrix")
    throw new InputError("Only a Data Matrix fits a corner label. Leave out --symbology or --corner.");

  const sheet = (flags.corner ? CORNER_SHEETS : SHEETS)[flags.paper];
  const { pdf, ...counts } = await labelsPdf({
    decks,
    order: cardsInOrder(flags.order) ?? DECK,
    copies,
    symbology,
    sheet,
    language,
  });
  await writeFile(output, pdf).catch((error: unknown) => {
    throw new Failure(`Cannot write ${output}: ${messageOf(error)}. Choose another place with --output.`);
  });

  if (flags.json) printJson({ type: "labels", file: output, decks, ...counts });
  else {
    print(`Wrote ${output}: ${counts.labels} labels for ${plural(decks.length, "deck")} and a cut card.`);
    print(`Print it at actual size on ${plural(counts.sheets, "sheet")} of ${sheet.name}.`);
    print("Its last two pages are for plain paper. They have the count cards and the other commands.");
  }
  return 0;
}
