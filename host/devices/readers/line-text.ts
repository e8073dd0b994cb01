import { parseLabel } from "../../core/rules/label.js";
import type { Reading } from "../../core/table/inputs.js";
import { findCodes, LONGEST_CODE } from "../../core/tags/codes.js";
import { parseEntry, parseReaderWord } from "../../storage/card-lists/entries.js";
import { isBeeTekMessage, readBeeTek } from "./bee-tek.js";

/** A sketch's lines can be longer than any code. */
export const LONGEST_LINE = 256;
export const GARBLED = { type: "garbled" } as const;

/** What a line gives as it powers up, and a scanner's ACK, NAK, XON and XOFF. */
const BEFORE_TEXT = [0x00, 0xff, 0x06, 0x15, 0x11, 0x13];
/** Fewer odd bytes than this are a glitch or a scanner's suffix. More may be what is left of a card's code. */
const SHORTEST_NOISE = 3;
const NOT_TEXT = /[\p{C}\ufffd]/u;
const PART_OF_LABEL = /D\d\d|\d[2-9ATJQK][SHDC]/;

/** What one line's bytes say, without their terminator. Undefined if they say nothing. */
export function readLine(bytes: readonly number[]): Reading | undefined {
  if (bytes.length > LONGEST_LINE) return GARBLED;
  const first = bytes.findIndex((byte) => !BEFORE_TEXT.includes(byte));
  // Scanners can be set to add control bytes after a code.
  const last = bytes.findLastIndex((byte) => byte >= 0x20 && byte !== 0x7f);
  if (first < 0) return undefined;
  if (last < first)
    return bytes.filter((byte) => !BEFORE_TEXT.includes(byte)).length < SHORTEST_NOISE ? undefined : GARBLED;
  const text = Buffer.from(bytes.slice(first, last + 1))
    .toString("utf8")
    .trim();

  // Nearly every line is a clean label, which needs none of the searches below.
  const clean = first === 0 && parseLabel(text);
  if (clean) return { type: "card", card: clean.card, tag: text };

  if (isBeeTekMessage(text)) return readBeeTek(text);

  // A whole label after noise is still that label. But if the noise holds part of one, two labels ran together.
  const [, before = "", label = ""] = /^(.*)(D\d\d[2-9ATJQK][SHDC])$/su.exec(text) ?? [];
  const followsNoise = first > 0 || /[^ -~]/.test(before);
  if (followsNoise && !PART_OF_LABEL.test(before) && parseEntry(label)) return parseEntry(label);

  // Any other code after noise must be too long to be chance. An AIM prefix, such as ]C0, is dropped.
  const [, noise, rest = ""] = /^([\p{C}\ufffd]*)(?:\][A-Za-z][\dA-Za-z])?(.*)$/su.exec(text) ?? [];
  if (!NOT_TEXT.test(rest) && (!noise || rest.length >= 4)) return readText(rest);
  const isGlitch = text.length < SHORTEST_NOISE && !/\w/.test(text);
  return isGlitch ? undefined : GARBLED;
}

function readText(text: string): Reading | undefined {
  if (text === "NR") return { type: "no-read" };
  const entry = parseReaderWord(text);
  if (entry) return entry;

  const [code, ...others] = findCodes(text);
  if (code === undefined) return undefined;
  if (code.length > LONGEST_CODE) return GARBLED;
  if (others.length > 0)
    return { type: "unknown", code, alternatives: { codes: others, cause: "ambiguous" } };
  // A label may stand among words. A bare face may not: "SAK: 2C" is no card.
  const inside = parseEntry(code);
  return inside?.type === "card" && inside.tag ? inside : { type: "unknown", code };
}

/** At the wrong baud rate, a large part of the bytes are zero or have their top bit set. */
export function looksLikeWrongBaud(bytes: readonly number[]): boolean {
  const odd = bytes.filter((byte) => byte === 0 || byte > 0x7f).length;
  return odd >= 2 && odd >= bytes.length / 3;
}
