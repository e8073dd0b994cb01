import type { Command } from "commander";
import { CHIP } from "../../core/wagers/chips.js";
import { finishedNights, leagueTable, type Season } from "../../core/wagers/guests/season.js";
import { LONGEST_NAME } from "../../core/wagers/guests/seating.js";
import { formatNet, plural } from "../../present/numbers.js";
import { printable } from "../../present/printable.js";
import { Failure } from "../../storage/errors.js";
import { SeasonReader } from "../../storage/journal/seasons.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { type LogFlags, openLog, withLogFlags } from "../log.js";
import { action } from "../options.js";

export function define(command: Command): void {
  withLogFlags(command).action(action(season));
  withExamples(command, ["Show who has won most, over all the game nights that have ended.", "sabot season"]);
}

async function season(flags: LogFlags): Promise<number> {
  const journal = openLog(flags);
  const reader = new SeasonReader();
  if (journal) await reader.readOn(journal);
  if (finishedNights(reader.season).length === 0)
    note("No game night has been finished yet. Start one on the dealer's page.");
  else if (flags.json) printLines(reader.season);
  else printTable(reader.season);
  if (reader.isDamaged)
    throw new Failure(
      "A record of a game night cannot be read, so the league table may be wrong. Run sabot verify to find the record.",
    );
  return 0;
}

function printLines(season: Season): void {
  for (const { name, place, nights, wins, net } of leagueTable(season))
    printJson({ type: "season-standing", name, place, nights, wins, net: net / CHIP });
}

function printTable(season: Season): void {
  const printRow = (place: string, name: string, ...figures: string[]): void =>
    print(
      `${place.padStart(3)}  ${name.padEnd(LONGEST_NAME)}${figures.map((each) => each.padStart(11)).join("")}`,
    );
  print(`The season, ${plural(finishedNights(season).length, "night")}`);
  printRow("", "", "nights", "wins", "won");
  for (const { name, place, nights, wins, net } of leagueTable(season))
    printRow(String(place), printable(name), String(nights), String(wins), formatNet(net));
}
