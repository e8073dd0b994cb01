import { type Command, Option } from "commander";
import { MOST_DECKS } from "../../core/dealing/commands.js";
import { replayShoe } from "../../core/dealing/replay.js";
import { type Shoe, seenCards } from "../../core/dealing/shoe.js";
import { copiesInDeck, rankOf } from "../../core/rules/card.js";
import { sizeOf, stockOf } from "../../core/rules/odds.js";
import { oddsOf } from "../../core/wagers/payouts/edges.js";
import { plural } from "../../present/numbers.js";
import { loadConfig } from "../../storage/config/load.js";
import { Failure, InputError } from "../../storage/errors.js";
import { logOf } from "../../storage/journal/reader.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { parseHand } from "../hand.js";
import { type LogFlags, openLog } from "../log.js";
import { action, wholeNumber } from "../options.js";

interface OddsFlags extends LogFlags {
  readonly decks?: number;
  readonly without?: string;
  readonly left?: boolean;
}

export function define(command: Command): void {
  command
    .option("--decks <n>", "the number of decks (default: table.decks)", wholeNumber(1, MOST_DECKS))
    .option("--without <cards>", "leave out these cards, which have been dealt")
    .addOption(new Option("--left", "use the cards that are left in the table's shoe now").conflicts("decks"))
    .option("--virtual", "with --left, use the shoe of the virtual table")
    .action(action(odds));
  withExamples(
    command,
    ["Show the odds for a full shoe of six decks.", "sabot odds --decks 6"],
    [
      "Show the odds for one deck, after three cards have been dealt.",
      'sabot odds --decks 1 --without "4S 4H 9D"',
    ],
  );
}

function odds(flags: OddsFlags): number {
  const { settings, house } = loadConfig(flags);
  const shoe = flags.left ? openShoeOf(flags) : undefined;
  const decks = shoe?.settings.decks ?? flags.decks ?? settings.decks;
  const without = flags.without ? parseHand("--without", flags.without, settings) : [];
  const gone = [...(shoe ? seenCards(shoe) : []), ...without];
  // A bare rank is one of that rank's cards too.
  const surplus = [...without, ...without.map(rankOf)].find(
    (card) =>
      gone.filter((other) => other === card || rankOf(other) === card).length > decks * copiesInDeck(card),
  );
  if (surplus && shoe)
    throw new InputError(
      `--without has more of ${surplus} than the shoe has left. Leave out those that it has dealt.`,
    );
  if (surplus)
    throw new InputError(
      `--without has more of ${surplus} than ${plural(decks, "deck")} can hold. Raise --decks.`,
    );
  const stock = stockOf(decks, gone);
  if (sizeOf(stock) < 6) throw new InputError("Fewer than six cards are left, which is too few for a coup.");

  if (settings.game !== "punto-banco")
    note(`The table plays ${settings.game}, where choices change the odds. These odds are for punto banco.`);
  const { edges, ...counts } = oddsOf(stock, house);
  if (flags.json) {
    const asText = Object.entries(counts).map(([name, count]) => [name, String(count)]);
    printJson({ ...Object.fromEntries(asText), edges });
    return 0;
  }
  const percent = (share: number): string => `${(100 * share).toFixed(4)}%`.padStart(10);
  print(`Punto banco from ${sizeOf(stock)} cards: ${counts.deals} ordered six-card deals.\n`);
  for (const name of ["banker", "player", "tie"] as const)
    print(`${name.padEnd(20)}${percent(Number(counts[name]) / Number(counts.deals))}  ${counts[name]}`);
  print(`\nThe house's edge, with the ${house.payout} payout and a tie paying ${house.tiePays}:`);
  for (const [on, edge] of Object.entries(edges)) print(`${on.padEnd(20)}${percent(edge)}`);
  return 0;
}

function openShoeOf(flags: OddsFlags): Shoe {
  const journal = openLog(flags);
  const [stored] = journal?.shoes(journal.lastShoe()) ?? [];
  const log = stored && logOf(stored);
  if (!log || log.entries.some(({ type }) => type === "closed"))
    throw new Failure("No shoe is open. Leave out --left to see the odds for a full shoe.");
  return replayShoe(log).shoe;
}
