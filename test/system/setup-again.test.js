import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { fakeMachine } from "../rigs/machine.js";
import { test } from "../rigs/room.js";
import { cardsOf } from "../rigs/sabot.js";
import { guidedTable, Visitor } from "../rigs/web.js";

function writeConfig(room, toml) {
  mkdirSync(join(room.folder, "config/sabot"), { recursive: true });
  return room.file("config/sabot/config.toml", toml);
}

/** A guided table with a scanner and one deck, and its dealer's browser. */
async function scannerTable(room) {
  const reader = fakeMachine(room).plug("ttyUSB0");
  writeConfig(room, `[reader]\nkind = "line"\npath = "${reader.path}"\n[table]\ndecks = 1\ncheck = "none"\n`);
  const { table, origin, link } = await guidedTable(room);
  await table.online("reader");
  const dealer = new Visitor(origin);
  await dealer.ask(link);
  const begin = async (restarts) => {
    await dealer.ask("/api/setup", { type: "begin" });
    await table.until(() => table.all("pages").length > restarts);
  };
  return { reader, table, dealer, begin };
}

test("set-up keeps a coup that is dealt under rules from the Rules tab, and the labels follow them", async ({
  room,
}) => {
  const { reader, table, dealer, begin } = await scannerTable(room);
  const labelsSize = async () => (await dealer.ask("/labels.pdf")).text.length;
  const forOneDeck = await labelsSize();
  expect((await dealer.ask("/api/dealer", { type: "rules", keys: { decks: 2 } })).status).toBe(200);
  expect.soft(await labelsSize()).toBeGreaterThan(1.2 * forOneDeck);
  await reader.write("2S\r");
  await table.until(() => cardsOf(table.all("prompt").at(-1)) === "2S |");
  await begin(1);
  expect(cardsOf(table.all("prompt").at(-1))).toBe("2S |");
});

test("set-up names a mistake that has come into the config, leaves the file, and the table deals on", async ({
  room,
}) => {
  const { table, dealer, begin } = await scannerTable(room);
  const config = writeConfig(room, "table.deks = 2");
  await begin(2);
  await dealer.watch("setup");
  expect(dealer.parts.setupProgress.remarks[0].text).toMatch(/deks.*nothing was changed/s);
  await table.online("reader");
  expect(readFileSync(config, "utf8")).toBe("table.deks = 2");
});

test("a guided table that needs set-up starts with a sensor in its config", async ({ room }) => {
  fakeMachine(room);
  writeConfig(room, 'reader.kind = "keyboard"\nsensor.source = "reader"');
  const { origin } = await guidedTable(room);
  expect((await new Visitor(origin).watch("board")).parts.setup).toEqual({ stage: "needed" });
});
