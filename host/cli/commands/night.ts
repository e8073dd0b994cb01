import { type Command, Option } from "commander";
import { CHIP } from "../../core/wagers/chips.js";
import { LONGEST_NAME } from "../../core/wagers/guests/names.js";
import { asKnownToday } from "../../core/wagers/guests/season.js";
import { applyFact } from "../../core/wagers/ledger.js";
import { isRunning, NO_NIGHT, seatOf, standings, unranked } from "../../core/wagers/night.js";
import type { Fact, Night, Stack } from "../../core/wagers/schema.js";
import { formatCsv, standingsCsv } from "../../present/csv.js";
import { formatChips, formatNet, plural } from "../../present/numbers.js";
import { printable } from "../../present/printable.js";
import { Failure, InputError } from "../../storage/errors.js";
import { factsFrom } from "../../storage/journal/nights.js";
import type { JournalReader } from "../../storage/journal/reader.js";
import { firstSeqOfNight, readNights, readPastNight } from "../../storage/journal/seasons.js";
import { flushed, print, printJson, write } from "../../ui/terminal/stdout.js";
import { localTime } from "../dates.js";
import { withExamples } from "../examples.js";
import { type LogFlags, openLog, withLogFlags } from "../log.js";
import { action, delimiterOption, wholeNumber } from "../options.js";

interface NightFlags extends LogFlags {
  readonly number?: number;
  readonly format?: "csv" | "ledger";
  readonly delimiter: string;
}

export function define(command: Command): void {
  const formats = "print CSV: csv gives the standings, and ledger gives every movement of chips";
  withLogFlags(command)
    .option("--number <n>", "the number of the night (default: the latest)", wholeNumber(1))
    .addOption(new Option("--format <format>", formats).choices(["csv", "ledger"]))
    .addOption(delimiterOption())
    .action(action(showNight));
  withExamples(
    command,
    ["Show the standings of the latest game night.", "sabot night"],
    [
      "Save the standings of the first night for a spreadsheet.",
      "sabot night --number 1 --format csv > night-1.csv",
    ],
  );
}

async function showNight(flags: NightFlags): Promise<number> {
  if (flags.json && flags.format)
    throw new InputError("--json and --format ask for different things. Give one.");
  const journal = openLog(flags);
  journal?.checkEnd();
  const nights = journal && readNights(journal);
  const latest = nights?.latest.number ?? 0;
  const wanted = flags.number ?? latest;
  if (!journal || !nights || wanted < 1 || wanted > latest)
    throw new Failure(
      `There is no ${latest ? `night ${wanted}: the last is ${latest}` : "game night yet. Start one on the dealer's page"}.`,
    );

  if (flags.format === "ledger") await writeLedger(journal, wanted, flags.delimiter);
  else if (wanted === latest) showStandings(nights.latest, flags);
  else {
    const summary = nights.earlier().find(({ number }) => number === wanted);
    if (!summary) throw new Failure(`Night ${wanted} is lost. Run sabot verify for the details.`);
    showStandings(asKnownToday(readPastNight(journal, summary), summary, nights.latest), flags);
  }
  return 0;
}

/** What a balance is counted in: points, or hundredths of a chip. */
function unitOf({ scoring }: Night): number {
  return scoring === "points" ? 1 : CHIP;
}

function showStandings(night: Night, flags: NightFlags): void {
  if (flags.format === "csv") write(standingsCsv(night, flags.delimiter));
  else if (flags.json) printLines(night);
  else printTable(night);
}

function printLines(night: Night): void {
  const unit = unitOf(night);
  for (const { place, name, balance, bought, net } of standings(night)) {
    const amounts = { balance: balance / unit, bought: bought / unit, net: net / unit };
    printJson({ type: "standing", night: night.number, scoring: night.scoring, place, name, ...amounts });
  }
}

function printTable(night: Night): void {
  print(`Night ${night.number}, ${plural(night.coups, "coup")}${isRunning(night) ? " so far" : ""}`);
  for (const { place, name, balance, net } of standings(night)) {
    const chips = `${formatNet(net).padStart(10)}  (has ${formatChips(balance)})`;
    const score = night.scoring === "points" ? plural(balance, "point") : chips;
    print(`${String(place).padStart(3)}  ${printable(name).padEnd(LONGEST_NAME)}  ${score}`);
  }
  const idle = unranked(night).join(", ");
  if (idle) print(`Not ranked, with no bet or count: ${printable(idle)}`);
}

async function writeLedger(journal: JournalReader, number: number, delimiter: string): Promise<void> {
  write(formatCsv([["time", "shoe", "coup", "name", "entry", "on", "stake", "net"]], delimiter, true));
  let before = NO_NIGHT;
  for (const { fact, at } of factsFrom(journal, firstSeqOfNight(journal, number))) {
    if (fact.kind === "checkpoint" && fact.night.number > number) break;
    const rows = movements(before, fact).map((row) => [localTime(at), ...row]);
    write(formatCsv(rows, delimiter, false));
    before = applyFact(before, fact);
    if (process.stdout.writableNeedDrain) await flushed();
  }
}

function movements(before: Night, fact: Fact): (string | number)[][] {
  const name = (seat: number): string => seatOf(before, seat)?.name ?? "";
  if (fact.kind === "bought") return [["", "", name(fact.seat), "buy-in", "", "", fact.amount / CHIP]];
  if (fact.kind === "counted") {
    const netOf = ({ seat, amount }: Stack): number => amount - (seatOf(before, seat)?.balance ?? 0);
    return fact.stacks.map((stack) => ["", "", name(stack.seat), "counted", "", "", netOf(stack) / CHIP]);
  }
  if (fact.kind !== "settled" && fact.kind !== "reversed") return [];
  const { shoe, coup, payments } = fact.settlement;
  const unit = unitOf(before) * (fact.kind === "settled" ? 1 : -1);
  return payments.map(({ seat, on, stake, net }) => [
    shoe,
    coup,
    name(seat),
    fact.kind,
    on,
    stake / CHIP,
    net / unit,
  ]);
}
