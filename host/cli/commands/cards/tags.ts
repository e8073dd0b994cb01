import type { Command } from "commander";
import { attach } from "../../../app/attach.js";
import { DECK } from "../../../core/rules/card.js";
import { addRows } from "../../../core/tags/import.js";
import { tagsSpeltLike } from "../../../core/tags/spellings.js";
import { cardsOfDeck, enrolledDecks, hasTooFewDecks, type Tags } from "../../../core/tags/tags.js";
import { plural } from "../../../present/numbers.js";
import { loadConfig } from "../../../storage/config/load.js";
import { resolveConfig } from "../../../storage/config/resolve.js";
import { InputError } from "../../../storage/errors.js";
import { readSavedText } from "../../../storage/files/saved-text.js";
import { formatTagFile, parseTagFile, tagRows } from "../../../storage/tags/tag-file.js";
import { readTags } from "../../../storage/tags/tag-store.js";
import { note, print, printJson, write } from "../../../ui/terminal/stdout.js";
import { withExamples } from "../../examples.js";
import { action, type CommonFlags, dataFolder, placesOf, withCommonFlags } from "../../options.js";

const MOST_BYTES = 1024 * 1024;
const MOST_PROBLEMS = 50;

export function define(command: Command): void {
  const importing = withCommonFlags(command.command("import <file>"))
    .description("add the tags in a CSV file (if one line is wrong, none is added)")
    .option("--replace", "forget every tag that is not in the file")
    .action(action(importTags));
  const exporting = withCommonFlags(command.command("export"))
    .description("print the table's tags as CSV")
    .action(action(exportTags));
  const save = ["Save the table's tags in the file tags.csv.", "sabot tags export > tags.csv"] as const;
  const add = ["Add the tags in the file tags.csv to the table.", "sabot tags import tags.csv"] as const;
  withExamples(command, save, add);
  withExamples(exporting, save);
  withExamples(importing, add, [
    "Forget every tag that the table has, and use only those in the file.",
    "sabot tags import tags.csv --replace",
  ]);
}

function exportTags(flags: CommonFlags): number {
  loadConfig(flags);
  const { tags } = readTags(dataFolder(flags));
  if (tags.size === 0) note("No tags are enrolled yet.");
  if (flags.json) for (const row of tagRows(tags)) printJson({ type: "tag", ...row });
  else write(formatTagFile(tags));
  return 0;
}

async function importTags(
  file: string,
  flags: CommonFlags & { readonly replace?: boolean },
): Promise<number> {
  const { settings } = loadConfig(flags);
  const { replace = false } = flags;
  const { rows, problems } = parseTagFile(readSavedText(file === "-" ? "/dev/stdin" : file, MOST_BYTES));
  const before = replace ? new Map() : readTags(dataFolder(flags)).tags;
  const { tags, problems: conflicts } = addRows(before, rows);

  const all = [...problems, ...conflicts].sort((one, other) => one.line - other.line);
  if (all.length > 0) {
    const shown = all
      .slice(0, MOST_PROBLEMS)
      .map(({ line, problem }) => `${file}, line ${line}: ${problem}.`);
    if (all.length > MOST_PROBLEMS) shown.push(`There are ${all.length - MOST_PROBLEMS} more.`);
    throw new InputError(["Nothing was imported.", ...shown].join("\n  "));
  }

  // With no table running, one with no devices holds the lock while the tags are written.
  const table = await attach(
    placesOf(flags),
    () => resolveConfig({}),
    () => {},
  );
  await table.ask({ type: "import-tags", rows, replace }).finally(() => table.close());

  const decks = enrolledDecks(tags).map((deck) => ({ deck, cards: cardsOfDeck(tags, deck).size }));
  const added = tags.size - before.size;
  if (flags.json) printJson({ type: "imported", added, tags: tags.size, decks });
  else
    print(
      `Imported ${plural(added, "new tag")}. The table has ${plural(tags.size, "tag")}, in ${plural(decks.length, "deck")}.`,
    );
  for (const { deck, cards } of decks) {
    if (cards < DECK.length)
      note(
        `Deck ${deck} has ${cards} of its ${DECK.length} cards. To add the rest, run sabot enrol --deck ${deck}.`,
      );
  }
  if (hasTooFewDecks(tags, settings.decks))
    note(
      `The table plays with ${plural(settings.decks, "deck")}: see table.decks. If every deck has these same codes, write any in the file's deck column, and import it with --replace.`,
    );
  else if (decks.length > settings.decks)
    note(`The table plays with ${plural(settings.decks, "deck")}: see table.decks.`);
  noteLookalikes(tags);
  return 0;
}

/** A tag's own code always gives that tag, so the dealer must know if it is also a spelling of another's. */
function noteLookalikes(tags: Tags): void {
  for (const uid of tags.keys()) {
    const other = tagsSpeltLike(tags, uid).find((each) => each !== uid);
    if (!other) continue;
    note(
      `${uid} and ${other} can be one UID in two spellings, so the table could mix them up. Check that the reader sends them exactly as they are written, with sabot doctor --listen.`,
    );
    return;
  }
}
