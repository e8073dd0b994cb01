import { GLYPHS } from "../../dist/present/lcd/glyphs.js";
import { FirmataBoard } from "./firmata-board.js";

/**
 * The built `sabot` on two pseudo-terminals: a barcode engine, and a simulated Arduino with the panel. `scan` sends
 * its codes in one burst, as a script does, so the table checks nothing unless `set` says so.
 */
export function wiredTable(
  room,
  { usual = ["table.check=none"], set = [], board: wiring = {}, plugged = true, under = [] } = {},
) {
  const [reader, cable] = [room.pty("reader"), room.pty("panel")];
  const board = new FirmataBoard(cable, { font: GLYPHS, ...wiring });
  if (plugged) for (const pty of [reader, cable]) pty.plug();
  const flags = [
    "--reader",
    `line:${reader.path}`,
    "--panel",
    `firmata:${cable.path}`,
    ...[...usual, ...set].flatMap((pair) => ["--set", pair]),
  ];
  const start = () => room.under(under, "run", "--json", ...flags);
  const scan = (codes) => reader.write(`${codes} `.replaceAll(" ", "\r\n"));
  return { table: start(), start, reader, cable, board, scan };
}
