import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../rigs/sabot.js";

const built = (path) => readFileSync(join(ROOT, "dist", path), "utf8");

// A sheet's place follows the order of the imports, so one import too early lets a shared class win over a page's own.
test("the shared styles come before those of every component", () => {
  expect(built("ui/web/public/app.css").slice(0, 14)).toBe(":root{--felt: ");
  expect(built("practice/index.html")).toContain("<style>:root{--felt: ");
});
