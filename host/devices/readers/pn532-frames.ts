const [TO_CHIP, FROM_CHIP] = [0xd4, 0xd5];
const START = Buffer.from([0x00, 0xff]);
/** Two targets with long answers to select fit in this. A longer length is noise. */
const LONGEST_REPLY = 128;

/** From the host, these mean "abort" and "say it again". */
export const ACK = Uint8Array.from([0x00, 0x00, 0xff, 0x00, 0xff, 0x00]);
export const NACK = Uint8Array.from([0x00, 0x00, 0xff, 0xff, 0x00, 0x00]);

function sum(bytes: Iterable<number>): number {
  let total = 0;
  for (const byte of bytes) total += byte;
  return total & 0xff;
}

export function formatCommand(command: readonly number[]): Uint8Array {
  const data = [TO_CHIP, ...command];
  return new Uint8Array([0x00, 0x00, 0xff, data.length, -data.length, ...data, -sum(data), 0x00]);
}

/** Finds the chip's replies among ACKs, preambles of any length and noise. */
export class ReplyFinder {
  #rest: Buffer = Buffer.alloc(0);

  /** Each reply from its code on, or null for one whose checksum is wrong. */
  push(chunk: Uint8Array): (Buffer | null)[] {
    const replies: (Buffer | null)[] = [];
    let bytes = Buffer.concat([this.#rest, chunk]);
    for (;;) {
      const start = bytes.indexOf(START);
      bytes = bytes.subarray(start < 0 ? -1 : start);
      const [length = 0, lengthCheck = 0, direction] = [bytes[2], bytes[3], bytes[4]];
      if (direction === undefined) break;
      if (
        length >= 2 &&
        length <= LONGEST_REPLY &&
        sum([length, lengthCheck]) === 0 &&
        direction === FROM_CHIP
      ) {
        if (bytes.length < length + 5) break;
        const whole = sum(bytes.subarray(4, length + 5)) === 0;
        replies.push(whole ? bytes.subarray(5, length + 4) : null);
        if (whole) bytes = bytes.subarray(length + 3);
      }
      // After a bad frame the search goes on inside it, where the next may already have begun.
      bytes = bytes.subarray(2);
    }
    this.#rest = Buffer.from(bytes);
    return replies;
  }

  /** Forgets half a frame whose end is not coming. */
  reset(): void {
    this.#rest = Buffer.alloc(0);
  }
}

/** The UIDs in a reply to InListPassiveTarget, or undefined if it does not add up. */
export function parseTargets(reply: Buffer): string[] | undefined {
  const uids: string[] = [];
  let at = 2;
  for (let left = reply[1] ?? 0; left > 0; left--) {
    // A target is its number, ATQA, SAK, the UID's length and the UID.
    const [sak = 0, length = 0] = reply.subarray(at + 3);
    if (![4, 7, 10].includes(length)) return undefined;
    uids.push(reply.toString("hex", at + 5, at + 5 + length).toUpperCase());
    at += 5 + length;
    // Bank and travel cards add an ATS, whose first byte counts itself.
    if (sak & 0x20) at += reply[at] ?? 0;
  }
  return at === reply.length ? uids : undefined;
}
