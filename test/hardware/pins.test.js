import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generatedFiles } from "../../hardware/generate/files.ts";
import { DEFAULT_PINS } from "../../host/storage/config/pins.ts";
import { ROOT } from "../rigs/sabot.js";

const read = (path) => readFileSync(join(ROOT, path), "utf8");

test.each(Object.entries(generatedFiles()))("%s is what the pin table gives", (path, text) => {
  expect(read(path), "Run npm run generate").toBe(text);
});

test("the manual's pins are the pin table's", () => {
  const rows = [...read("docs/reference/hardware.md").matchAll(/\| `(\w+)` \| ([AD]\d+) \| (GPIO\d+) \|$/gm)];
  expect(Object.fromEntries(rows.map(([, part, arduino, pi]) => [part, { arduino, pi }]))).toEqual(
    DEFAULT_PINS,
  );
});
