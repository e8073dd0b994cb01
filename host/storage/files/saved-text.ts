import { closeSync, openSync, readSync } from "node:fs";
import { cannotRead, InputError } from "../errors.js";

/** Windows-1252 where it differs from Latin-1. Some Node 20 releases decode the two alike. */
const WINDOWS_1252 = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
/** The longest run of non-ASCII bytes that is held back to be judged whole. */
const LONGEST_RUN = 4096;

const UTF_8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

/** Decodes a text file as people save it, chunk by chunk: UTF-8, UTF-16 of either order, or Windows-1252. */
export class SavedTextDecoder {
  #held: Buffer = Buffer.alloc(0);
  #wide: InstanceType<typeof TextDecoder> | null | undefined;

  /** Pass `last` with the final chunk. */
  decode(chunk: Uint8Array, last = false): string {
    const bytes = Buffer.concat([this.#held, chunk]);
    this.#held = bytes;
    if (this.#wide === undefined) {
      if (bytes.length < 2 && !last) return "";
      const order = utf16Order(bytes);
      this.#wide = order && new TextDecoder(order);
    }
    const end = this.#wide || last ? bytes.length : wholeRunsEnd(bytes);
    this.#held = bytes.subarray(end);
    if (this.#wide) return this.#wide.decode(bytes, { stream: !last });
    return bytes.toString("latin1", 0, end).replace(/[\x80-\xff]+/g, decodeRun);
  }
}

function utf16Order([first, second]: Buffer): "utf-16le" | "utf-16be" | null {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return null;
}

function wholeRunsEnd(bytes: Buffer): number {
  const end = bytes.findLastIndex((byte) => byte < 0x80) + 1;
  return bytes.length - end > LONGEST_RUN ? bytes.length : end;
}

// Each run is judged alone, so that a file joined from two encodings still reads.
function decodeRun(run: string): string {
  try {
    return UTF_8.decode(Buffer.from(run, "latin1"));
  } catch {
    return run.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  }
}

/** A whole file of at most `mostBytes`, decoded. */
export function readSavedText(path: string, mostBytes: number): string {
  const bytes = Buffer.alloc(mostBytes + 1);
  let length = 0;
  try {
    const file = openSync(path, "r");
    try {
      // A pipe has no size to ask for, and gives its bytes a few at a time.
      for (let read = 1; read > 0 && length < bytes.length; length += read) {
        read = readSync(file, bytes, length, bytes.length - length, null);
      }
    } finally {
      closeSync(file);
    }
  } catch (error) {
    throw cannotRead(path, error);
  }
  if (length > mostBytes)
    throw new InputError(`${path} is over the limit of ${mostBytes / 1024} KiB. Is it the right file?`);
  return new SavedTextDecoder().decode(bytes.subarray(0, length), true).replace(/^\ufeff/, "");
}
