/** The HD44780's eight custom characters, in slot order: its ROM has no suits and no Norwegian letters. */
export const GLYPHS: readonly (readonly [character: string, rows: readonly number[]])[] = [
  ["♠", [0b00100, 0b01110, 0b11111, 0b11111, 0b10101, 0b00100, 0b01110, 0]],
  // The red suits are hollow, so that they differ from the black ones at arm's length.
  ["♥", [0, 0b01010, 0b10101, 0b10001, 0b10001, 0b01010, 0b00100, 0]],
  ["♦", [0, 0b00100, 0b01010, 0b10001, 0b01010, 0b00100, 0, 0]],
  ["♣", [0b01110, 0b01110, 0b10101, 0b11111, 0b10101, 0b00100, 0b01110, 0]],
  ["Å", [0b00100, 0b01010, 0b00100, 0b01110, 0b10001, 0b11111, 0b10001, 0]],
  ["Ø", [0b01110, 0b10011, 0b10101, 0b10101, 0b10101, 0b11001, 0b01110, 0]],
  ["å", [0b00100, 0, 0b01110, 0b00001, 0b01111, 0b10001, 0b01111, 0]],
  ["ø", [0, 0b00001, 0b01110, 0b10101, 0b10101, 0b01110, 0b10000, 0]],
];

const SLOTS = new Map<string, number>(GLYPHS.map(([glyph], slot) => [glyph, slot]));

/** The LCD's code for a character, or that of `?` if it has none. The common ROM shows ¥ and → for \ and ~. */
export function lcdCode(character: string): number {
  return SLOTS.get(character) ?? (/^[ -[\]-}]$/.test(character) ? character : "?").charCodeAt(0);
}

/** A name in the letters that the LCD has, one to a cell. */
export function lcdText(name: string): string {
  const isMissing = (letter: string): boolean => lcdCode(letter) === lcdCode("?");
  const withoutAccent = (letter: string): string =>
    isMissing(letter) ? letter.normalize("NFD").charAt(0) : letter;
  return [...name.replaceAll("æ", "ae").replaceAll("Æ", "AE")]
    .map(withoutAccent)
    .map((letter) => (isMissing(letter) ? "?" : letter))
    .join("");
}
