import five, { type Board, type LCD } from "johnny-five";
import { GLYPHS, lcdCode } from "../screen/glyphs.js";
import type { LcdSize, Page } from "../screen/lcd.js";

const DISPLAY_ON_CURSOR_OFF = 0x0c;
const SET_GLYPH_ADDRESS = 0x40;
const SPACE = 0x20;

/** An HD44780 that is brought to a page a few cells at a time, so that a newer page can overtake. */
export class FiveLcd {
  readonly #lcd: LCD;
  readonly #columns: number;
  readonly #shown: number[];
  #wanted: number[];
  #cursor = -1;

  constructor(board: Board, address: number, { columns, rows }: LcdSize) {
    this.#lcd = new five.LCD({ board, controller: "PCF8574", address, rows, cols: columns });
    this.#columns = columns;
    this.#shown = Array<number>(columns * rows).fill(SPACE);
    this.#wanted = [...this.#shown];
    // The library leaves the cursor on, and its noCursor() sends the wrong byte.
    this.#lcd.command(DISPLAY_ON_CURSOR_OFF);
  }

  /** The library's createChar() would block the process for 9 ms a glyph. */
  loadGlyphs(): void {
    this.#lcd.command(SET_GLYPH_ADDRESS);
    for (const [, rows] of GLYPHS) for (const row of rows) this.#lcd.write(row);
  }

  want(page: Page): void {
    this.#wanted = [...page.join("")].map(lcdCode);
  }

  /** Sends up to `most` instructions towards the wanted page. */
  draw(most: number): void {
    for (let sent = 0; sent < most; sent++) {
      const cell = this.#shown.findIndex((code, index) => code !== this.#wanted[index]);
      if (cell < 0) return;
      if (cell === this.#cursor) this.#write(cell);
      else this.#moveTo(cell);
    }
  }

  #moveTo(cell: number): void {
    this.#lcd.setCursor(cell % this.#columns, Math.floor(cell / this.#columns));
    this.#cursor = cell;
  }

  #write(cell: number): void {
    const code = this.#wanted[cell] ?? SPACE;
    this.#lcd.write(code);
    this.#shown[cell] = code;
    // The controller's rows are not in order in its memory.
    this.#cursor = (cell + 1) % this.#columns === 0 ? -1 : cell + 1;
  }
}
