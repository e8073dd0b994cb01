import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { FIRST_CONFIG } from "../../host/storage/config/template.ts";
import { storeSchool, veteranSchool } from "../bench/full-school.js";
import { badDisk } from "../rigs/bad-disk.js";
import { browser } from "../rigs/browser.js";
import { fakeMachine } from "../rigs/machine.js";
import { overwrite, playAnEvening } from "../rigs/played-folder.js";
import { test } from "../rigs/room.js";
import { LONG, NATURAL, TIE } from "../rigs/table.js";
import { dealerAt, guidedTable, Visitor, webTable } from "../rigs/web.js";

const PATIENCE = { timeout: 20_000 };
const upTo = (last) => Array.from({ length: last }, (_, index) => index + 1);
const idsIn = async (room, ...flags) =>
  (await room.sabot(["export", "--json", ...flags])).lines.map(({ id }) => id);
const faultsOf = (table) =>
  Object.fromEntries(table.all("fault").map(({ code, message }) => [code, message]));
const inData = (room, name) => join(room.data, name);

test("on a slow disk, a bet that was answered survives a kill", async ({ room }) => {
  badDisk(room).begin("stalling");
  const site = await webTable(room);
  await dealerAt(site);
  const guest = await new Visitor(site.origin).join("Ada");
  expect(await guest.bet("banker", 20)).toMatchObject({ status: 200 });
  await site.table.stop("SIGKILL");
  await room.deal(LONG);
  expect((await room.sabot(["night", "--json"])).lines).toMatchObject([{ name: "Ada", net: 19 }]);
});

test("a page shows a bet as pending until the disk has it", async ({ room }) => {
  const disk = badDisk(room);
  const site = await webTable(room);
  await dealerAt(site);
  const phone = await (await browser())("phone", `${site.origin}/seat`);
  disk.begin("failing");
  await phone.enter("Your name", "Ada");
  await phone.shows("Saving…");
  disk.end("failing");
  await phone.getByText("Saving…").waitFor({ state: "detached" });
});

test("a damaged write-ahead log gives back what it can, and no id is used twice", async ({ room }) => {
  const { reset } = await playAnEvening(room);
  const log = inData(room, "journal.db-wal");
  for (const [damage, ids, words] of [
    [() => overwrite(log, Buffer.from([0x37, 0x7f]), "?"), upTo(13), "Nothing is missing"],
    [
      () => truncateSync(log, 40),
      [...upTo(6), 13],
      "after coup 3 of shoe 2, up to coup 3 of shoe 3: 6 results (ids 7 to 12)",
    ],
    [() => rmSync(log), [...upTo(6), 13], "6 results (ids 7 to 12)"],
  ]) {
    reset();
    damage();
    expect((await room.sabot(["verify"])).status).toBe(1);
    expect(faultsOf(await room.deal(TIE))["journal-damaged"]).toContain(words);
    expect(await idsIn(room)).toEqual(ids);
    expect([(await room.deal("")).all("fault"), (await room.sabot(["verify"])).status]).toEqual([[], 0]);
  }
});

test("a quiet table has nothing in its write-ahead log", async ({ room }) => {
  const site = await webTable(room);
  site.deal(LONG);
  await site.table.next("result");
  await expect.poll(() => statSync(inData(room, "journal.db-wal")).size, PATIENCE).toBe(0);
});

test("a journal that is gone or cut comes back from the backup and from what can be read", async ({
  room,
}) => {
  const { backup, reset } = await playAnEvening(room, "SIGTERM");
  const journal = inData(room, "journal.db");
  rmSync(journal);
  expect(faultsOf(await room.deal(TIE))).toEqual({
    "journal-damaged": expect.stringMatching(`It now has 6 results, with the help of ${backup}.*ids 7 to 12`),
    "night-damaged": expect.stringContaining("check each guest's chips"),
  });
  expect(await idsIn(room)).toEqual([...upTo(6), 13]);

  reset();
  writeFileSync(journal, readFileSync(journal).fill(0, 0, 8192));
  expect(faultsOf(await room.deal(""))["journal-damaged"]).toContain(
    "It now has 12 results. Nothing is missing.",
  );
});

