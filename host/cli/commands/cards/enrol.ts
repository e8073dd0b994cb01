import { type Command, Option } from "commander";
import {
  countCardsOf,
  MOST_DECKS,
  NAMED_COMMANDS,
  type Command as TableCommand,
} from "../../../core/dealing/commands.js";
import { deckOfLabel, MOST_DECK_NUMBER } from "../../../core/rules/label.js";
import type { JobRequest } from "../../../core/tags/requests.js";
import { type Deck, enrolledDecks, isComplete, type Tags } from "../../../core/tags/tags.js";
import { PHRASES } from "../../../present/i18n/languages.js";
import { printable } from "../../../present/printable.js";
import { parseEntry, whyUnreadable } from "../../../storage/card-lists/entries.js";
import { loadConfig } from "../../../storage/config/load.js";
import { InputError } from "../../../storage/errors.js";
import { readTags } from "../../../storage/tags/tag-store.js";
import { note, print } from "../../../ui/terminal/stdout.js";
import { withExamples } from "../../examples.js";
import {
  action,
  type CommonFlags,
  dataFolder,
  ORDER_HELP,
  parseOrder,
  wholeNumber,
  withDeviceFlags,
} from "../../options.js";
import { type Ending, runJob } from "./job.js";

interface EnrolFlags extends CommonFlags {
  readonly order?: string;
  readonly deck?: Deck;
  readonly decks?: number;
  readonly confirm?: boolean;
  readonly again?: boolean;
  readonly replace?: string | true;
  readonly cut?: boolean;
  readonly commands?: boolean;
  readonly counts?: boolean;
  readonly setDecks?: boolean;
}

/** The flags that are about playing cards. */
const FOR_CARDS = ["replace", "deck", "again", "order"];

export function define(command: Command): void {
  withDeviceFlags(command)
    .option("--order <order>", `${ORDER_HELP} (default: as last time, or bicycle)`, parseOrder)
    .option(
      "--deck <n>",
      'the number of the deck, or the word "any" if all decks have the same codes (default: an unfinished deck, or else the next new one)',
      parseDeck,
    )
    .option("--again", "forget the tags of the deck in --deck, and enrol it from the start")
    .addOption(
      new Option(
        "--replace [card]",
        "give one card a new tag (if you name no card, Sabot asks you to pass the old one)",
      ).conflicts(["again", "order"]),
    )
    .addOption(new Option("--cut", "enrol a cut card").conflicts(FOR_CARDS))
    .addOption(new Option("--commands", "enrol the cut card and a tag for each command").conflicts(FOR_CARDS))
    .addOption(
      new Option("--counts", "enrol the count cards, which say how many cards lie on the felt").conflicts([
        ...FOR_CARDS,
        "cut",
        "commands",
      ]),
    )
    .addOption(
      new Option("--decks <n>", "how many decks to enrol, one after the other (default: 1)")
        .argParser(wholeNumber(1, MOST_DECKS))
        .conflicts(["replace", "cut", "commands", "counts", "again"]),
    )
    .option("--confirm", "after each suit, ask you to check the last card (default in a terminal)")
    .option("--no-confirm", "do not ask after each suit (default with --json or piped input)")
    .option("--set-decks", "set table.decks to the number of enrolled decks without asking")
    .action(action(enrol));
  withExamples(
    command,
    ["Enrol a new deck. Pass each card over the reader when Sabot names it.", "sabot enrol"],
    ["Give the seven of hearts in deck 1 a new tag.", "sabot enrol --deck 1 --replace 7H"],
    ["Enrol cards that you bought with barcodes already on them.", "sabot enrol --deck any"],
  );
}

function parseDeck(text: string): Deck {
  return text.toLowerCase() === "any" ? "any" : wholeNumber(1, MOST_DECK_NUMBER)(text);
}

function enrol(flags: EnrolFlags): Promise<number> {
  const help = "Pass each card as it is named. You can also type skip, undo or quit, and press Enter.";
  return runJob(flags, requestFor(flags), help, async (ending) => {
    const decks = ending.line.offer;
    if (typeof decks === "number" && (flags.setDecks || (await wantsDecks(decks, flags, ending)))) {
      await ending.table.ask({ type: "set-decks", decks });
    }
    return 0;
  });
}

function requestFor(flags: EnrolFlags): JobRequest {
  const commandCards = (commands: readonly TableCommand[]): JobRequest => ({
    type: "enrol-these",
    wanted: commands.map((command) => ({ command })),
  });
  if (flags.counts) return commandCards(countCardsOf(loadConfig(flags).settings.game));
  if (flags.commands) return commandCards(NAMED_COMMANDS);
  if (flags.cut) return commandCards(["cut"]);
  if (flags.replace === true) return { type: "find-card" };
  const { tags } = readTags(dataFolder(flags));
  return flags.replace === undefined
    ? deckRequest(tags, flags)
    : cardRequest(tags, flags.replace, flags.deck);
}

function deckRequest(tags: Tags, { deck, decks, order, again, confirm, json }: EnrolFlags): JobRequest {
  if (again && deck === undefined)
    throw new InputError("--again forgets a deck's tags. Say which with --deck.");
  if (deck !== undefined && !again && isComplete(tags, deck))
    throw new InputError(
      `Deck ${deck} is enrolled. Add --again to enrol it from the start, or use --replace for one card.`,
    );
  if (deck === "any" && decks !== undefined)
    throw new InputError("--deck any stands for all your decks, so it is enrolled once. Leave out --decks.");
  // A script cannot look at a card.
  confirm ??= !json && process.stdin.isTTY === true;
  return { type: "enrol-deck", deck, order, again, decks, confirm };
}

function cardRequest(tags: Tags, replace: string, deck: Deck | undefined): JobRequest {
  const entry = parseEntry(replace);
  if (entry?.type !== "card")
    throw new InputError(`Cannot read the card "${printable(replace)}": ${whyUnreadable(replace)}.`);
  const named = deck ?? (entry.tag ? deckOfLabel(entry.tag) : undefined);
  const [only = 1, ...others] = enrolledDecks(tags);
  if (named === undefined && others.length > 0) {
    throw new InputError(
      `Several decks have that card. Say which with --deck (sabot deck-check names it), or give --replace alone and pass the old card.`,
    );
  }
  return { type: "enrol-these", wanted: [{ deck: named ?? only, card: entry.card }] };
}

async function wantsDecks(decks: number, { json }: EnrolFlags, { config, answer }: Ending): Promise<boolean> {
  const question = PHRASES[config.language].cards.say.offer(decks);
  if (json || !process.stdin.isTTY) {
    note(`${question} To do so, set table.decks = ${decks}, or enrol with --set-decks.`);
    return false;
  }
  print(`${question} [y/n]`);
  return /^(y|yes|j|ja)$/i.test((await answer()) ?? "");
}
