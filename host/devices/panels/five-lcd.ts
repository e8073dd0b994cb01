import { GLYPHS, lcdCode } from "../../present/lcd/glyphs.js";
import type { Page } from "../../present/lcd/pages.js";
import type { LcdSize } from "../../present/lcd/sizes.js";
import { type Board, LCD } from "./five.js";

const [FOUR_BITS_TWO_LINES, DISPLAY_ON_CURSOR_OFF, LEFT_TO_RIGHT, HOME] = [0x28, 0x0c, 0x06, 0x02];
const SET_GLYPH_ADDRESS = 0x40;
const SPACE = 0x20;

/** An HD44780. A page is drawn a few cells at a time, so that a newer page need not wait for it. */
export class FiveLcd {
  readonly #lcd: LCD;
  readonly #columns: number;
  readonly #shown: number[];
  #wanted: number[];
  #cursor = -1;
  /** What `repaint` has yet to send again. */
  #staleGlyphs: number[] = [];
  #staleFrom: number;

  constructor(board: Board, address: number, { columns, rows }: LcdSize) {
    this.#lcd = new LCD({ board, controller: "PCF8574", address, rows, cols: columns });
    this.#columns = columns;
    this.#shown = Array<number>(columns * rows).fill(SPACE);
    this.#wanted = [...this.#shown];
    this.#staleFrom = this.#shown.length;
    // The library leaves the cursor on, and its noCursor() sends the wrong byte.
    this.#lcd.command(DISPLAY_ON_CURSOR_OFF);
    for (const slot of GLYPHS.keys()) this.#loadGlyph(slot);
  }

  /** One lost nibble garbles all that follows. This gets back in step and redraws, with no flicker. */
  repaint(pause: (ms: number) => void): void {
    for (const nibble of [3, 3, 3, 2]) {
      this.#lcd.writeBits(0, nibble);
      pause(6);
    }
    for (const command of [FOUR_BITS_TWO_LINES, DISPLAY_ON_CURSOR_OFF, LEFT_TO_RIGHT, HOME])
      this.#lcd.command(command);
    pause(4);
    this.#cursor = 0;
    this.#staleGlyphs = [...GLYPHS.keys()];
    this.#staleFrom = 0;
  }

  setPage(page: Page): void {
    this.#wanted = [...page.join("")].map(lcdCode);
  }

  /** Sends up to `most` instructions towards the wanted page. */
  draw(most: number): void {
    for (let sent = 0; sent < most; sent++) {
      const changed = this.#shown.findIndex((code, index) => code !== this.#wanted[index]);
      const cell = changed >= 0 ? changed : this.#staleFrom;
      if (cell === this.#shown.length) {
        const slot = this.#staleGlyphs.pop();
        if (slot !== undefined) this.#loadGlyph(slot);
        return;
      }
      if (cell === this.#cursor) this.#write(cell);
      else this.#moveTo(cell);
    }
  }

  /** The library's createChar() would block the process for 9 ms. */
  #loadGlyph(slot: number): void {
    this.#lcd.command(SET_GLYPH_ADDRESS | (slot << 3));
    for (const row of GLYPHS[slot]?.[1] ?? []) this.#lcd.write(row);
    this.#cursor = -1;
  }

  #moveTo(cell: number): void {
    this.#lcd.setCursor(cell % this.#columns, Math.floor(cell / this.#columns));
    this.#cursor = cell;
  }

  #write(cell: number): void {
    const code = this.#wanted[cell] ?? SPACE;
    this.#lcd.write(code);
    this.#shown[cell] = code;
    if (cell === this.#staleFrom) this.#staleFrom++;
    // The controller's rows are not in order in its memory.
    this.#cursor = (cell + 1) % this.#columns === 0 ? -1 : cell + 1;
  }
}