test("with nothing left but the backups, everything in them comes back", async ({ room }) => {
  const { pin } = await playAnEvening(room, "SIGTERM");
  for (const name of readdirSync(room.data)) if (name !== "backups") rmSync(inData(room, name));
  const site = await webTable(room);
  await site.table.stop();
  expect(faultsOf(site.table)["journal-damaged"]).toContain(
    "Whatever was played after coup 3 of shoe 2 may be missing",
  );
  expect([
    site.pin,
    await idsIn(room),
    (await room.sabot(["tags", "export", "--json"])).lines.length,
  ]).toEqual([pin, upTo(6), 52]);
});

test("backups go on past a damaged old shoe, and doctor, verify and backup agree", async ({ room }) => {
  await playAnEvening(room, "SIGTERM");
  overwrite(inData(room, "journal.db"), '{"id":1,"shoe"', '{"id":1,"sh\xefe"');
  for (const command of ["doctor", "verify", "backup"]) {
    const { status, stdout, stderr } = await room.sabot([command]);
    expect([status, stdout + stderr], command).toEqual([
      Number(command !== "backup"),
      expect.stringMatching(/record \d+, in shoe 1, cannot be read/),
    ]);
  }
  const other = ["--data", join(room.folder, "other")];
  await room.sabot([
    "restore",
    inData(room, `backups/${readdirSync(inData(room, "backups")).at(-1)}`),
    ...other,
  ]);
  expect(await idsIn(room, ...other)).toEqual(upTo(12));
});

test("a running table is told of damage that its daily check finds, and mends it at its next start", async ({
  room,
}) => {
  await playAnEvening(room, "SIGTERM");
  const site = await webTable(room, { set: ["backup.quiet_seconds=0.2"] });
  overwrite(inData(room, "journal.db"), '{"id":1,"shoe"', '{"id":3,"shoe"');
  site.deal(TIE);
  expect(await site.table.next("fault")).toMatchObject({
    code: "journal-damaged",
    message: expect.stringContaining("Restart the table"),
  });
  await site.table.stop();
  expect(faultsOf(await room.deal(""))["journal-damaged"]).toContain("Nothing is missing");
  expect(await idsIn(room)).toEqual(upTo(13));
});

test("a large school that is found damaged after the start is whole at once, and mended at the next", async ({
  room,
}) => {
  const db = await storeSchool(room, veteranSchool(), 20);
  await room.deal(LONG);
  await room.sabot(["backup"]);
  db.exec("UPDATE records SET body = '{' WHERE seq = 3");
  db.close();
  for (const words of ["Restart the table", "Nothing is missing"]) {
    const site = await webTable(room);
    const dealer = new Visitor(site.origin);
    await dealer.ask(site.link);
    await dealer.watch("class");
    await dealer.until(
      () => Object.keys(dealer.parts).filter((name) => /^trainee-\d/.test(name)).length === 20,
    );
    expect(faultsOf(site.table)["journal-damaged"]).toContain(words);
    await site.table.stop();
  }
  expect((await room.sabot(["verify"])).status).toBe(0);
});

test("one flipped bit of a buy-in is found, and mended from the backup", async ({ room }) => {
  await playAnEvening(room, "SIGTERM");
  const standings = (await room.sabot(["night", "--json"])).lines;
  overwrite(inData(room, "journal.db"), '"amount":13700', '"amount":93700');
  expect((await room.sabot(["verify"])).status).toBe(1);
  await room.deal("");
  expect([standings[0].bought, (await room.sabot(["night", "--json"])).lines]).toEqual([1137, standings]);
});

test("the tags and the PIN come back by themselves, and the history stays", async ({ room }) => {
  const { pin, reset } = await playAnEvening(room, "SIGTERM");
  for (const names of [
    ["tags.json", "web.json"],
    ["tags.json", "web.json", "tags.spare.json", "web.spare.json"],
  ]) {
    reset();
    for (const name of names) truncateSync(inData(room, name), 30);
    const site = await webTable(room);
    await site.table.stop();
    const source = expect.stringContaining(names.length > 2 ? "as it was in" : "its spare copy");
    expect(faultsOf(site.table)).toEqual({ "tags-damaged": source, "pin-damaged": source });
    expect([
      site.pin,
      await idsIn(room),
      JSON.parse(readFileSync(inData(room, "tags.json"))).tags.length,
    ]).toEqual([pin, upTo(12), 52]);
  }
});

