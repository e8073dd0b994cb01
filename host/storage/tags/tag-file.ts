import { COMMANDS } from "../../core/dealing/commands.js";
import { DECK } from "../../core/rules/card.js";
import { deckOfLabel, MOST_DECK_NUMBER } from "../../core/rules/label.js";
import { plainText } from "../../core/rules/plain-text.js";
import { findCodes, LONGEST_CODE, parseUid } from "../../core/tags/codes.js";
import type { RowProblem } from "../../core/tags/import.js";
import type { TagRow } from "../../core/tags/requests.js";
import type { Deck, Meaning, Tags } from "../../core/tags/tags.js";
import { formatCsv } from "../../present/csv.js";
import { patternOf } from "../../present/i18n/languages.js";
import { printable } from "../../present/printable.js";
import { parseEntry, whyUnreadable } from "../card-lists/entries.js";
import { type CsvRow, parseTagCsv } from "./tag-csv.js";

type Problem = { readonly problem: string };

/** No card, deck or code is as long. Longer cells are refused before any pattern is tried on them. */
const LONGEST_CELL = 2 * LONGEST_CODE;
const KEEP_AS_TEXT = "Format the column as text and enter it again, or enrol the card";
/** A spreadsheet keeps 15 digits of a number, and turns the rest into zeros. */
const MAYBE_ROUNDED = /^[1-9]\d{14}0+$/;
const SCIENTIFIC = /^\d+([.,]\d+E[+-]?|E[+-])\d+$/i;
/** The last word of "cut card". */
const WORD_CARD = new RegExp(` ?${patternOf(({ typed }) => typed.card)}$`, "i");
const ANY_DECK = new RegExp(`^${patternOf(({ typed }) => typed.anyDeck)}$`);

/** The rows of a tag file as spreadsheets and reader tools write it, and every row that cannot be trusted. */
export function parseTagFile(text: string): { rows: TagRow[]; problems: RowProblem[] } {
  const table = parseTagCsv(text);
  if ("problem" in table) return { rows: [], problems: [table] };
  // One long number in ten ends in a zero by chance. A spreadsheet would have rounded them all.
  const keepsAllDigits = table.some(({ uid = "" }) => /^[1-9]\d{15,}$/.test(uid) && !MAYBE_ROUNDED.test(uid));

  // Among numbers of other lengths, one of three digits has probably lost its leading zeros.
  const numbers = table.flatMap(({ uid = "" }) => /^(\d+)([.,]00?)?$/.exec(uid)?.[1] ?? []);
  const hasShortCodes = numbers.length > 1 && numbers.every(({ length }) => length === 3);
  const rows: TagRow[] = [];
  const problems: RowProblem[] = [];
  for (const row of table) {
    const { line, ...cells } = row;
    if (Object.values(cells).some((cell) => cell.length > LONGEST_CELL)) {
      problems.push({ line, problem: `a cell has over ${LONGEST_CELL} characters. Shorten it` });
      continue;
    }
    const uid = readUid(row.uid ?? "", keepsAllDigits, hasShortCodes);
    const meaning = readMeaning(row);
    if (typeof uid !== "string") problems.push({ line, ...uid });
    else if (namesAnotherCard(uid, meaning))
      problems.push({
        line,
        problem: `a reader's "${uid}" is always the card of that name. Give this card another code`,
      });
    if ("problem" in meaning) problems.push({ line, ...meaning });
    else if (typeof uid === "string") rows.push({ line, uid, meaning });
  }
  if (table.length === 0)
    problems.push({ line: 1, problem: "there are no tags under the heading. Add one line for each tag" });
  return { rows, problems };
}

