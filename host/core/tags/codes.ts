/** Two characters can come from noise, or be one byte of a longer code. Three letters are a word, such as ERR. */
const LONG_ENOUGH = /.{4}|^(?=.*\d).{3}/;
export const LONGEST_CODE = 64;

/**
 * The one form in which a tag's code is stored and compared: upper case, with no `0x`. Hex and digits lose
 * their separators, and other codes keep a dash for each. Undefined for text that cannot be a code.
 */
export function parseUid(text: string): string | undefined {
  if (text.length > 2 * LONGEST_CODE || /[^\s -~]/.test(text)) return undefined;
  const groups = (text.toUpperCase().match(/[A-Z\d]+/g) ?? []).map((group) =>
    group.replace(/^(0X)+(?=[\dA-F]+$)/, ""),
  );
  const uid = joinGroups(groups);
  return LONG_ENOUGH.test(uid) && uid.length <= LONGEST_CODE ? uid : undefined;
}

/** Whether the text is three or more bytes of hex, or a long number. Noise and slips of the fingers seldom are. */
export function looksLikeUid(text: string): boolean {
  return /^(\d{6,}|([\dA-F]{2}){3,16})$/.test(parseUid(text) ?? "");
}

function joinGroups(groups: readonly string[]): string {
  if (!groups.every((group) => /^[\dA-F]+$/.test(group))) return groups.join("-");
  // Tools that print byte by byte often drop a byte's leading zero.
  const isBytes = groups.every((group) => group.length <= 2);
  return groups.map((group) => (isBytes ? group.padStart(2, "0") : group)).join("");
}

/** Words that say that the number after them is a card's. */
const CARD_WORDS = "n?uid|epc|id|tag|card|rfid|nfc|code|barcode|hex|dec|decimal";
/** Words that say that it is something else. Stock sketches print these, and so do boards as they start. */
const OTHER_WORDS =
  "keys?|block|page|sector|version|firmware|sak|atqa|ats|chip id|error code|mac|address|load|entry|boot|configsip|baud|heap|time|uptime|millis";
const SUBJECT = new RegExp(`\\b(?:(?<other>${OTHER_WORDS})|${CARD_WORDS})\\b`, "gi");

const BYTE = "(?:\\d{3}|(?:0x)?[\\dA-F]{1,2})";
/** Four or more bytes with the same separator, a long number, a label, or whatever follows "UID:". */
const CODE_IN_WORDS = new RegExp(
  `(?<!\\w|\\d\\.)(?:${[
    `${BYTE}(?<gap>[:,-] ?| )${BYTE}(?:\\k<gap>${BYTE}){2,}`,
    "(?:0x)?(?=[A-F]*\\d|[A-F]{8})[\\dA-F]{7,}(?! ?(?:ms|us|hz|baud|bytes)\\b)",
    "D\\d\\d[2-9ATJQK][SHDC]",
    `(?<=\\b(?:${CARD_WORDS})(?: (?:value|no\\.?|number))? {0,2}[:=#] {0,2})(?=[\\w/-]*\\d)\\w[\\w/-]{3,}`,
    `(?<=\\bcard ?[:=] ?)(?:10|[2-9ATJQK])[SHDC]$`,
    `(?<=\\b(?:${CARD_WORDS}) )\\d{4,}`,
  ].join("|")})(?!\\w)`,
  "gi",
);

/** `1:`, `R2,`, `#1 ` or `[2] ` before the code, from a sketch with several readers. */
const READER_NUMBER =
  /^(?:[#[(]?[A-Z]?\d{1,2}[\])]?|[A-Z])(?: ?(?:[:,;|=]|-?>) *| - | +(?=\w{7}|D\d\d\w\w$|\w\w[ :]\w\w[ :]))/i;
const ONLY_BYTES = new RegExp(`^${BYTE}(?<gap>[:,-] ?| )${BYTE}(?:\\k<gap>${BYTE})+$`, "i");
/** A row of a tag's memory: a page number and then bytes, or bytes and then the same as text. */
const MEMORY_ROW = /^\d{1,3} {3,}[\dA-F]|^[\dA-F]{2}(?: [\dA-F]{2}){3,} {2,}\S/i;
/** A word that a sketch may print alone, in capitals too. */
const STATUS_WORD =
  /^(?:[a-z]{3,}(?:ed|ing)|ready|start|init|setup|boot|done|idle|error|fail|success|timeout)$/i;
/** A UHF tag's EPC has 12 bytes. A row of 16 is a block of a tag's memory, unless the line calls it an EPC. */
const [MOST_UID_BYTES, MOST_EPC_BYTES] = [15, LONGEST_CODE / 2];

/**
 * The codes in one line from a text reader. Most lines are one code and nothing else. An Arduino sketch puts
 * words around the code, and also prints lines that have none: for those the result is empty.
 */
export function findCodes(line: string): string[] {
  if (!/[\p{L}\d]/u.test(line) || MEMORY_ROW.test(line)) return [];
  if (hasWords(line)) return findCodesInWords(line.replace(/["']/g, ""));
  if (ONLY_BYTES.test(line)) return readBytes(line, "");
  return [line.replace(READER_NUMBER, "") || line];
}

function hasWords(line: string): boolean {
  // A web address, as on many QR codes, is one code. So is "Card 17".
  if (/^\S+:\/\/\S+$|^(?:card|tag) \d{1,3}$/i.test(line)) return false;
  const isOneWord = /^[A-Z][a-z]{2,}$|^[A-Za-z]{3,}[.!?]+$/.test(line) || STATUS_WORD.test(line);
  // Letters up to F may be hex.
  const hasWord =
    /\b(?:id|dec)\b/i.test(line) || (line.match(/[A-Z]{3,}/gi) ?? []).some((word) => /[G-Z]/i.test(word));
  return hasWord && (isOneWord || /[\s:=]|^epc\[/i.test(line));
}

function findCodesInWords(line: string): string[] {
  const named: string[] = [];
  const unnamed: string[] = [];
  for (const { 0: code, index } of line.matchAll(CODE_IN_WORDS)) {
    const subject = [...line.slice(0, index).matchAll(SUBJECT)].at(-1);
    if (subject?.groups?.other) continue;
    (subject ? named : unnamed).push(
      ...(ONLY_BYTES.test(code) ? readBytes(code, subject?.[0] ?? "") : [code]),
    );
  }
  // Beside "UID: ...", another long number is a time or a count.
  return named.length > 0 ? named : unnamed;
}

/** Bytes with separators, after the word `subject`. Empty if they are too many, or blank memory. */
function readBytes(text: string, subject: string): string[] {
  const bytes = text.split(/[ :,-]+/);
  const most = /^epc$/i.test(subject) ? MOST_EPC_BYTES : MOST_UID_BYTES;
  if (bytes.length > most || bytes.every((byte) => /^(?:0x)?(?:00?|FF)$/i.test(byte))) return [];
  if (/^dec/i.test(subject) && !/[A-FX]/i.test(text))
    return [bytes.map((byte) => Number(byte).toString(16)).join(" ")];
  const [first = "", ...rest] = bytes;
  const isReaderNumber =
    first.length === 1 && [4, 7].includes(rest.length) && rest.every((byte) => /^(?:0x)?\w\w$/.test(byte));
  return [isReaderNumber ? rest.join(" ") : text];
}