test.for([
  ["the package's first config", FIRST_CONFIG, /\[reader]\nkind = "keyboard"/],
  [
    "a config of its own",
    `${FIRST_CONFIG}\n[table]\ntie_pays = 8\n[reader]\nkind = "none"\n`,
    /kind = "none"/,
  ],
])(
  "a restore onto a new card with %s brings back the rules, tags, PIN, guests and trainees",
  async ([, own, reader], { room }) => {
    const { pin } = await playAnEvening(room, "SIGTERM");
    const file = join(room.folder, "copy.db");
    await room.sabot([
      "backup",
      file,
      "--config",
      room.file("old.toml", '# Our house\n[table]\ntie_pays = 9\n\n[reader]\nkind = "keyboard"\n'),
    ]);
    rmSync(room.data, { recursive: true });
    await (await webTable(room)).table.stop();

    const config = room.file("new.toml", own);
    expect((await room.sabot(["restore", file, "--config", config])).status).toBe(0);
    for (const kept of [/# Our house/, /tie_pays = 9/, /host = "0.0.0.0"/, reader])
      expect(readFileSync(config, "utf8")).toMatch(kept);
    const site = await webTable(room);
    expect([site.pin, site.table.all("fault")]).toEqual([pin, []]);
    expect((await dealerAt(site)).parts.dealer).toMatchObject({
      guests: [{ name: "Ada" }],
      decks: [{ cards: 52 }],
    });
    expect((await room.sabot(["train", "--progress", "--json"])).lines).toMatchObject([{ name: "Tom" }]);
  },
);

test("a backup is written to a disk that refuses chmod, as a FAT stick does", async ({ room }) => {
  await room.deal(LONG);
  badDisk(room).begin("fat");
  const stick = join(room.folder, "stick");
  mkdirSync(stick);
  const [{ file }] = (await room.sabot(["backup", stick, "--json"])).lines;
  expect([statSync(file).mode & 0o777, readdirSync(stick).length]).toEqual([0o600, 1]);
});

test("set-up begins after a save of the rules has failed", async ({ room }) => {
  fakeMachine(room);
  const config = join(room.folder, "config/sabot/config.toml");
  mkdirSync(`${config}.new`, { recursive: true });
  writeFileSync(config, `[reader]\nkind = "line"\npath = "${room.pty("scanner").plug().path}"\n`);
  const { table, link, origin } = await guidedTable(room);
  const dealer = new Visitor(origin);
  await dealer.ask(link);
  expect(await dealer.ask("/api/dealer", { type: "rules", keys: { tie_pays: 9 } })).toMatchObject({
    code: "not-on-disk",
  });
  await dealer.ask("/api/setup", { type: "begin" });
  await table.until(() => table.all("pages").length === 2);
  expect((await dealer.watch("setup")).parts.setup).toEqual({ stage: "running" });
});

test("after a full disk and a restart, the coups that were not logged are named until the dealer has seen it", async ({
  room,
}) => {
  const disk = badDisk(room);
  await room.deal(LONG);
  disk.begin("full");
  expect((await room.deal(`${NATURAL} ${TIE}`)).status).toBe(1);
  disk.end("full");
  expect((await room.deal(LONG)).all("result")).toMatchObject([{ id: 4, shoe: 2 }]);

  const site = await webTable(room);
  const dealer = await (await browser())("phone", site.link);
  await dealer.goto(`${site.origin}/dealer`);
  site.deal(TIE);
  await site.table.next("result");
  await dealer.shows("Missing after coup 1 of shoe 1, up to coup 3 of shoe 1: 2 results (ids 2 to 3)");
  await dealer.tap("I have seen this");
  await dealer.getByText("Missing after").waitFor({ state: "detached" });
  expect(existsSync(inData(room, "journal.damaged-1.db"))).toBe(false);
});
