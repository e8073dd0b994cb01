import type { Tags } from "./tags.js";

type Bytes = readonly number[];

/** The lengths in bytes that a UID can have. */
const UID_SIZES = [4, 5, 7, 8, 10];
/** Short numbers spell each other too easily, as hex 10 and decimal 16 do. So no shorter spelling counts. */
const LEAST_DIGITS = 6;
/** The first byte that a 7-byte tag sends. It only says that more will follow. */
const CASCADE_BYTE = 0x88;

const hex = (bytes: Bytes): string => eachByte(bytes, 16, 2);
const decimal = (bytes: Bytes): string => BigInt(`0x${hex(bytes)}`).toString();

function eachByte(bytes: Bytes, base: number, width: number): string {
  return bytes.map((byte) => byte.toString(base).toUpperCase().padStart(width, "0")).join("");
}

/** The second number on a 125 kHz tag, such as 124,12756: the third byte from the end, and then the last two. */
function facilityAndCard(bytes: Bytes): string {
  return eachByte(bytes.slice(-3, -2), 10, 3) + decimal(bytes.slice(-2)).padStart(5, "0");
}

/**
 * The ways in which readers, sketches and printed tags write a UID. Each is tried with the bytes in both
 * orders. `size` limits one to UIDs of that many bytes.
 */
const SPELLINGS: readonly { readonly size?: number; spell(bytes: Bytes): string }[] = [
  { spell: hex },
  { spell: decimal },
  // A sketch that prints byte by byte, with no leading zeros or in decimal.
  { spell: (bytes) => eachByte(bytes, 16, 1) },
  { spell: (bytes) => eachByte(bytes, 10, 1) },
  { spell: (bytes) => eachByte(bytes, 10, 2) },
  { spell: (bytes) => eachByte(bytes, 10, 3) },
  // With the check byte that follows the UID on the wire.
  { size: 4, spell: (bytes) => hex(withCheckByte(bytes)) },
  { size: 4, spell: (bytes) => decimal(withCheckByte(bytes)) },
  { size: 5, spell: (bytes) => hex(withCheckByte(bytes)) },
  // A 125 kHz tag's first byte names its maker. USB readers and the print on the tag leave it out.
  { size: 5, spell: (bytes) => hex(bytes.slice(1)) },
  { size: 5, spell: (bytes) => decimal(bytes.slice(1)) },
  { size: 5, spell: (bytes) => hex(bytes.slice(1).toReversed()) },
  { size: 5, spell: (bytes) => decimal(bytes.slice(1).toReversed()) },
  { size: 5, spell: (bytes) => decimal(bytes.slice(1)) + facilityAndCard(bytes) },
  // A Wiegand-26 reader keeps three bytes.
  { size: 4, spell: (bytes) => decimal(bytes.slice(-3)) },
  { size: 5, spell: (bytes) => decimal(bytes.slice(-3)) },
  { size: 5, spell: facilityAndCard },
];

function withCheckByte(bytes: Bytes): Bytes {
  return [...bytes, bytes.reduce((sum, byte) => sum ^ byte)];
}

/** The UIDs that a code may stand for. One with only digits may be hex or decimal. */
function possibleBytes(code: string): Bytes[] {
  const hexTexts = /^[\dA-F]+$/.test(code) ? [code] : [];
  if (/^\d+$/.test(code)) {
    const digits = BigInt(code).toString(16);
    const size = UID_SIZES.find((each) => 2 * each >= digits.length) ?? 0;
    hexTexts.push(digits.padStart(2 * size, "0"));
  }
  return hexTexts
    .filter((text) => UID_SIZES.includes(text.length / 2))
    .map((text) => (text.match(/../g) ?? []).map((pair) => Number.parseInt(pair, 16)));
}

function withoutLeadingZeros(code: string): string {
  return code.replace(/^0+(?=.)/, "");
}

/** The other ways to write a code, each without its leading zeros. */
function otherSpellings(code: string): string[] {
  return possibleBytes(code)
    .flatMap((bytes) => [bytes, bytes.toReversed()])
    .flatMap((bytes) =>
      SPELLINGS.filter(({ size = bytes.length }) => size === bytes.length).map(({ spell }) => spell(bytes)),
    )
    .map(withoutLeadingZeros)
    .filter((spelling) => spelling.length >= LEAST_DIGITS);
}

/** The tags' UIDs, by their own code and by its other spellings. */
type Index = Record<"byCode" | "bySpelling", Map<string, string[]>>;

/** Tags never change in place, so an index is made once for them, when a code first needs it. */
const INDEXES = new WeakMap<Tags, Index>();

function indexOf(tags: Tags): Index {
  const cached = INDEXES.get(tags);
  if (cached) return cached;
  const index: Index = { byCode: new Map(), bySpelling: new Map() };
  const add = (map: Map<string, string[]>, key: string, uid: string): void => {
    map.set(key, [...(map.get(key) ?? []), uid]);
  };
  for (const uid of tags.keys()) {
    add(index.byCode, withoutLeadingZeros(uid), uid);
    for (const spelling of new Set(otherSpellings(uid))) add(index.bySpelling, spelling, uid);
  }
  INDEXES.set(tags, index);
  return index;
}

/** The tags that are a spelling of this code, or of which this code is a spelling. */
export function tagsSpeltLike(tags: Tags, code: string): string[] {
  const { byCode, bySpelling } = indexOf(tags);
  const plain = withoutLeadingZeros(code);
  const spellingsOfCode = [plain, ...otherSpellings(code)].flatMap((each) => byCode.get(each) ?? []);
  return [...new Set([...spellingsOfCode, ...(bySpelling.get(plain) ?? [])])];
}

/** The tags that a code may be. It is a card only if there is exactly one. A tag's own code is always that tag. */
export function matchingTags(tags: Tags, code: string): string[] {
  return tags.has(code) ? [code] : tagsSpeltLike(tags, code);
}

/** Why a code that matches no tag may still have come from one. */
export function explainMismatch(
  tags: Tags,
  code: string,
): "cut-short" | "stored-short" | "affix" | undefined {
  const uids = [...tags.keys()];
  const parts = partsOfLongUid(code);
  if (uids.some((uid) => isPartOf(parts, uid))) return "cut-short";
  if (code.length >= 14 && uids.some((uid) => isPartOf(partsOfLongUid(uid), code))) return "stored-short";
  // A short code is inside many long numbers by chance.
  const isInside = (uid: string): boolean =>
    code.includes(uid) && (uid.length >= 8 || code.length <= uid.length + 3);
  return uids.some(isInside) ? "affix" : undefined;
}

/** What a code holds of a 7-byte UID, if it came from a reader that knows only UIDs of four bytes. */
function partsOfLongUid(code: string): string[] {
  return possibleBytes(code)
    .filter((bytes) => bytes.length <= 5)
    .flatMap((bytes) => [bytes.slice(0, 4), bytes.slice(-4).toReversed()])
    .map((bytes) => hex(bytes[0] === CASCADE_BYTE ? bytes.slice(1) : bytes));
}

function isPartOf(parts: readonly string[], uid: string): boolean {
  return uid.length >= 14 && parts.some((part) => uid.startsWith(part) || uid.endsWith(part));
}