function readUid(cell: string, keepsAllDigits: boolean, hasShortCodes: boolean): string | Problem {
  // A program that took the number for a decimal has added ".0".
  const text = cell.replace(/^(\d+)[.,]00?$/, "$1");
  const refuse = (why: string): Problem => ({ problem: `the UID "${printable(cell)}" ${why}` });
  if (text === "") return { problem: "the UID is empty. Fill it in, or remove the row" };
  if (SCIENTIFIC.test(text))
    return refuse(`was turned into scientific notation by a spreadsheet. ${KEEP_AS_TEXT}`);
  if (MAYBE_ROUNDED.test(text) && !keepsAllDigits)
    return refuse(
      `seems to have been rounded to 15 digits by a spreadsheet. ${KEEP_AS_TEXT}. If it is right, put 0x before it`,
    );
  if (/^\d{1,3}$/.test(text) && !hasShortCodes)
    return refuse(`is too short, and has probably lost leading zeros. ${KEEP_AS_TEXT}`);

  // The cell may be a line that was copied from the reader, with its words.
  const [code = "", ...others] = findCodes(text);
  const uid = others.length === 0 && !/^#|^n\/a$/i.test(text) ? parseUid(code) : undefined;
  return uid ?? refuse("is not one code of 3 to 64 letters and digits. Write it as in 04A23B5C");
}

/** Such as the code 10C for the king of spades. */
function namesAnotherCard(uid: string, meaning: TagRow["meaning"] | Problem): boolean {
  const named = parseEntry(uid);
  return named?.type === "card" && !("card" in meaning && meaning.card === named.card);
}

/** Rank and suit come first, since a column named "card" beside them often only numbers the cards. */
function cardTextOf({ card = "", rank = "", suit = "" }: CsvRow): string {
  if (rank && suit) return `${rank} of ${suit}`;
  if (card && suit && !parseEntry(card)) return `${card} of ${suit}`;
  return card || rank || suit;
}

function readMeaning(row: CsvRow): TagRow["meaning"] | Problem {
  const text = cardTextOf(row);
  if (text === "") return { problem: "the card is empty. Fill it in, or remove the row" };
  const entry = parseEntry(text.replace(WORD_CARD, ""));
  if (!entry) return { problem: `cannot read the card "${printable(text)}": ${whyUnreadable(text)}` };
  if (entry.type === "command") return { command: entry.command };
  const named = parseEntry(row.card ?? "");
  if (named?.type === "card" && named.card !== entry.card)
    return { problem: `the card is ${named.card}, but its rank and suit say ${entry.card}. Correct one` };

  const label = named?.type === "card" ? named.tag : undefined;
  const labelled = label === undefined ? undefined : deckOfLabel(label);
  if (!row.deck) return { card: entry.card, deck: labelled };
  const deck = parseDeck(row.deck);
  if (!deck)
    return {
      problem: `the deck "${printable(row.deck)}" is not a number from 1 to ${MOST_DECK_NUMBER}, or any`,
    };
  if (deck !== (labelled ?? deck))
    return { problem: `${label} is in deck ${labelled}, but the deck column says ${deck}. Correct one` };
  return { card: entry.card, deck };
}

function parseDeck(text: string): Deck | undefined {
  const plain = plainText(text);
  if (ANY_DECK.test(plain)) return "any";
  const deck = Number(/^(?:d|deck )?(\d+)(?:[.,]0+)?$/.exec(plain)?.[1]);
  return deck >= 1 && deck <= MOST_DECK_NUMBER ? deck : undefined;
}

/** A row for each tag: decks in order, then commands. */
export function tagRows(tags: Tags): { uid: string; card: string; deck?: Deck }[] {
  const place = (meaning: Meaning): number => {
    if ("command" in meaning) return 1e6 + COMMANDS.indexOf(meaning.command);
    return (meaning.deck === "any" ? 0 : meaning.deck) * DECK.length + DECK.indexOf(meaning.card);
  };
  return [...tags]
    .sort(([, one], [, other]) => place(one) - place(other))
    .map(([uid, meaning]) =>
      "card" in meaning
        ? { uid, card: meaning.card, deck: meaning.deck }
        : { uid, card: meaning.command.toUpperCase() },
    );
}

export function formatTagFile(tags: Tags): string {
  // A UID that a spreadsheet would take for a number gets a prefix, which keeps it text. A short code is safe.
  const asText = (uid: string): string => (/^(?![1-9]\d{3,4}$)\d+(E\d+)?$/.test(uid) ? `0x${uid}` : uid);
  const rows = tagRows(tags).map(({ uid, card, deck = "" }) => [asText(uid), card, deck]);
  return formatCsv([["uid", "card", "deck"], ...rows], ",", false);
}
