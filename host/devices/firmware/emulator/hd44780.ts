const [RS, READ, ENABLE, BACKLIGHT] = [0x01, 0x02, 0x04, 0x08];
/** How long the controller is busy, in milliseconds. */
const [POWER_UP, FIRST_WAKE, SECOND_WAKE, SLOW, QUICK] = [40, 4.1, 0.1, 2, 0.041];

type Font = readonly (readonly [character: string, rows: readonly number[]])[];

/** An HD44780 behind a PCF8574, from the datasheets. It loses what comes while it is busy, and notes that. */
export class Hd44780 {
  readonly violations: string[] = [];
  readonly #columns: number;
  readonly #rows: number;
  readonly #now: () => number;
  readonly #text = new Uint8Array(128).fill(0x20);
  readonly #glyphs = new Uint8Array(64);
  #memory = this.#text;
  #port = 0xff;
  #fourBit = false;
  #high: number | undefined;
  #wakeUps = 0;
  #busyUntil: number;
  #address = 0;
  #display = 0;

  constructor(columns: number, rows: number, now: () => number) {
    this.#columns = columns;
    this.#rows = rows;
    this.#now = now;
    this.#busyUntil = now() + POWER_UP;
  }

  /** One byte to the expander. A nibble is latched as E falls, unless R/W asks for a read. */
  write(port: number): void {
    const last = this.#port;
    this.#port = port;
    if (!(last & ENABLE) || port & ENABLE || last & READ) return;
    const nibble = last >> 4;
    if (this.#now() < this.#busyUntil) {
      if (this.violations.length < 100) this.violations.push(`nibble ${nibble} while busy`);
    } else if (this.#fourBit && this.#high === undefined) {
      this.#high = nibble;
    } else {
      const byte = this.#high === undefined ? nibble << 4 : (this.#high << 4) | nibble;
      this.#high = undefined;
      this.#busyUntil = this.#now() + (last & RS ? this.#data(byte) : this.#instruction(byte));
    }
  }

  get cursorShown(): boolean {
    return (this.#display & 0x03) !== 0;
  }

  /** What a person would read. `font` has the shapes that custom glyphs may have. */
  read(font: Font): string[] {
    if (!(this.#display & 0x04) || !(this.#port & BACKLIGHT)) return [];
    const character = (code: number): string => {
      if (code >= 16) return String.fromCharCode(code);
      const shape = this.#glyphs.subarray((code % 8) * 8, (code % 8) * 8 + 8).join();
      return font.find(([, rows]) => rows.join() === shape)?.[0] ?? "\ufffd";
    };
    return [0, 0x40, this.#columns, 0x40 + this.#columns]
      .slice(0, this.#rows)
      .map((start) =>
        [...this.#text.subarray(start, start + this.#columns)].map(character).join("").trimEnd(),
      );
  }

  #data(byte: number): number {
    this.#memory[this.#address] = byte;
    this.#address = (this.#address + 1) % this.#memory.length;
    if (this.#memory === this.#text && this.#address === 0x28) this.#address = 0x40;
    if (this.#memory === this.#text && this.#address === 0x68) this.#address = 0;
    return QUICK;
  }

  #instruction(byte: number): number {
    if (byte & 0x80) [this.#memory, this.#address] = [this.#text, byte & 0x7f];
    else if (byte & 0x40) [this.#memory, this.#address] = [this.#glyphs, byte & 0x3f];
    else if (byte & 0x20) {
      this.#fourBit = !(byte & 0x10);
      return [FIRST_WAKE, SECOND_WAKE][this.#wakeUps++] ?? QUICK;
    } else if ((byte & 0x18) === 0x08) this.#display = byte;
    else if (byte >= 1 && byte <= 3) {
      [this.#memory, this.#address] = [byte === 1 ? this.#text.fill(0x20) : this.#text, 0];
      return SLOW;
    }
    return QUICK;
  }
}
