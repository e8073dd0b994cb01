import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { readConfigText } from "../../../host/storage/config/config-text.ts";
import { saveKeys, withKeys } from "../../../host/storage/config/edit.ts";
import { test } from "../../rigs/room.js";

test.each([
  ["", "[table]\ndecks = 2\n"],
  ["# decks = 6\r\n[table]\r\ndecks = 8 # ours\r\n", "# decks = 6\r\n[table]\r\ndecks = 2 # ours\r\n"],
  ['[table]\npreset = "home"\n[reader]\n', '[table]\npreset = "home"\ndecks = 2\n[reader]\n'],
  ["table.confirm = true", "table.confirm = true\ntable.decks = 2\n"],
  ["table = { confirm = true }", "table = { confirm = true, decks = 2 }\n"],
  ["[panel]\nlcd_address = 0x3F\n", "[panel]\nlcd_address = 0x3F\n\n[table]\ndecks = 2\n"],
])("setting the decks in %j changes nothing else", async (before, after) => {
  expect(await withKeys(before, { table: { decks: 2 } })).toBe(after);
});

test.each([
  ["# Ours\n[table]\nface_down = false\ndecks = 2 # two\n", "# Ours\n[table]\ndecks = 2 # two\n"],
  ["table = { decks = 2, face_down = false }\n", "table = { decks = 2 }\n"],
  ["[table]\ndecks = 2\n", "[table]\ndecks = 2\n"],
])("removing a rule from %j changes nothing else", async (before, after) => {
  expect(await withKeys(before, { table: { face_down: null } })).toBe(after);
});

test("a comment saved as Windows-1252 is read past, and never written back spoilt", async ({ room }) => {
  const bytes = Buffer.from("# Kjøkkenbordet\n[table]\ndecks = 6\n", "latin1");
  const path = room.file("config.toml", bytes);
  expect(readConfigText(path)).toContain("decks = 6");
  expect((await saveKeys(path, { table: { decks: 2 } })).message).toContain("save it as UTF-8");
  expect(readFileSync(path)).toEqual(bytes);
});

test("a value that has lost a letter is refused", ({ room }) => {
  const path = room.file("config.toml", Buffer.from('[reader]\npath = "/dev/kjøkken"\n', "latin1"));
  expect(() => readConfigText(path)).toThrow("save it as UTF-8");
});

test("two changes that are saved at once are both kept", async ({ room }) => {
  const path = room.file("config.toml", "");
  const saves = [saveKeys(path, { table: { decks: 2 } }), saveKeys(path, { voice: { enabled: true } })];
  expect(await Promise.all(saves)).toEqual([null, null]);
  expect(readConfigText(path)).toMatch(/decks = 2.*enabled = true/s);
});
