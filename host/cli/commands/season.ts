import type { Command } from "commander";
import { attach } from "../../app/attach.js";
import { CHIP } from "../../core/wagers/chips.js";
import { LONGEST_NAME } from "../../core/wagers/guests/names.js";
import { type Season, seasonOf } from "../../core/wagers/guests/season.js";
import { NO_NIGHT } from "../../core/wagers/night.js";
import { formatNet, plural } from "../../present/numbers.js";
import { printable } from "../../present/printable.js";
import { resolveDevices } from "../../storage/config/devices.js";
import { loadConfig } from "../../storage/config/load.js";
import type { Config } from "../../storage/config/resolve.js";
import { Failure } from "../../storage/errors.js";
import { readNights } from "../../storage/journal/seasons.js";
import { note, print, printJson } from "../../ui/terminal/stdout.js";
import { withExamples } from "../examples.js";
import { type LogFlags, openLog, withLogFlags } from "../log.js";
import { action, placesOf, wholeNumber } from "../options.js";

interface SeasonFlags extends LogFlags {
  readonly new?: boolean;
  readonly number?: number;
}

export function define(command: Command): void {
  withLogFlags(command)
    .option("--number <n>", "the number of the season (default: the latest)", wholeNumber(1))
    .option("--new", "start a new season (the old ones stay readable)")
    .action(action((flags: SeasonFlags) => (flags.new ? startNewSeason(flags) : showSeason(flags))));
  withExamples(
    command,
    ["Show who has won most, over the season's game nights that have ended.", "sabot season"],
    ["Start a new season.", "sabot season --new"],
  );
}

function showSeason(flags: SeasonFlags): number {
  const journal = openLog(flags);
  journal?.checkEnd();
  const nights = journal && readNights(journal);
  const season = seasonOf(nights?.earlier() ?? [], nights?.latest ?? NO_NIGHT, flags.number);
  if (season.number > season.seasons)
    throw new Failure(`There is no season ${season.number}: the last is ${season.seasons}.`);
  const when = season.seasons > 1 ? `in season ${season.number}` : "yet";
  if (season.nights.length === 0)
    note(`No game night has been finished ${when}. Start one on the dealer's page.`);
  else if (flags.json) printLines(season);
  else printTable(season);
  return 0;
}

async function startNewSeason(flags: SeasonFlags): Promise<number> {
  const config = loadConfig(flags);
  const devices = resolveDevices({ reader: { kind: flags.virtual ? "virtual" : "none" } });
  const ownConfig = (): Config => ({ ...config, ...devices });
  const table = await attach(placesOf(flags), ownConfig, () => {}, "season");
  const { message, season } = await table
    .request({ type: "night", action: { do: "new-season" } })
    .finally(table.close);
  if (message) throw new Failure(`${message}.`);
  if (flags.json) printJson({ type: "season", number: season });
  else print(`This is season ${season}. For an earlier one, run sabot season --number N.`);
  return 0;
}

function printLines(season: Season): void {
  for (const { name, place, nights, wins, net } of season.league)
    printJson({ type: "season-standing", name, place, nights, wins, net: net / CHIP });
}

function printTable(season: Season): void {
  const printRow = (place: string, name: string, ...figures: string[]): void => {
    const columns = figures.map((each) => each.padStart(11)).join("");
    print(`${place.padStart(3)}  ${name.padEnd(LONGEST_NAME)}${columns}`);
  };
  const title = season.seasons > 1 ? `Season ${season.number}` : "The season";
  print(`${title}, ${plural(season.nights.length, "night")}`);
  printRow("", "", "nights", "wins", "won");
  for (const { name, place, nights, wins, net } of season.league)
    printRow(String(place), printable(name), String(nights), String(wins), formatNet(net));
}
