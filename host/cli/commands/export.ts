import { type Command, Option } from "commander";
import type { HandName } from "../../core/rules/game.js";
import { formatCsv } from "../../present/csv.js";
import { InputError } from "../../storage/errors.js";
import type { TimedResult } from "../../storage/journal/reader.js";
import { write } from "../../ui/terminal/stdout.js";
import { localTime } from "../dates.js";
import { withExamples } from "../examples.js";
import { chosenResults, type LogFlags, openLog, withListFlags } from "../log.js";
import { action, delimiterOption } from "../options.js";

interface ExportFlags extends LogFlags {
  readonly format?: "csv" | "jsonl";
  readonly delimiter: string;
}

type Columns = Readonly<Record<string, (row: TimedResult) => string | number>>;

function handColumns(hand: HandName): Columns {
  return {
    [`${hand}_cards`]: ({ result }) => result.hands[hand]?.cards.join(" ") ?? "",
    [`${hand}_total`]: ({ result }) => result.hands[hand]?.total ?? "",
  };
}

// Every value is plain ASCII of our own making, so no spreadsheet needs a byte-order mark.
const COLUMNS: Columns = {
  id: ({ result }) => result.id,
  shoe: ({ result }) => result.shoe,
  coup: ({ result }) => result.coup,
  time: ({ at }) => localTime(at),
  ...handColumns("player"),
  ...handColumns("banker"),
  winner: ({ result }) => result.winner ?? "",
  ...handColumns("right"),
  right_winner: ({ result }) => result.winners?.right ?? "",
  ...handColumns("left"),
  left_winner: ({ result }) => result.winners?.left ?? "",
};

export function define(command: Command): void {
  withListFlags(command)
    .addOption(
      new Option("--format <format>", "what to print (default: csv, or jsonl with --json)").choices([
        "csv",
        "jsonl",
      ]),
    )
    .addOption(delimiterOption())
    .action(action(exportLog));
  withExamples(
    command,
    ["Save every coup in a file that a spreadsheet can open.", "sabot export > coups.csv"],
    [
      "Save only shoe 1, with one JSON object on each line.",
      "sabot export --shoe 1 --format jsonl > shoe-1.jsonl",
    ],
  );
}

async function exportLog(flags: ExportFlags): Promise<number> {
  if (flags.json && flags.format === "csv")
    throw new InputError("--json and --format csv ask for different things. Give one.");
  const asJson = flags.json || flags.format === "jsonl";
  const csv = (rows: (string | number)[][]): string => formatCsv(rows, flags.delimiter, false);

  const journal = openLog(flags);
  if (!asJson) write(csv([Object.keys(COLUMNS)]));
  for await (const { results } of chosenResults(journal, flags)) {
    if (asJson) write(results.map(({ result }) => `${JSON.stringify(result)}\n`).join(""));
    else write(csv(results.map((row) => Object.values(COLUMNS).map((column) => column(row)))));
  }
  return 0;
}
