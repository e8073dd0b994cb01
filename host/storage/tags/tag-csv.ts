import { parse } from "csv-parse/sync";
import { plainText } from "../../core/rules/plain-text.js";
import type { RowProblem } from "../../core/tags/import.js";
import { patternOf, spaceOutLostMarks } from "../../present/i18n/languages.js";

const headingsOf = (column: "tag" | "card" | "rank" | "suit" | "deck"): string =>
  patternOf(({ typed }) => typed.headings[column]);

/** The headings that each column may have. */
const HEADINGS = {
  uid: new RegExp(
    `^(((tag|card|rfid|nfc) )?u?id( hex| dec| decimal)?|rfid|serial number|${headingsOf("tag")})$`,
  ),
  card: new RegExp(`^${headingsOf("card")}$`),
  rank: new RegExp(`^${headingsOf("rank")}$`),
  suit: new RegExp(`^${headingsOf("suit")}$`),
  deck: new RegExp(`^${headingsOf("deck")}$`),
};
type Column = keyof typeof HEADINGS;
const COLUMNS = Object.keys(HEADINGS) as Column[];
const DELIMITERS = [",", ";", "\t", "|"];
const MOST_TITLE_LINES = 20;
/** Columns past these are ignored, since csv-parse spends time on each in every row. */
const MOST_COLUMNS = 100;
const MOST_ROWS = 10_000;
const EMPTY_ROW = /^[\s,;|]*$/;
/** A cell such as #N/A or #REF!, which a formula that failed has left. It begins as a comment does. */
const FAILED_FORMULA = /^#([A-Z]\/[A-Z]|[A-Z/0]{3,}[!?])(?=$|[,;\t|])/;

export type CsvRow = { readonly line: number } & { readonly [column in Column]?: string };

interface Heading {
  readonly line: number;
  readonly delimiter: string;
  readonly names: readonly string[];
  /** What each name means. False is a column that Sabot does not use. */
  readonly columns: (Column | false)[];
}

/** The rows under the first line that names the columns. */
export function parseTagCsv(text: string): CsvRow[] | RowProblem {
  const lines = spaceOutLostMarks(text)
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/[^\S\t\r\n]/g, " ")
    .split(/\r\n|\r|\n/);
  const heading = findHeading(lines);
  if (!heading) {
    const problem = /[^\P{Cc}\t]/u.test(lines[0] ?? "")
      ? "this is not a text file. Save it as CSV"
      : "no line names the columns. Start the file with uid,card or uid,card,deck or uid,rank,suit";
    return { line: 1, problem };
  }
  const { line, names, columns } = heading;
  const doubled = names.find((name, index) => columns[index] && names.lastIndexOf(name) > index);
  if (doubled) return { line, problem: `two columns are named ${doubled}. Rename or remove one` };

  // With an apostrophe before it, such a cell is read as text.
  const body = lines
    .slice(line)
    .map((row) => (EMPTY_ROW.test(row) ? "" : row.replace(FAILED_FORMULA, "'$&")));
  if (body.filter((row) => row !== "" && !row.startsWith("#")).length > MOST_ROWS)
    return {
      line,
      problem: `the file is over the limit of ${MOST_ROWS} tags. Check that it is the right one`,
    };
  return parseRows(body.join("\n"), heading);
}

function findHeading(lines: readonly string[]): Heading | undefined {
  for (const [index, text] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    for (const delimiter of DELIMITERS) {
      const names = text.split(delimiter, MOST_COLUMNS).map(plainHeading);
      const places = COLUMNS.map((column) => findColumn(names, column));
      const columns = names.map((_, place) => COLUMNS[places.indexOf(place)] ?? false);
      if (columns.includes("uid") && (columns.includes("card") || columns.includes("rank")))
        return { line: index + 1, delimiter, names, columns };
    }
  }
  return undefined;
}

function plainHeading(cell: string): string {
  return plainText(cell.replace(/[^\p{L}\d\ufffd]+/gu, " "));
}

/** A column's own name wins. A plain "id" is the last choice, since it is often the row's number. */
function findColumn(names: readonly string[], column: Column): number {
  if (names.includes(column)) return names.indexOf(column);
  const place = names.findIndex((name) => name !== "id" && HEADINGS[column].test(name));
  return place < 0 && column === "uid" ? names.indexOf("id") : place;
}

function parseRows(body: string, heading: Heading): CsvRow[] | RowProblem {
  const rows: CsvRow[] = [];
  try {
    parse<Omit<CsvRow, "line">>(body, {
      delimiter: heading.delimiter,
      columns: heading.columns,
      comment: "#",
      comment_no_infix: true,
      skip_empty_lines: true,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      cast: unwrapCell,
      on_record: (cells, { lines }) => void rows.push({ ...cells, line: heading.line + lines }),
    });
  } catch {
    const line = (rows.at(-1)?.line ?? heading.line) + 1;
    return { line, problem: "a quote is opened and never closed. Close or remove it" };
  }
  return rows.filter(describesTag);
}

/** Spreadsheets keep a number as text with ="..." or a leading apostrophe. */
function unwrapCell(cell: string): string {
  return /^[\s='"“”‘’]*(.*[^\s'"“”‘’\p{Cc}])?/su.exec(cell)?.[1] ?? "";
}

/** False for an empty row, a comment in quotes, and the heading again where two files were joined. */
function describesTag({ uid = "", card, rank }: CsvRow): boolean {
  const text = uid || card || rank || "";
  const isComment = text.startsWith("#") && !FAILED_FORMULA.test(text);
  return text !== "" && !isComment && !HEADINGS.uid.test(plainHeading(uid));
}
