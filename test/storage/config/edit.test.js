import { expect, test } from "vitest";
import { withTableKey } from "../../../host/storage/config/edit.ts";

test.each([
  ["", "[table]\ndecks = 2\n"],
  ["# decks = 6\r\n[table]\r\ndecks = 8 # ours\r\n", "# decks = 6\r\n[table]\r\ndecks = 2 # ours\r\n"],
  ['[table]\npreset = "home"\n[reader]\n', '[table]\ndecks = 2\npreset = "home"\n[reader]\n'],
  ["table.confirm = true", "table.decks = 2\ntable.confirm = true"],
  ["table = { confirm = true }", undefined],
])("setting the decks in %j changes nothing else", (before, after) => {
  expect(withTableKey(before, "decks", 2)).toBe(after);
});
