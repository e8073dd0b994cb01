import { parse } from "csv-parse/sync";
import { stringify } from "csv-stringify/sync";
import { COMMANDS } from "../../core/dealing/moves.js";
import { DECK } from "../../core/rules/card.js";
import { deckOfLabel, MOST_DECK_NUMBER } from "../../core/rules/label.js";
import { plainText } from "../../core/rules/plain-text.js";
import type { RowProblem, TagRow } from "../../core/tags/import.js";
import { type Meaning, parseUid, type Tags } from "../../core/tags/tags.js";
import { printable } from "../../present/printable.js";
import { parseEntry, whyUnreadable } from "../card-lists/entries.js";

const HEADINGS = {
  uid: /^((tag|card|rfid|nfc) )?(uid|id)( hex)?$|^(tag|rfid|brikke|serial number)$/,
  card: /^(card|card name|face|kort)$/,
  deck: /^(deck|deck (no|number)|kortstokk|stokk)$/,
};
/** The digits in a UID of 4, 5, 7, 8 or 10 bytes. Decimal readers give 8 or 10. */
const UID_LENGTHS = [8, 10, 14, 16, 20];
const KEEP_AS_TEXT = "Format the column as text and enter it again, or enrol the card";

interface Line {
  readonly line: number;
  readonly cells: readonly string[];
}

type Columns = Record<keyof typeof HEADINGS, number>;

/** The rows of a tag file as spreadsheets and reader tools write it, and every row that cannot be trusted. */
export function parseTagFile(text: string): { rows: TagRow[]; problems: RowProblem[] } {
  const table = findTable(text.replace(/\r\n?/g, "\n"));
  if ("problem" in table) return { rows: [], problems: [table] };
  const { lines, columns } = table;
  const cell = ({ cells }: Line, name: keyof Columns): string => cells[columns[name]] ?? "";
  const tenDigits = lines.some((line) => /^\d{9,10}$/.test(cell(line, "uid")));

  const rows: TagRow[] = [];
  const problems: RowProblem[] = [];
  for (const each of lines) {
    const uid = readUid(cell(each, "uid"), tenDigits);
    const meaning = readMeaning(cell(each, "card"), cell(each, "deck"));
    if (typeof uid !== "string") problems.push({ line: each.line, ...uid });
    if ("problem" in meaning) problems.push({ line: each.line, ...meaning });
    else if (typeof uid === "string") rows.push({ line: each.line, uid, meaning });
  }
  if (lines.length === 0) problems.push({ line: 1, problem: "there are no tags under the heading" });
  return { rows, problems };
}

/** The rows under the first line that names the columns, whatever separates them. */
function findTable(text: string): { lines: Line[]; columns: Columns } | RowProblem {
  const all = text.split("\n");
  for (const [index, heading] of all.slice(0, 20).entries()) {
    for (const delimiter of [",", ";", "\t", "|"]) {
      const names = heading.split(delimiter).map((name) => plainText(name.replace(/[^\p{L}\d]+/gu, " ")));
      const find = (pattern: RegExp): number =>
        names.includes("uid") && pattern.test("uid")
          ? names.indexOf("uid")
          : names.findIndex((name) => pattern.test(name));
      const columns = { uid: find(HEADINGS.uid), card: find(HEADINGS.card), deck: find(HEADINGS.deck) };
      if (columns.uid < 0 || columns.card < 0) continue;
      const twice = names.find(
        (name, at) => at !== names.indexOf(name) && Object.values(columns).includes(names.indexOf(name)),
      );
      if (twice) return { line: index + 1, problem: `two columns are named ${twice}. Rename or remove one` };

      const body = splitRows(all.slice(index + 1).join("\n"), delimiter, index + 1);
      if ("problem" in body) return body;
      const isTag = ({ cells }: Line): boolean =>
        !cells[0]?.startsWith("#") &&
        Boolean(cells[columns.uid] || cells[columns.card]) &&
        plainText(cells[columns.uid] ?? "") !== names[columns.uid];
      return { lines: body.filter(isTag), columns };
    }
  }
  const problem = /\p{Cc}{2}/u.test(all[0]?.replaceAll("\t", "") ?? "")
    ? "this is not a text file. Save it as CSV"
    : "no line names the columns. Start the file with uid,card or uid,card,deck";
  return { line: 1, problem };
}

