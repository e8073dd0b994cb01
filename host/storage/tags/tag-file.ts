import { stringify } from "csv-stringify/sync";
import { COMMANDS } from "../../core/dealing/moves.js";
import { DECK } from "../../core/rules/card.js";
import { deckOfLabel, MOST_DECK_NUMBER } from "../../core/rules/label.js";
import type { RowProblem, TagRow } from "../../core/tags/import.js";
import { type Meaning, parseUid, type Tags } from "../../core/tags/tags.js";
import { patternOf } from "../../present/i18n/languages.js";
import { printable } from "../../present/printable.js";
import { parseEntry, whyUnreadable } from "../card-lists/entries.js";
import { parseTagCsv } from "./tag-csv.js";

/** The digits in a UID of 4, 5, 7, 8 or 10 bytes. Decimal readers give 8 or 10. */
const UID_LENGTHS = [8, 10, 14, 16, 20];
const KEEP_AS_TEXT = "Format the column as text and enter it again, or enrol the card";

/** The rows of a tag file as spreadsheets and reader tools write it, and every row that cannot be trusted. */
export function parseTagFile(text: string): { rows: TagRow[]; problems: RowProblem[] } {
  const table = parseTagCsv(text);
  if ("problem" in table) return { rows: [], problems: [table] };
  const tenDigits = table.some(({ uid = "" }) => /^\d{9,10}$/.test(uid));

  const rows: TagRow[] = [];
  const problems: RowProblem[] = [];
  for (const { line, ...cells } of table) {
    const uid = readUid(cells.uid ?? "", tenDigits);
    const meaning = readMeaning(cells.card ?? "", cells.deck ?? "");
    if (typeof uid !== "string") problems.push({ line, ...uid });
    if ("problem" in meaning) problems.push({ line, ...meaning });
    else if (typeof uid === "string") rows.push({ line, uid, meaning });
  }
  if (table.length === 0) problems.push({ line: 1, problem: "there are no tags under the heading" });
  return { rows, problems };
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

/** The last word of "cut card". */
const WORD_CARD = new RegExp(` ?${patternOf(({ typed }) => typed.card)}$`, "i");

function readMeaning(cardText: string, deckText: string): TagRow["meaning"] | { problem: string } {
  if (cardText === "") return { problem: "the card is empty. Fill it in, or remove the row" };
  const entry = parseEntry(cardText.replace(WORD_CARD, ""));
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
