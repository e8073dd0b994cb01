import { COUNTS, type Command, countCommand, NAMED_COMMANDS } from "../../core/dealing/commands.js";
import type { SuitedCard } from "../../core/rules/card.js";
import { formatLabel } from "../../core/rules/label.js";
import { plainText } from "../../core/rules/plain-text.js";
import type { Reading } from "../../core/table/inputs.js";
import { isRank, isSuit, OF, parseCard } from "../../present/cards/card-names.js";
import { spellingsOf } from "../../present/i18n/languages.js";

type KnownReading =
  | Extract<Reading, { type: "command" }>
  | (Extract<Reading, { type: "card" }> & { readonly card: SuitedCard });
export type ReaderWord = Extract<Reading, { type: "card" | "command" | "sensed" }>;

const COMMANDS = new Map<string, Command>([
  ...NAMED_COMMANDS.flatMap((command) =>
    spellingsOf(({ typed }) => typed.commands[command]).map((word) => [word, command] as const),
  ),
  ...COUNTS.flatMap((count) =>
    spellingsOf(({ typed }) => typed.count).flatMap((word) =>
      [`${word}${count}`, `${word} ${count}`].map((each) => [each, countCommand(count)] as const),
    ),
  ),
]);

/** A command as its barcode has it. Some scanners refuse codes under four characters. */
export function formatCommandCode(command: Command): string {
  return `${command.length < 4 ? "CMD" : ""}${command.toUpperCase()}`;
}

/** A card in any spelling, a label such as `D03AS`, or a command word. */
export function parseEntry(text: string): KnownReading | undefined {
  const plain = plainText(text);
  const command = COMMANDS.get(plain.replace(/^cmd/, ""));
  if (command) return { type: "command", command };

  const [, deck, face] = /^d(?!00)(\d\d)((?:10|\w)[shdc])$/.exec(plain) ?? [];
  const card = parseCard(face ?? plain);
  if (!card) return undefined;
  return deck
    ? { type: "card", card, tag: formatLabel({ deck: Number(deck), card }) }
    : { type: "card", card };
}

/** What a text reader may send: an entry, or the word `SENSED` as a card leaves the shoe. */
export function parseReaderWord(text: string): ReaderWord | undefined {
  return plainText(text) === "sensed" ? { type: "sensed" } : parseEntry(text);
}

/** Why `parseEntry` refused this text, and what to write instead. */
export function whyUnreadable(text: string): string {
  const plain = plainText(text);
  const [head = "", tail = ""] = plain.includes(" of ")
    ? plain.split(" of ")
    : [plain.slice(0, -1), plain.slice(-1)];
  if (isRank(plain.replace(new RegExp(` ${OF}$`), "")) || plain === "1")
    return "it has a rank but no suit. Add S, H, D or C, as in KS, or set table.suits = false";
  if (plain === "0")
    return "0 does not say whether it is a 10, J, Q or K. Write which. Only sabot check takes it, with table.suits = false";
  if (isSuit(plain)) return "it has a suit but no rank. Put the rank first, as in KS";
  if (/^(10|\w)\?+$/.test(plain))
    return "its suit symbol was lost when the file was saved. Save as UTF-8, or write S, H, D or C";
  if (head === "1" && isSuit(tail)) return "1 could be an ace or a ten. Write A or 10";
  if (/^1[1-4]$/.test(head) && isSuit(tail))
    return "ranks above 10 are numbered in more than one way. Write J, Q, K or A";
  if (/^((10|[2-9atjqk])[shdc♠♥♦♣]){2,}$/.test(plain))
    return "several cards run together. Put a space between them";
  if (/^[shdckr](10|[2-9aedtjqk])$|^(10|[2-9aedtjqk])[shdckr]$/.test(plain)) {
    return "its letters can be read in more than one way. Write the rank (A 2-9 T J Q K), then the suit (S H D C)";
  }
  return "it is not a card or a command. Write cards as AS, 10H or queen of hearts, and start a comment with #";
}

/** The first word of `COUNT 5`. */
export function isCountWord(text: string): boolean {
  return spellingsOf(({ typed }) => typed.count).includes(plainText(text));
}
