const [REQA, WUPA, HLTA, CASCADE_TAG] = [0x26, 0x52, 0x50, 0x88];
const LEVELS = [0x93, 0x95, 0x97];
/** The longest that ISO 14443 lets a tag take to start in a field. */
const POWER_UP_MS = 5;

/** A frame as it goes through the air, lowest bit first. */
export type Bits = readonly number[];

export function bitsOf(bytes: readonly number[]): number[] {
  return bytes.flatMap((byte) => Array.from({ length: 8 }, (_, bit) => (byte >> bit) & 1));
}

export function bytesOf(bits: Bits): number[] {
  const bytes = Array<number>(Math.ceil(bits.length / 8)).fill(0);
  for (const [at, bit] of bits.entries()) bytes[at >> 3] = (bytes[at >> 3] ?? 0) | (bit << (at & 7));
  return bytes;
}

/** With CRC_A after it, low byte first. */
function withCrc(bytes: readonly number[]): number[] {
  let crc = 0x6363;
  for (const bit of bitsOf(bytes)) crc = (crc >> 1) ^ ((crc ^ bit) & 1 ? 0x8408 : 0);
  return [...bytes, crc & 0xff, crc >> 8];
}

/** An ISO 14443 A tag, as far as its UID. */
export class Tag {
  /** For each cascade level, four bytes and their check byte. */
  readonly #parts: number[][] = [];
  #state: "asleep" | "ready" | "active" = "asleep";
  /** A halted tag wakes only for WUPA, and falls back to being halted. */
  #halted = false;
  #level = 0;
  #poweredAt = 0;

  constructor(uid: string) {
    const rest = [...Buffer.from(uid, "hex")];
    while (rest.length > 0) {
      const part = rest.length > 4 ? [CASCADE_TAG, ...rest.splice(0, 3)] : rest.splice(0);
      this.#parts.push([...part, part.reduce((check, byte) => check ^ byte)]);
    }
  }

  powerUp(now: number): void {
    [this.#state, this.#halted, this.#poweredAt] = ["asleep", false, now];
  }

  /** Its answer, if it gives one. Anything that it does not expect sends it back to sleep. */
  hear(bits: Bits, now: number): Bits | undefined {
    if (now < this.#poweredAt + POWER_UP_MS) return undefined;
    const [state, bytes] = [this.#state, bytesOf(bits)];
    this.#state = "asleep";
    if (state === "ready") return bytes[0] === LEVELS[this.#level] ? this.#identify(bits, bytes) : undefined;
    if (state === "active") {
      if (bytes.join() === withCrc([HLTA, 0]).join()) this.#halted = true;
      return undefined;
    }
    if (bits.length !== 7 || !(bytes[0] === WUPA || (bytes[0] === REQA && !this.#halted))) return undefined;
    [this.#state, this.#level] = ["ready", 0];
    return bitsOf([((this.#parts.length - 1) << 6) | 0x04, 0]);
  }

  #identify(bits: Bits, bytes: readonly number[]): Bits | undefined {
    const [level = 0, count = 0] = bytes;
    const part = this.#parts[this.#level] ?? [];
    if (count === 0x70) {
      if (bytes.join() !== withCrc([level, count, ...part]).join()) return undefined;
      const more = ++this.#level < this.#parts.length;
      this.#state = more ? "ready" : "active";
      return bitsOf(withCrc([more ? 0x04 : 0]));
    }
    if (bits.length !== (count >> 4) * 8 + (count & 7)) return undefined;
    this.#state = "ready";
    const [known, own] = [bits.slice(16), bitsOf(part)];
    return known.every((bit, at) => bit === own[at]) ? own.slice(known.length) : undefined;
  }
}
