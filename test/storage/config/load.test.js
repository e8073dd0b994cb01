import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { knownKeys } from "../../../host/storage/config/check-keys.ts";
import { loadConfig } from "../../../host/storage/config/load.ts";
import { test } from "../../rigs/room.js";

const load = (room, toml, flags = {}) => loadConfig({ config: room.file("config.toml", toml), ...flags });
function problems(...args) {
  try {
    return expect.fail(`Accepted: ${JSON.stringify(load(...args))}`);
  } catch (error) {
    return error.message;
  }
}

test("the defaults are the virtual table with eight decks", ({ room }) => {
  expect(load(room, "")).toMatchObject({
    language: "en",
    reader: { kind: "virtual" },
    settings: {
      game: "punto-banco",
      decks: 8,
      burn: "none",
      afterCut: "one-more",
      holdSeconds: 0,
      confirm: false,
    },
  });
});

test("a physical reader holds for three seconds and has no panel", ({ room }) => {
  expect(load(room, "", { reader: "line:/x/pci-0000:00:14.0" })).toMatchObject({
    reader: { kind: "line", path: "/x/pci-0000:00:14.0", baud: 9600 },
    panel: { kind: "none" },
    settings: { holdSeconds: 3 },
  });
});

test("keys override a preset, and flags override the file", ({ room }) => {
  const toml = '[table]\npreset = "casino"\nconfirm = false\nafter_cut = "finish"';
  expect(load(room, toml).settings).toMatchObject({ decks: 8, burn: "first-card", confirm: false });
  const set = [
    "table.preset=home",
    "table.burn=3",
    "language=NB",
    "panel.pins.buzzer=false",
    "panel.pins.ok=9",
    "panel.lcd=16x2",
  ];
  expect(load(room, toml, { set })).toMatchObject({
    language: "nb",
    settings: { decks: 1, burn: 3, afterCut: "finish" },
    panel: { lcd: "16x2", pins: { buzzer: false, ok: "D9", new: "D8" } },
  });
});

const CLEAN = '# Kjøkkenbordet\nlanguage = "nb"\n[table]\ndecks = 6\n';
test.for([
  ["a byte-order mark and CRLF", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
  ["UTF-16", Buffer.from(`\ufeff${CLEAN}`, "utf16le")],
  ["Windows-1252", Buffer.from(CLEAN, "latin1")],
  ["pasted spaces in Windows-1252", Buffer.from(CLEAN.replaceAll(" ", "\u00a0"), "latin1")],
  ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
  ["pasted spaces", CLEAN.replaceAll(" ", "\u00a0")],
])("a file with %s reads as the clean one", ([, content], { room }) => {
  expect(load(room, content)).toEqual(load(room, CLEAN));
});

test("a line that is not TOML is named, with the flags' errors", ({ room }) => {
  const message = problems(room, "# Ours\r\nlanguage = nb\r\n", { set: ["table.tie_pays=7"] });
  expect(message).toMatch(/^2 problems.*line 2: cannot read `language = nb`.*tie_pays is 7/s);
});

test("every wrong key is listed at once", ({ room }) => {
  const toml = '[table]\ndeks = 6\nburn = "some"\nconfirm = "yes"\ndecks = 13\n[panel.pins]\nok = "D2"';
  const message = problems(room, toml, { set: ["table.tie_pays=7", "decks"], reader: "line" });
  expect(message).toMatch(/^8 problems/);
  for (const part of [
    "table.deks is not a setting. Did you mean table.decks?",
    'table.burn is "some"; it must be "none", "first-card" or a count',
    "table.decks is 13; it must be a whole number from 1 to 12",
    'table.confirm is "yes"; it must be true or false',
    "--set: table.tie_pays is 7; it must be 8 or 9",
    "--set decks: write KEY=VALUE",
    "The line reader needs a path",
    "panel.pins.player_draw and panel.pins.ok are both D2",
  ]) {
    expect(message).toContain(part);
  }
});

test.for([
  ["decks", "table.decks"],
  ["table.hold", "table.hold_seconds"],
  ["table.afterCut", "table.after_cut"],
  ["table.language", "language"],
  ["langauge", "language"],
  ["tabel.decks", "table"],
  ["panel.pins.buzer", "panel.pins.buzzer"],
  ["reader.port", "reader.path"],
])("field fault: the misspelt key %s is refused, not ignored", ([key, nearest], { room }) => {
  expect(problems(room, "", { set: [`${key}=1`] })).toContain(`Did you mean ${nearest}?`);
});

test("a file that is missing, a folder or huge is refused by name", ({ room }) => {
  mkdirSync(join(room.folder, "folder"));
  expect(() => loadConfig({ config: join(room.folder, "none.toml") })).toThrow(
    /none.toml: there is no such file/,
  );
  expect(() => loadConfig({ config: join(room.folder, "folder") })).toThrow(/it is a folder/);
  expect(problems(room, "#".repeat(70_000))).toContain("over the limit of 64 KiB");
});

test("each game has its own defaults, and Banker's free cases are a list", ({ room }) => {
  const config = room.file("config.toml", '[table]\ngame = "chemin-de-fer"\nbanker_free = ["3v9", "5v4"]');
  expect(loadConfig({ config, set: ['table.banker_free=["6vstand"]'] }).settings).toMatchObject({
    decks: 6,
    faceDown: true,
    afterCut: "finish",
    bankerFree: ["6vstand"],
  });
  expect(() =>
    loadConfig({
      config,
      set: ["table.banker_free=3", "table.game=punto-banco", "table.min_bet=50", "table.max_bet=20"],
    }),
  ).toThrow(/a list of cases.*min_bet is above/s);
});

test("no key takes a good value that is wrapped in a list", ({ room }) => {
  const good = [true, 1, 8, 9600, "1234", "D2", "3v9", "mqtt://pi", ["3v9"], [0, 0, 1, 1]];
  for (const [name, key] of knownKeys().filter(([, key]) => key.takes))
    for (const value of [key.usual, ...good].filter((each) => key.read(each) !== undefined))
      expect(key.read([value]), `${name} = ${JSON.stringify([value])}`).toBeUndefined();
  expect(problems(room, 'table.banker_free = [["3v9"]]')).toContain("a list of cases");
});
