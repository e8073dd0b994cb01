const ACK = [0x00, 0x00, 0xff, 0x00, 0xff, 0x00];
const SYNTAX_ERROR = [0x00, 0x00, 0xff, 0x01, 0xff, 0x7f, 0x81, 0x00];
const FOR_EVER = 0xff;
/** A bank or travel card, which adds an answer to select. */
export const BANK_CARD = "041E2061801D80";

const sumOf = (bytes) => bytes.reduce((sum, byte) => sum + byte, 0) & 0xff;

function target(uid, index) {
  const bytes = [...Buffer.from(uid, "hex")];
  if (uid === BANK_CARD)
    return [index + 1, 0x03, 0x44, 0x20, 7, ...bytes, 0x06, 0x75, 0x77, 0x81, 0x02, 0x80];
  return [
    index + 1,
    ...(bytes.length === 4 ? [0x00, 0x04, 0x08] : [0x00, 0x44, 0x00]),
    bytes.length,
    ...bytes,
  ];
}

/** A PN532 on its UART, known only by the bytes on its line. */
export class Pn532 {
  startUps = 0;
  polls = 0;
  /** Whether a card that has answered before misses this poll. */
  flickers = () => false;
  preamble = () => 1;
  /** Two cards answer as two, one and none in turn, from this place in the cycle. */
  turn = 0;
  #near = new Map();
  #chip;

  constructor(line) {
    this.line = line;
    this.powerOn();
    line.on("data", (bytes) => this.#chip && this.#hear(bytes));
  }

  powerOn({ field = true } = {}) {
    this.#chip = { input: [], awake: false, configured: false, retries: FOR_EVER, field };
  }

  powerOff() {
    this.#chip = undefined;
  }

  hold(...uids) {
    for (const uid of uids) this.#near.set(uid, { listed: false, heard: false });
    if (this.#chip?.listing) this.#list(this.#chip.listing);
  }

  lift() {
    this.#near.clear();
  }

  #hear(bytes) {
    const chip = this.#chip;
    chip.input.push(...bytes);
    chip.awake ||= Buffer.from(chip.input).includes(Buffer.from([0x55, 0x55, ...Array(14).fill(0)]));
    while (chip.awake) {
      const start = chip.input.findIndex((byte, at) => byte === 0xff && chip.input[at - 1] === 0x00);
      const [length, check] = chip.input.slice(start + 1, start + 3);
      const short = length === 0x00 || length === 0xff;
      if (start < 0 || check === undefined || (!short && chip.input.length < start + length + 4)) return;
      const frame = chip.input.splice(0, start + 3 + (short ? 0 : length + 1)).slice(start + 3);
      if (length === 0x00) chip.listing = undefined;
      else if (length === 0xff) chip.last && this.line.write(chip.last);
      else if (sumOf([length, check]) === 0 && sumOf(frame) === 0) this.#obey(frame.slice(0, -1));
    }
  }

  #obey([direction, code, ...data]) {
    const chip = this.#chip;
    chip.listing = undefined;
    if (code === 0x14) this.startUps++;
    chip.configured ||= code === 0x14;
    if (!chip.configured) return;
    this.line.write(ACK);
    if (direction !== 0xd4 || ![0x14, 0x32, 0x4a].includes(code)) this.line.write(SYNTAX_ERROR);
    else if (code === 0x4a) this.#list(data[0]);
    else this.#reply(0, [code + 1]);
    if (code === 0x32 && data[0] === 0x05) chip.retries = data[3];
    if (code !== 0x32 || data[0] !== 0x01) return;
    chip.field = data[1] === 1;
    for (const card of this.#near.values()) card.listed = false;
  }

  #list(most) {
    const chip = this.#chip;
    this.polls++;
    // A card that was listed, and has kept its power, answers only every second poll.
    const cards = [...this.#near].filter(([, card]) => {
      const answers = chip.field && !card.listed && !(card.heard && this.flickers());
      card.listed = false;
      return answers;
    });
    const found = cards.slice(0, Math.min(most, this.#near.size === 2 ? [2, 1, 0][this.turn++ % 3] : 1));
    for (const [, card] of found) Object.assign(card, { listed: true, heard: true });
    chip.listing = found.length === 0 && chip.retries === FOR_EVER ? most : undefined;
    if (chip.listing) return;
    const targets = found.flatMap(([uid], index) => target(uid, index));
    this.#reply(found.length > 0 ? 8 : 20, [0x4b, found.length, ...targets]);
  }

  #reply(ms, payload) {
    const chip = this.#chip;
    const data = [0xd5, ...payload];
    const frame = [...Array(this.preamble()).fill(0), 0x00, 0xff, data.length, -data.length & 0xff];
    frame.push(...data, -sumOf(data) & 0xff, 0x00);
    this.line.after(ms, () => {
      chip.last = frame;
      if (this.#chip === chip) this.line.write(frame);
    });
  }
}
