import { expect, test } from "vitest";
import { withTableKeys } from "../../../host/storage/config/edit.ts";

test.each([
  ["", "[table]\ndecks = 2\n"],
  ["# decks = 6\r\n[table]\r\ndecks = 8 # ours\r\n", "# decks = 6\r\n[table]\r\ndecks = 2 # ours\r\n"],
  ['[table]\npreset = "home"\n[reader]\n', '[table]\npreset = "home"\ndecks = 2\n[reader]\n'],
  ["table.confirm = true", "table.confirm = true\ntable.decks = 2\n"],
  ["table = { confirm = true }", "table = { confirm = true, decks = 2 }\n"],
  ["[panel]\nlcd_address = 0x3F\n", "[panel]\nlcd_address = 0x3F\n\n[table]\ndecks = 2\n"],
])("setting the decks in %j changes nothing else", async (before, after) => {
  expect(await withTableKeys(before, { decks: 2 })).toBe(after);
});

test.each([
  ["# Ours\n[table]\nface_down = false\ndecks = 2 # two\n", "# Ours\n[table]\ndecks = 2 # two\n"],
  ["table = { decks = 2, face_down = false }\n", "table = { decks = 2 }\n"],
  ["[table]\ndecks = 2\n", "[table]\ndecks = 2\n"],
])("removing a rule from %j changes nothing else", async (before, after) => {
  expect(await withTableKeys(before, { face_down: null })).toBe(after);
});
