import { existsSync } from "node:fs";
import type { Command } from "commander";
import type { Dispute } from "../core/dealing/schema.js";
import { localDate } from "../storage/clock.js";
import { loadConfig } from "../storage/config/load.js";
import { Failure, InputError } from "../storage/errors.js";
import { hasJournal, journalPath } from "../storage/journal/files.js";
import {
  JournalReader,
  type StoredShoe,
  standingResults,
  type TimedResult,
} from "../storage/journal/reader.js";
import { lossesIn } from "../storage/mending/check.js";
import { progressBar } from "../ui/terminal/progress.js";
import { flushed, note } from "../ui/terminal/stdout.js";
import { parseDate } from "./dates.js";
import { type CommonFlags, dataFolder, wholeNumber } from "./options.js";

export interface LogFlags extends CommonFlags {
  readonly virtual?: boolean;
  readonly shoe?: number;
  readonly date?: string;
  readonly from?: string;
  readonly to?: string;
}

export type TimedDispute = { readonly dispute: Dispute; readonly at: number };

export function withLogFlags(command: Command): Command {
  return command.option("--virtual", "use what was played at the virtual table, which has its own journal");
}

export function withListFlags(command: Command): Command {
  return withLogFlags(command)
    .option("--shoe <n>", "only the shoe with this number", wholeNumber(1))
    .option("--date <day>", "only this day: YYYY-MM-DD, today or yesterday", parseDate)
    .option("--from <day>", "only this day and later days", parseDate)
    .option("--to <day>", "only this day and earlier days", parseDate);
}

/** The journal that the flags name, or a note on why there is none. */
export function findLog(flags: LogFlags): string | undefined {
  loadConfig(flags);
  if (flags.from && flags.to && flags.from > flags.to)
    throw new InputError("--from is later than --to. Swap them.");
  const folder = dataFolder(flags);
  const path = journalPath(folder, flags.virtual ?? false);
  if (hasJournal(path)) return path;
  const hint = existsSync(journalPath(folder, true))
    ? " The virtual table has its own journal: add --virtual to see it."
    : "";
  note(`There is no journal at ${path} yet.${hint}`);
  return undefined;
}

export function openLog(flags: LogFlags): JournalReader | undefined {
  const path = findLog(flags);
  return path === undefined ? undefined : new JournalReader(path);
}

/** The standing results and the disputes that the flags ask for, a shoe at a time and no faster than they are printed. */
export async function* chosenResults(
  journal: JournalReader | undefined,
  flags: LogFlags,
): AsyncGenerator<{ shoe: StoredShoe; results: TimedResult[]; disputes: TimedDispute[] }> {
  const chosen = ({ at }: { at: number }): boolean => {
    const { date, from, to } = flags;
    const day = date || from || to ? localDate(at) : "";
    return day === (date ?? day) && day >= (from ?? day) && day <= (to ?? day);
  };
  let unreadable = "";
  const progress = progressBar(journal?.lastShoe() ?? 0);
  for (const shoe of journal?.shoes(flags.shoe ?? 0, flags.shoe) ?? []) {
    unreadable ||= shoe.damage ?? "";
    for (const loss of lossesIn(shoe)) note(loss);
    const results = standingResults(shoe).filter(chosen);
    const disputes = disputesIn(shoe).filter(chosen);
    if (results.length > 0 || disputes.length > 0) yield { shoe, results, disputes };
    await flushed();
    progress(shoe.number);
  }
  if (unreadable)
    throw new Failure(
      `The journal is damaged: ${unreadable}. Every result that can be read is listed. Run sabot verify.`,
    );
  journal?.checkEnd();
}

function disputesIn({ entries, times }: StoredShoe): TimedDispute[] {
  return entries.flatMap((entry, index) =>
    entry.type === "move" && entry.move.type === "dispute"
      ? [{ dispute: entry.move, at: times[index] ?? 0 }]
      : [],
  );
}
