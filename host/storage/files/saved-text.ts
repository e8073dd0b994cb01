import { closeSync, openSync, readSync } from "node:fs";
import { pipeline } from "node:stream";
import { DecodeStream, decodeBuffer } from "encoding-sniffer";
import { cannotRead, InputError } from "../errors.js";

/** UTF-8, unless a byte-order mark says UTF-16. Three bytes hold the mark, so a pipe is not kept waiting. */
const ENCODING = { defaultEncoding: "utf-8", maxBytes: 3 };

/** The text of a file or a pipe, piece by piece as it arrives. */
export function streamSavedText(bytes: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  // The callback has nothing to do: an error also reaches whoever reads the result.
  return pipeline(bytes, new DecodeStream(ENCODING), () => {});
}

/** The text of a whole file of at most `mostBytes`. */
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
  return decodeBuffer(bytes.subarray(0, length), ENCODING);
}
