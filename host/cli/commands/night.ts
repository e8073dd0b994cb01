import { type Command, Option } from "commander";
import { CHIP } from "../../core/wagers/chips.js";
import { LONGEST_NAME } from "../../core/wagers/guests/names.js";
import { asKnownToday } from "../../core/wagers/guests/season.js";
import { applyFact } from "../../core/wagers/ledger.js";
import { isRunning, NO_NIGHT, seatOf, standings } from "../../core/wagers/night.js";
import type { Fact, Night, Stack } from "../../core/wagers/schema.js";
import { formatCsv, standingsCsv } from "../../present/csv.js";
import { formatChips, formatNet, plural } from "../../present/numbers.js";
import { printable } from "../../present/printable.js";
import { Failure, InputError } from "../../storage/errors.js";
import { factsFrom } from "../../storage/journal/nights.js";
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
  withLogFlags(command)
    .option("--number <n>", "the number of the night (default: the latest)", wholeNumber(1))
    .addOption(
      new Option(
        "--format <format>",
        "print CSV: csv gives the standings, and ledger gives every movement of chips",
      ).choices(["csv", "ledger"]),
    )
    .addOption(delimiterOption())
    .action(action(night));
  withExamples(
    command,
    ["Show the standings of the latest game night.", "sabot night"],
    [
      "Save the standings of the first night for a spreadsheet.",
      "sabot night --number 1 --format csv > night-1.csv",
    ],
  );
}

async function night(flags: NightFlags): Promise<number> {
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

  const csv = (rows: (string | number)[][], first = false): void =>
    write(formatCsv(rows, flags.delimiter, first));
  if (flags.format === "ledger") {
    csv([["time", "shoe", "coup", "name", "entry", "on", "stake", "net"]], true);
    let before = NO_NIGHT;
    for (const { fact, at } of factsFrom(journal, firstSeqOfNight(journal, wanted))) {
      if (fact.kind === "checkpoint" && fact.night.number > wanted) break;
      csv(movements(before, fact).map((row) => [localTime(at), ...row]));
      before = applyFact(before, fact);
      if (process.stdout.writableNeedDrain) await flushed();
    }
    return 0;
  }

  const summary = wanted < latest ? nights.earlier().find(({ number }) => number === wanted) : undefined;
  if (wanted < latest && !summary)
    throw new Failure(`Night ${wanted} is lost. Run sabot verify for the details.`);
  const found = summary
    ? asKnownToday(readPastNight(journal, summary), summary, nights.latest)
    : nights.latest;
  const unit = found.scoring === "points" ? 1 : CHIP;
  const rows = standings(found).map(({ place, name, balance, bought, net }) => ({
    place,
    name,
    balance: balance / unit,
    bought: bought / unit,
    net: net / unit,
  }));
  if (flags.json)
    for (const row of rows) printJson({ type: "standing", night: wanted, scoring: found.scoring, ...row });
  else if (flags.format === "csv") write(standingsCsv(found, flags.delimiter));
  else if (!flags.format) {
    print(`Night ${wanted}, ${plural(found.coups, "coup")}${isRunning(found) ? " so far" : ""}`);
    for (const { place, name, balance, net } of standings(found)) {
      const score =
        unit === 1
          ? plural(balance, "point")
          : `${formatNet(net).padStart(10)}  (has ${formatChips(balance)})`;
      print(`${String(place).padStart(3)}  ${printable(name).padEnd(LONGEST_NAME)}  ${score}`);
    }
  }
  return 0;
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
  const unit = (before.scoring === "points" ? 1 : CHIP) * (fact.kind === "settled" ? 1 : -1);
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
