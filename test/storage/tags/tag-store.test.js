import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { storeBook } from "../../../host/storage/tags/tag-formats.ts";
import { readTags } from "../../../host/storage/tags/tag-store.ts";
import { ROOT } from "../../rigs/sabot.js";

test.each(["format-1/data", "tags-2", "tags-3"])(
  "the tags in %s open, and are stored again whole in format 3",
  (name) => {
    const folder = join(ROOT, "test/fixtures", name);
    expect(storeBook(readTags(folder))).toEqual({
      ...JSON.parse(readFileSync(join(folder, "tags.json"), "utf8")),
      format: 3,
    });
  },
);

test("format 2 holds the deck any, and codes that are no UIDs", () => {
  expect(Object.fromEntries(readTags(join(ROOT, "test/fixtures/tags-2")).tags)).toEqual({
    1042: { deck: "any", card: "4S" },
    "ZX-81-4": { deck: "any", card: "3C" },
    "4A1179A5C6E80": { deck: 1, card: "AS" },
    "3C00CE754C": { command: "cut" },
  });
});
