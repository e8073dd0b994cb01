import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { Database } from "../../host/storage/journal/sqlite.ts";
import { test } from "../rigs/room.js";
import { ROOT, UNCHECKED } from "../rigs/sabot.js";
import { dealerAt, webTable } from "../rigs/web.js";

test("an unread card alerts, outlasts a restart, is passed again, and plays back from a recording", async ({
  room,
}) => {
  const reader = room.pty("reader").plug();
  const flags = [
    "--reader",
    `line:${reader.path}`,
    "--set",
    "sensor.source=reader",
    "--set",
    "table.preset=home",
    ...UNCHECKED,
  ];
  const first = room.start("run", "--json", ...flags);
  await first.online("reader");
  reader.write("SENSED\rD019S\rSENSED\rD01KD\rSENSED\rSENSED\rD015C\r");
  await first.next("fault", { code: "unread-card" });
  const held = { player: { cards: ["9S", null] }, banker: { cards: ["KD", "5C"] } };
  expect(first.all("prompt").at(-1)).toMatchObject({ next: null, hands: held });
  expect((await first.stop()).all("result")).toEqual([]);

  const recording = join(room.folder, "slips.jsonl");
  const second = room.start("run", "--json", "--record", recording, ...flags);
  await second.online("reader");
  expect([second.all("prompt")[0].hands, second.all("fault")]).toMatchObject([
    held,
    [{ code: "unread-card" }],
  ]);
  reader.write("D01KH\rD012C\r");
  await second.next("fault", { code: "stray-card" });
  const { lines } = await second.stop();
  const summary = (all) =>
    all
      .flatMap(({ type, code, winner }) => (["fault", "result"].includes(type) ? (code ?? winner) : []))
      .sort();
  expect(summary(lines)).toEqual(["player", "stray-card", "unread-card"]);
  expect(summary((await room.sabot(["replay", "--recording", recording, "--json"])).lines)).toEqual(
    summary(lines),
  );
  expect((await room.sabot(["verify"])).status).toBe(0);
});

test("a missed card is inserted from the dealer's page, and the journal has only the right result", async ({
  room,
}) => {
  const site = await webTable(room, { set: ["table.preset=home"] });
  const dealer = await dealerAt(site);
  site.deal("D019S D01KD D015C D018D");
  await site.table.next("result", { winner: "banker" });
  expect(await dealer.ask("/api/dealer", { type: "card", card: "KH", at: 9 })).toMatchObject({
    code: "no-such-place",
  });
  await dealer.ask("/api/dealer", { type: "card", card: "KH", at: 3 });
  await site.table.stop();
  expect((await room.sabot(["export", "--json"])).lines).toMatchObject([
    { winner: "player", hands: { player: { cards: ["9S", "KH"] }, banker: { cards: ["KD", "5C"] } } },
  ]);
});

test("a journal of format 1 keeps every record, and becomes format 4 only when a table opens it", async ({
  room,
}) => {
  cpSync(join(ROOT, "test/fixtures/format-1/data"), room.data, { recursive: true });
  const read = () => {
    const db = new Database(join(room.data, "journal.db"), "read");
    const contents = [
      db.rows("PRAGMA user_version")[0].user_version,
      db.rows("SELECT seq, at, shoe, type, body FROM records ORDER BY seq"),
    ];
    db.close();
    return contents;
  };
  const [, records] = read();
  expect((await room.sabot(["verify"])).status).toBe(0);
  expect(read()).toEqual([1, records]);
  await room.deal("AS", "--set", "table.game=banque");
  const [format, after] = read();
  expect([format, after.slice(0, records.length), after.length > records.length]).toEqual([4, records, true]);
});
