import { stringify } from "csv-stringify/sync";
import type { Overview } from "../core/room/class.js";
import { CHIP } from "../core/wagers/chips.js";
import { standings } from "../core/wagers/night.js";
import type { Night } from "../core/wagers/schema.js";
import { type Language, PHRASES, type Phrases } from "./i18n/languages.js";
import { formatDecimal } from "./numbers.js";
import { sayCase } from "./school/case-names.js";

/** Without the byte-order mark, Excel garbles names. A name such as `=A1` is escaped, and stays text. */
export function formatCsv(
  rows: readonly (readonly (string | number)[])[],
  delimiter = ",",
  isStartOfFile = true,
): string {
  const cast = {
    number: (value: number) => ({
      value: delimiter === ";" ? String(value).replace(".", ",") : String(value),
      escape_formulas: false,
    }),
  };
  return stringify([...rows], {
    bom: isStartOfFile,
    delimiter,
    record_delimiter: "windows",
    escape_formulas: true,
    cast,
  });
}

/** Where the decimal mark is a comma, spreadsheets expect semicolons between the cells. */
export function csvDelimiter(language: Language): string {
  return formatDecimal(0, language).includes(",") ? ";" : ",";
}

export function standingsCsv(night: Night, delimiter?: string, { csv }: Phrases = PHRASES.en): string {
  const rows = standings(night).map(({ place, name, bought, balance, net }) =>
    night.scoring === "points"
      ? [place, name, balance]
      : [place, name, bought / CHIP, balance / CHIP, net / CHIP],
  );
  return formatCsv([night.scoring === "points" ? csv.points : csv.standings, ...rows], delimiter);
}

export function classCsv(
  overviews: readonly Overview[],
  delimiter?: string,
  { csv, language }: Phrases = PHRASES.en,
): string {
  const verdict = (word: Overview["exam"]): string => (word ? csv.verdicts[word] : "");
  const rows = overviews.map((row) => [
    row.name,
    row.decisions,
    // With no answers there is no figure, and 0 would read as a mark.
    ...[row.accuracy, row.seconds].map((figure) => (row.decisions > 0 ? figure : "")),
    row.hints,
    row.weakest.map((each) => sayCase(each, language)).join("; "),
    verdict(row.exam),
    row.units.length,
    verdict(row.audition),
    row.exam ? csv.examKinds[row.isPracticeExam ? "practice" : "set"] : "",
    row.attempts,
    row.homeDecisions,
    row.homeUnits.length,
  ]);
  return formatCsv([csv.class, ...rows], delimiter);
}
