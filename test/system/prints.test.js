import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../rigs/room.js";
import { ROOT } from "../rigs/sabot.js";
import { inspectStl } from "../rigs/stl.js";

async function render(room, model, values) {
  const path = join(room.folder, "part.stl");
  const defines = Object.entries(values).flatMap(([name, value]) => [
    "-D",
    `${name}=${JSON.stringify(value)}`,
  ]);
  const { status, stderr } = await room.spawn(
    "openscad",
    ...defines,
    "-o",
    path,
    join(ROOT, "hardware", model),
  ).ended;
  return { status, stderr, stl: status === 0 ? readFileSync(path, "utf8") : "" };
}

async function expectPrintable(room, model, values) {
  const { status, stderr, stl } = await render(room, model, values);
  const name = JSON.stringify(values);
  expect([status, stderr.match(/^(WARNING|ERROR).*/m)?.[0]], name).toEqual([0, undefined]);
  const { size, volume, ...shape } = inspectStl(stl);
  expect(shape, name).toEqual({ pieces: 1, openEdges: 0 });
  expect(Math.max(...size), name).toBeLessThanOrEqual(220);
  expect(volume, name).toBeGreaterThan(1000);
  return stl;
}

test.for([1, 2, 3, 4, 5, 6, 7, 8])(
  "a shoe for %i decks is sound, and fits the bed",
  async (decks, { room }) => {
    const reader = decks % 2 ? "scanner" : "antenna";
    for (const part of decks > 4 ? ["body", "tail"] : ["body"])
      await expectPrintable(room, "shoe.scad", { part, decks, reader });
  },
);

test.for(["antenna", "scanner"])(
  "with the %s, the small parts print, and nothing clashes",
  async (reader, { room }) => {
    for (const part of ["gate", "wedge"]) await expectPrintable(room, "shoe.scad", { part, reader });
    for (const decks of [1, 8]) {
      const { stderr } = await render(room, "shoe.scad", { part: "clashes", decks, reader });
      expect(stderr).toContain("top level object is empty");
    }
  },
);

test.for(["antenna", "scanner"])(
  "the mount for the %s prints, is small, and leaves the reader's view clear",
  async (reader, { room }) => {
    let volume = 0;
    for (const part of ["lip", "clip", "foot"])
      volume += inspectStl(await expectPrintable(room, "mount.scad", { part, reader })).volume;
    expect(volume / 1000).toBeLessThan(reader === "antenna" ? 220 : 450);
    const { stderr } = await render(room, "mount.scad", { part: "clashes", reader });
    expect(stderr).toContain("top level object is empty");
  },
);

test("one bare card passes under the gate, and two do not", async ({ room }) => {
  const meets = async (part) => (await render(room, "shoe.scad", { part })).stl !== "";
  expect([await meets("one-card"), await meets("two-cards")]).toEqual([false, true]);
});

test.for([
  ["20x4", "en"],
  ["16x2", "nb"],
])("the faceplate for a %s LCD is sound, and one face less is not", async ([lcd, language], { room }) => {
  const stl = await expectPrintable(room, "faceplate.scad", { lcd, language });
  expect(inspectStl(stl.replace(/facet[\s\S]*?endfacet/, "")).openEdges).toBe(3);
});

test.for([
  [{ decks: 9 }, "decks must be a whole number from 1 to 8"],
  [{ decks: 4, part: "tail" }, "has no tail"],
  [{ card: [89, 63.5, 0.9] }, "longer than the bed"],
  [{ slope: 10 }, "The wedge is too light"],
  [{ reader: "scanner", engine_view: 15 }, "its view is too narrow"],
])("%j is refused", async ([values, why], { room }) => {
  expect(await render(room, "shoe.scad", values)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(why),
  });
});
