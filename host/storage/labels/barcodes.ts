import bwip from "bwip-js";

export type Symbology = "code128" | "datamatrix";

/** A run of black modules in one row. */
export interface Bar {
  readonly x: number;
  readonly y: number;
  readonly width: number;
}

/** A symbol in modules. Code 128 is one row, to be drawn as tall as there is room for. */
export interface Barcode {
  readonly columns: number;
  readonly rows: number;
  readonly bars: readonly Bar[];
}

export function barcodeOf(symbology: Symbology, text: string): Barcode {
  const [symbol] = bwip.raw(symbology, text, {});
  if (!symbol) throw new Error(`${text} has no ${symbology} symbol.`);
  if ("pixs" in symbol) {
    const { pixs, pixx, pixy } = symbol;
    const bars = pixs.flatMap((black, index) =>
      black ? [{ x: index % pixx, y: Math.floor(index / pixx), width: 1 }] : [],
    );
    return { columns: pixx, rows: pixy, bars };
  }
  const bars: Bar[] = [];
  let x = 0;
  for (const [index, width] of symbol.sbs.entries()) {
    if (index % 2 === 0) bars.push({ x, y: 0, width });
    x += width;
  }
  return { columns: x, rows: 1, bars };
}
