import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { prepareZXingModule, readBarcodes } from "zxing-wasm/reader";
import { coupsFrom, faceOf, shoeOf } from "../rigs/croupier.js";
import { test } from "../rigs/room.js";
import { ROOT, UNCHECKED } from "../rigs/sabot.js";

// Left alone, it would fetch its code from the internet.
prepareZXingModule({
  overrides: {
    wasmBinary: readFileSync(join(ROOT, "node_modules/zxing-wasm/dist/reader/zxing_reader.wasm")),
  },
});

const DOTS_A_MM = 300 / 25.4;
/** From the makers' templates, in millimetres: the first label's corner, its size, the pitch and the grid. */
const SHEETS = {
  a4: [8, 13.3, 48.5, 16.9, 48.5, 4, 16],
  letter: [7.14, 12.7, 44.45, 12.7, 52.39, 4, 20],
};
const CORNER_SHEETS = { a4: [15, 16.5, 12, 12, 12, 15, 22], letter: [11.95, 13.7, 12, 12, 12, 16, 21] };

/** The codes within a rectangle of a PGM picture, as if it had been cut out. */
async function scan(page, box) {
  const [header, pageWidth] = /^P5\s(\d+)\s\d+\s255\s/.exec(page.toString("latin1", 0, 30));
  const [left, top, width, height] = box.map((mm) => Math.round(mm * DOTS_A_MM));
  const data = new Uint8ClampedArray(width * height * 4).map(
    (_, at) =>
      page[header.length + (top + Math.floor(at / 4 / width)) * pageWidth + left + ((at >> 2) % width)],
  );
  return (await readBarcodes({ data, width, height }, { formats: ["Code128", "DataMatrix"] })).map(
    ({ text }) => text,
  );
}

test.for([
  ["code128", "a4"],
  ["code128", "letter"],
  ["datamatrix", "a4"],
  ["datamatrix", "letter"],
  ["corner", "a4"],
  ["corner", "letter"],
])(
  "every %s label on %s paper is read back by another decoder, and dealt",
  async ([kind, paper], { room }) => {
    const pdf = join(room.folder, "labels.pdf");
    const flags = [
      "--decks",
      "2",
      "--paper",
      paper,
      ...(kind === "corner" ? ["--corner"] : ["--symbology", kind]),
    ];
    expect((await room.sabot(["labels", "--output", pdf, ...flags])).status).toBe(0);
    execFileSync("pdftoppm", ["-r", "300", "-gray", pdf, join(room.folder, "page")]);
    const pages = readdirSync(room.folder)
      .filter((name) => name.endsWith(".pgm"))
      .sort()
      .map((name) => readFileSync(join(room.folder, name)));

    const [x, y, width, height, pitch, columns, rows] = (kind === "corner" ? CORNER_SHEETS : SHEETS)[paper];
    const codes = [];
    for (const page of pages.slice(0, -2)) {
      for (let place = 0; place < columns * rows; place++) {
        codes.push(
          ...(await scan(page, [
            x + (place % columns) * pitch,
            y + Math.floor(place / columns) * height,
            width,
            height,
          ])),
        );
      }
    }
    expect(codes.toSorted()).toEqual([...shoeOf(2, 0), "CMDCUT"].flatMap((code) => [code, code]).sort());
    const commands = [];
    for (let place = 0; place < 9; place++)
      commands.push(...(await scan(pages.at(-1), [15 + (place % 2) * 90, 30 + (place >> 1) * 48, 90, 44])));
    expect(commands).toEqual(["CMDCUT", "CMDNEW", "CMDOK", "UNDO", "REDO", "BURN", "VOID", "DRAW", "STAND"]);
    const counts = [];
    for (let place = 0; place < 12; place++)
      counts.push(...(await scan(pages.at(-2), [15 + (place % 2) * 90, 30 + (place >> 1) * 39.6, 90, 38])));
    expect(counts).toEqual(Array.from({ length: 12 }, (_, place) => `COUNT${place + 1}`));

    const scanner = room.pty("reader").plug();
    const table = room.start(
      "run",
      "--json",
      "--reader",
      `line:${scanner.path}`,
      "--set",
      "table.hold_seconds=0",
      ...UNCHECKED,
    );
    const labels = [...new Set(codes)].slice(0, -1);
    await table.next("device", { online: true });
    await scanner.write(`${[...labels, ...commands.slice(0, 2)].join("\r")}\r`);
    await table.next("notice", { code: "new-shoe" });
    await table.stop();
    const coups = coupsFrom(labels.map(faceOf)).map(({ hands }) => ({ hands }));
    expect(table.all("result").slice(0, coups.length)).toMatchObject(coups);
    expect([table.all("fault"), table.all("prompt").length]).toEqual([[], 1 + labels.length + 1]);
  },
);
