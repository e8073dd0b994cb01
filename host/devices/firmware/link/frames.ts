import { crc32 } from "node:zlib";

const [END, ESCAPE, ESCAPED_END, ESCAPED_ESCAPE] = [0xc0, 0xdb, 0xdc, 0xdd];
const CRC_BYTES = 4;
const LONGEST_FRAME = 256;

/** A message and its CRC-32, framed as in SLIP. The opening END cuts off any noise that came before. */
export function formatFrame(message: readonly number[]): Buffer {
  const crc = Buffer.alloc(CRC_BYTES);
  crc.writeUInt32LE(crc32(Buffer.from(message)));
  return Buffer.from([END, ...[...message, ...crc].flatMap(escapeByte), END]);
}

function escapeByte(byte: number): number[] {
  if (byte === END) return [ESCAPE, ESCAPED_END];
  return byte === ESCAPE ? [ESCAPE, ESCAPED_ESCAPE] : [byte];
}

/** Finds the messages in a stream. A damaged one is dropped: the sender repeats what matters. */
export class FrameFinder {
  #bytes: number[] = [];
  #escaped = false;

  push(bytes: Uint8Array): Buffer[] {
    const messages: Buffer[] = [];
    for (const byte of bytes) {
      if (byte === END) {
        const frame = Buffer.from(this.#bytes);
        const message = frame.subarray(0, -CRC_BYTES);
        if (message.length > 0 && frame.readUInt32LE(message.length) === crc32(message))
          messages.push(message);
        this.#bytes = [];
      } else if (byte !== ESCAPE && this.#bytes.length < LONGEST_FRAME) {
        const unescaped = byte === ESCAPED_END ? END : ESCAPE;
        this.#bytes.push(this.#escaped ? unescaped : byte);
      }
      this.#escaped = byte === ESCAPE;
    }
    return messages;
  }
}