function splitRows(text: string, delimiter: string, skipped: number): Line[] | RowProblem {
  const lines: Line[] = [];
  try {
    parse(text.replace(/[^\S\t\n]/g, " ").replace(/[\u200b-\u200f\u2060\ufeff]/g, ""), {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      ltrim: true,
      on_record: (cells, context) => {
        // Spreadsheets keep a number as text with ="..." or a leading apostrophe.
        lines.push({
          line: skipped + context.lines,
          cells: cells.map((cell) => cell.replace(/^[\s='"“”‘’]+|[\s'"“”‘’\p{Cc}]+$/gu, "")),
        });
        return null;
      },
    });
    return lines;
  } catch {
    return {
      line: (lines.at(-1)?.line ?? skipped) + 1,
      problem: "a quote is opened and never closed. Close or remove it",
    };
  }
}

function readUid(text: string, tenDigits: boolean): string | { problem: string } {
  const refuse = (why: string): { problem: string } => ({ problem: `the UID "${printable(text)}" ${why}` });
  if (text === "") return { problem: "the UID is empty. Fill it in, or remove the row" };
  if (/^\d+([.,]\d+E[+-]?|E[+-])\d+$/i.test(text))
    return refuse(`was turned into scientific notation by a spreadsheet. ${KEEP_AS_TEXT}`);
  if (/^[1-9]\d{14}0+$/.test(text))
    return refuse(`was rounded to 15 digits by a spreadsheet. ${KEEP_AS_TEXT}`);

  // Only bare digits are a number to a spreadsheet. Other tools drop a zero before letters too.
  const short = /^[1-9]\d*$/.test(text)
    ? !UID_LENGTHS.includes(text.length) || (tenDigits && text.length === 8)
    : /^(0x)?[1-9A-F]([\dA-F]{2}){3,9}$/i.test(text) && /[A-F]/i.test(text);
  if (short) return refuse(`is too short, and has probably lost leading zeros. ${KEEP_AS_TEXT}`);
  return (
    parseUid(text) ?? refuse("is not 3 to 10 bytes of hex, or a decimal number. Write it as in 04A23B5C")
  );
}

function readMeaning(cardText: string, deckText: string): TagRow["meaning"] | { problem: string } {
  if (cardText === "") return { problem: "the card is empty. Fill it in, or remove the row" };
  const entry = parseEntry(cardText.replace(/ ?(card|kort)$/i, ""));
  if (!entry) return { problem: `cannot read the card "${printable(cardText)}": ${whyUnreadable(cardText)}` };
  if (entry.type === "command") return { command: entry.command };

  const labelled = entry.tag === undefined ? undefined : deckOfLabel(entry.tag);
  if (deckText === "") return { card: entry.card, deck: labelled };
  const deck = Number(/^(?:d|deck )?(\d+)(?:[.,]0+)?$/i.exec(deckText)?.[1]);
  if (!(deck >= 1 && deck <= MOST_DECK_NUMBER)) {
    return { problem: `the deck "${printable(deckText)}" is not a number from 1 to ${MOST_DECK_NUMBER}` };
  }
  if (deck !== (labelled ?? deck))
    return { problem: `${entry.tag} is in deck ${labelled}, but the deck column says ${deck}. Correct one` };
  return { card: entry.card, deck };
}

/** A row for each tag: decks in order, then commands. */
export function tagRows(tags: Tags): { uid: string; card: string; deck?: number }[] {
  const place = (meaning: Meaning): number =>
    "card" in meaning
      ? meaning.deck * DECK.length + DECK.indexOf(meaning.card)
      : 1e6 + COMMANDS.indexOf(meaning.command);
  return [...tags]
    .sort(([, one], [, other]) => place(one) - place(other))
    .map(([uid, meaning]) =>
      "card" in meaning
        ? { uid, card: meaning.card, deck: meaning.deck }
        : { uid, card: meaning.command.toUpperCase() },
    );
}

export function formatTagFile(tags: Tags): string {
  // A UID that a spreadsheet would take for a number gets a prefix, which keeps it text.
  const rows = tagRows(tags).map((row) => ({
    ...row,
    uid: /^\d+(E\d+)?$/.test(row.uid) ? `0x${row.uid}` : row.uid,
  }));
  return stringify(rows, { header: true, columns: ["uid", "card", "deck"], record_delimiter: "windows" });
}
