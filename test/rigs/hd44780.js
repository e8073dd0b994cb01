const [RS, ENABLE, BACKLIGHT] = [0x01, 0x04, 0x08];

/** An HD44780 behind a PCF8574, from the datasheets. It notes each instruction that came while it was busy. */
export class Hd44780 {
  violations = [];
  #port = 0xff;
  #fourBit = false;
  #high = null;
  #wakeUps = 0;
  #busyUntil = 0;
  #text = new Uint8Array(128).fill(0x20);
  #glyphs = new Uint8Array(64);
  #memory = this.#text;
  #address = 0;
  #display = 0;

  constructor(columns, rows) {
    this.columns = columns;
    this.rowCount = rows;
  }

  /** One byte to the expander. A nibble is latched as E falls, unless R/W asks for a read. */
  write(port) {
    const latched = this.#port & ENABLE && !(port & ENABLE) && !(this.#port & 0x02);
    const [nibble, isData] = [this.#port >> 4, this.#port & RS];
    this.#port = port;
    if (!latched) return;
    if (performance.now() < this.#busyUntil) this.violations.push(`nibble ${nibble} while busy`);
    if (this.#fourBit && this.#high === null) {
      this.#high = nibble;
      return;
    }
    const byte = this.#fourBit ? (this.#high << 4) | nibble : nibble << 4;
    this.#high = null;
    if (isData) this.#data(byte);
    else this.#instruction(byte);
  }

  get cursorShown() {
    return (this.#display & 0x03) !== 0;
  }

  /** What a person would read. `font` lists [character, rows] for the shapes that custom glyphs may have. */
  read(font) {
    if (!(this.#display & 0x04) || !(this.#port & BACKLIGHT)) return [];
    const character = (code) => {
      if (code >= 16) return String.fromCharCode(code);
      const shape = this.#glyphs.subarray((code % 8) * 8, (code % 8) * 8 + 8).join();
      return font.find(([, rows]) => rows.join() === shape)?.[0] ?? "\ufffd";
    };
    const starts = [0, 0x40, this.columns, 0x40 + this.columns].slice(0, this.rowCount);
    return starts.map((start) =>
      [...this.#text.subarray(start, start + this.columns)].map(character).join("").trimEnd(),
    );
  }

  #data(byte) {
    this.#memory[this.#address] = byte;
    this.#address = (this.#address + 1) % this.#memory.length;
    if (this.#memory === this.#text && this.#address === 0x28) this.#address = 0x40;
    if (this.#memory === this.#text && this.#address === 0x68) this.#address = 0;
  }

  #instruction(byte) {
    if (byte & 0x80) [this.#memory, this.#address] = [this.#text, byte & 0x7f];
    else if (byte & 0x40) [this.#memory, this.#address] = [this.#glyphs, byte & 0x3f];
    else if (byte & 0x20) {
      this.#fourBit = !(byte & 0x10);
      if (this.#wakeUps++ === 0) this.#busyUntil = performance.now() + 4.1;
    } else if ((byte & 0x18) === 0x08) this.#display = byte;
    else if (byte >> 1 === 1) [this.#memory, this.#address] = [this.#text, 0];
    else if (byte === 0x01) {
      [this.#memory, this.#address] = [this.#text.fill(0x20), 0];
      this.#busyUntil = performance.now() + 2;
    }
  }
}
