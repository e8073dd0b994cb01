import { isRank, isSuit, parseLoneRank } from "../../present/cards/card-names.js";
import {
  BEFORE_LOST_LETTER,
  LOST_LETTER,
  patternOf,
  spaceOutLostMarks,
} from "../../present/i18n/languages.js";
import { streamSavedText } from "../files/saved-text.js";
import { isCountWord, parseEntry, parseReaderWord, type ReaderWord, whyUnreadable } from "./entries.js";

export type ListEntry =
  | { readonly line: number; readonly reading: ReaderWord }
  | { readonly line: number; readonly text: string; readonly problem: string };

const LONGEST_WORD = 64;
const LINE_END = /[\n\r\v\f\u0085\u2028\u2029]/;
const CELL_END = /[,;\t"'“”„‘’«»]/;
// With the zero-width spaces, a stray byte-order mark, and the end-of-file mark of old DOS tools.
// biome-ignore lint/suspicious/noControlCharactersInRegex: that mark is a control character
const SPACE = /[\s\u180e\u200b-\u200f\u2060\x1a]/;
/** A first line that only names its one column, or that tells a spreadsheet the separator. */
const HEADING = new RegExp(`^(${patternOf(({ typed }) => typed.card)}s?|sep=)$`, "i");
/** How much of a pipe is dealt before timers, devices and the journal get a turn. */
const BATCH_CHARACTERS = 512;

/** Splits a card list into entries as its text arrives, in bounded memory however long its lines are. */
class CardListReader {
  #entries: ListEntry[] = [];
  #line = 1;
  #afterReturn = false;
  #inComment = false;
  #started = false;
  #word = "";
  /** The words so far of a name such as "queen of hearts". */
  #name: string[] = [];

  push(text: string): ListEntry[] {
    for (const character of text) {
      if (character !== "\n" || !this.#afterReturn) this.#addCharacter(character);
      this.#afterReturn = character === "\r";
    }
    return this.#entries.splice(0);
  }

  #addCharacter(character: string): void {
    if (character === LOST_LETTER && !BEFORE_LOST_LETTER.test(this.#word)) this.#endWord();
    if (LINE_END.test(character)) {
      this.#endCell();
      this.#inComment = false;
      this.#line++;
    } else if (this.#inComment) {
      return;
    } else if (character === "#" || CELL_END.test(character)) {
      this.#endCell();
      this.#inComment = character === "#";
    } else if (SPACE.test(character)) {
      this.#endWord();
    } else if (this.#word.length <= LONGEST_WORD) {
      this.#word += character;
      // Refused at once, since a stream that is not text may never end the word.
      if (this.#word.length > LONGEST_WORD) this.#refuse(this.#word);
    }
  }

  #endCell(): void {
    this.#endWord();
    this.#endName();
  }

  #endWord(): void {
    const isRefused = this.#word.length > LONGEST_WORD;
    const word = spaceOutLostMarks(this.#word).trim();
    this.#word = "";
    if (word === "" || isRefused) return;
    const isHeading = !this.#started && HEADING.test(word);
    if (isHeading) return;
    this.#started = true;

    if (this.#name.length === 1 && /^(of|i)$/i.test(word)) {
      this.#name.push(word);
      return;
    }
    const named = this.#name.length > 0 && parseEntry([...this.#name, word].join(" "));
    if (named) this.#name = [];
    else this.#endName();

    const reading = named || parseReaderWord(word);
    if (reading) this.#entries.push({ line: this.#line, reading });
    else if (isRank(word) || isSuit(word) || isCountWord(word)) this.#name = [word];
    else this.#refuse(word);
  }

  #endName(): void {
    if (this.#name.length > 0) this.#refuse(this.#name.splice(0).join(" "));
  }

  #refuse(text: string): void {
    const problem = /\p{Cc}/u.test(text)
      ? "this is not a text file. Save the list as CSV or plain text"
      : whyUnreadable(text);
    this.#entries.push({ line: this.#line, text, problem });
  }
}

/** The entries of a list that is already text, such as a typed line. */
export function parseCardList(text: string): ListEntry[] {
  return new CardListReader().push(`${text}\n`);
}

/** The entries of a file or a pipe, in small batches as its bytes arrive. */
export async function* streamCardList(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<ListEntry[]> {
  const reader = new CardListReader();
  for await (const text of streamSavedText(bytes)) {
    for (let from = 0; from < text.length; from += BATCH_CHARACTERS)
      yield reader.push(text.slice(from, from + BATCH_CHARACTERS));
  }
  yield reader.push("\n");
}

/** For a table that takes no suits: an entry that was refused for having only a rank is a card. */
export function acceptRank(entry: ListEntry): ListEntry {
  const card = "problem" in entry && parseLoneRank(entry.text);
  return card ? { line: entry.line, reading: { type: "card", card } } : entry;
}
