import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./rigs/sabot.js";

const withoutEnding = (path) => path.replace(/\.(js|tsx?)$/, "");

/** For each file under host/, the files that it imports, types included. */
const IMPORTS = new Map(
  readdirSync(join(ROOT, "host"), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file))
    .map((file) => {
      const found = readFileSync(join(ROOT, "host", file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g);
      return [withoutEnding(file), [...found].map(([, path]) => withoutEnding(join(dirname(file), path)))];
    }),
);

test("each folder imports only from the layers that the manual puts above it", () => {
  const table = readFileSync(join(ROOT, "docs/programmers/architecture.md"), "utf8")
    .split("## Layers")[1]
    .split("##")[0];
  const layers = [...table.matchAll(/^\| `(\w+)`/gm)].map(([, folder]) => folder);
  const folders = readdirSync(join(ROOT, "host")).filter((name) => name !== "index.ts");
  expect(layers.toSorted()).toEqual(folders.toSorted());
  const layerOf = (file) => (file === "index" ? layers.length : layers.indexOf(file.split("/")[0]));
  for (const [file, used] of IMPORTS) {
    expect(
      used.filter((other) => layerOf(other) > layerOf(file)),
      file,
    ).toEqual([]);
  }
});

test("no files import each other in a circle", () => {
  const finished = new Set();
  const circles = [];
  const visit = (file, path) => {
    if (path.includes(file)) circles.push([...path.slice(path.indexOf(file)), file].join(" > "));
    if (path.includes(file) || finished.has(file)) return;
    for (const used of IMPORTS.get(file) ?? []) visit(used, [...path, file]);
    finished.add(file);
  };
  for (const file of IMPORTS.keys()) visit(file, []);
  expect(finished.size).toBeGreaterThan(200);
  expect(circles).toEqual([]);
});

// `import { z }` would bring all of zod's languages into every thread.
test.each(["sabot", "writer-thread", "mqtt-thread", "camera"])(
  "the bundle %s has only zod's English",
  (name) => {
    const code = readFileSync(join(ROOT, `dist/bundle/${name}.cjs`), "latin1");
    expect(code.match(/localeError:/g)).toHaveLength(1);
  },
);
