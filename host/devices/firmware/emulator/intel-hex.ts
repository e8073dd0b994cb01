const FLASH_BYTES = 32 * 1024;

/** The flash that an Intel HEX file gives, with the rest left erased. */
export function parseIntelHex(text: string, size = FLASH_BYTES): Uint8Array {
  const flash = new Uint8Array(size).fill(0xff);
  for (const [index, line] of text.trim().split(/\r?\n/).entries()) {
    const record = Buffer.from(line.slice(1), "hex");
    const isWhole =
      record.length === (record[0] ?? 0) + 5 && record.reduce((sum, byte) => sum + byte) % 256 === 0;
    if (!isWhole) throw new Error(`Line ${index + 1} of the firmware image is damaged. Install Sabot again.`);
    if (record[3] === 0) flash.set(record.subarray(4, -1), record.readUInt16BE(1));
  }
  return flash;
}
