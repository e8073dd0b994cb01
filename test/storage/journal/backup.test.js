import { cpSync, existsSync, readdirSync, readFileSync, renameSync, rmSync, utimesSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, relative } from "node:path";
import { expect } from "vitest";
import { Database } from "../../../host/storage/journal/sqlite.ts";
import { test } from "../../rigs/room.js";
import { ROOT } from "../../rigs/sabot.js";
import { LONG, NATURAL, TIE } from "../../rigs/table.js";
import { enrolIn } from "../../rigs/tagged.js";

const winners = async (room, ...flags) =>
  (await room.sabot(["export", "--json", ...flags])).lines.map(({ winner }) => winner);

test("a backup made beside a running table is restored, and what it replaces is kept", async ({ room }) => {
  enrolIn(room, 7, 1);
  const file = join(room.folder, "copy.db");
  const table = room.start("run", "--json", "--reader", "keyboard");
  table.child.stdin.write(`${LONG}\n`);
  await table.next("result");
  expect((await room.sabot(["backup", file])).status).toBe(0);
  expect(await room.sabot(["restore", file])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("already running"),
  });
  table.child.stdin.write(`${NATURAL}\n`);
  await table.next("result");
  await table.stop("SIGKILL");
  enrolIn(room, 7, 2);

  expect(await room.sabot(["restore", file], "no\n")).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/has 1 result that the backup lacks.*Nothing was restored/s),
  });
  const [{ kept }] = (await room.sabot(["restore", file, "--json"], "yes\n")).lines;
  expect(kept).toEqual([join(room.data, "journal.replaced-1.db"), join(room.data, "tags.json.replaced-1")]);
  await room.deal(TIE);
  expect([await winners(room), (await room.sabot(["tags", "export", "--json"])).lines.length]).toEqual([
    ["banker", "tie"],
    52,
  ]);
  await room.sabot(["restore", kept[0], "--yes"]);
  expect(await winners(room)).toEqual(["banker", "player"]);
});

test("a damaged backup, or another file, restores nothing", async ({ room }) => {
  await room.deal(LONG);
  const [{ file }] = (await room.sabot(["backup", "--json"])).lines;
  const bytes = readFileSync(file);
  const edited = Buffer.from(
    bytes.toString("latin1").replace('"winner":"banker"', '"winner":"player"'),
    "latin1",
  );
  for (const bad of [bytes.subarray(0, 6000), edited, "uid,card\n"]) {
    expect(await room.sabot(["restore", room.file("bad.db", bad)])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Nothing was restored"),
    });
  }
  expect([await winners(room), existsSync(join(room.data, "journal.replaced-1.db"))]).toEqual([
    ["banker"],
    false,
  ]);
});

// These files are never written again: each later version must open them as they are.
test.for(readdirSync(join(ROOT, "test/fixtures")).filter((name) => name.startsWith("format-")))(
  "the data folder of %s opens whole, and its open coup goes on",
  async (format, { room }) => {
    const fixture = join(ROOT, "test/fixtures", format);
    cpSync(join(fixture, "data"), room.data, { recursive: true });
    const expected = JSON.parse(readFileSync(join(fixture, "expected.json"), "utf8"));
    for (const [command, lines] of Object.entries(expected.commands)) {
      expect((await room.sabot([...command.split(" "), "--json"])).lines, command).toMatchObject(lines);
    }
    const table = await room.deal(expected.goOn, "--set", "table.game=banque", ...(expected.flags ?? []));
    expect([table.all("fault"), table.all("result")]).toMatchObject([
      expected.faults ?? [],
      [expected.result],
    ]);
    expect((await room.sabot(["night", "--json"])).lines).toMatchObject(expected.standings);
    expect((await room.sabot(["restore", join(fixture, "backup.db"), "--yes"])).status).toBe(0);
  },
);

test("a backup with a damaged file restores nothing, unless it is told to skip that", async ({ room }) => {
  enrolIn(room, 7, 1);
  await room.deal(LONG);
  const config = room.file("config.toml", "table.decks = 6");
  const [{ file }] = (await room.sabot(["backup", "--json", "--config", config])).lines;
  const [bad, data] = [join(room.folder, "bad.db"), join(room.folder, "other")];
  const cutShort = "ALTER TABLE files DROP COLUMN sha256; UPDATE files SET text = substr(text, 1, 13)";
  for (const [name, sql] of [
    ["config.toml", "UPDATE files SET text = replace(text, '6', '4') WHERE name = 'config.toml'"],
    ["config.toml", `${cutShort} WHERE name = 'config.toml'`],
    ["tags.json", `${cutShort} WHERE name = 'tags.json'`],
  ]) {
    rmSync(bad, { force: true });
    cpSync(file, bad);
    new Database(bad, "write").exec(sql);
    expect(await room.sabot(["restore", bad, "--data", data])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Nothing was restored. The ${name}`),
    });
    expect(readdirSync(data)).toEqual(["run.lock"]);
  }
  expect((await room.sabot(["restore", bad, "--data", data, "--skip-damaged"])).status).toBe(0);
  expect([await winners(room, "--data", data), existsSync(join(data, "tags.json"))]).toEqual([
    ["banker"],
    false,
  ]);
});

test("a file whose name in the backup is damaged is skipped, and written nowhere", async ({ room }) => {
  await room.deal(LONG);
  const config = room.file("config.toml", "table.decks = 6");
  const [{ file }] = (await room.sabot(["backup", "--json", "--config", config])).lines;
  const stray = join(room.folder, "stray.toml");
  // One flipped bit turns a dot into a slash.
  for (const [index, name] of ["config/toml", join("..", relative(tmpdir(), stray)), "toString"].entries()) {
    const bad = join(room.folder, `bad-${index}.db`);
    cpSync(file, bad);
    new Database(bad, "write").run("UPDATE files SET name = ? WHERE name = 'config.toml'", name);
    const { lines } = await room.sabot(["restore", bad, "--dry-run", "--skip-damaged", "--json"]);
    expect([lines, existsSync(stray)], name).toMatchObject([[{ results: 1, isDamaged: true }], false]);
  }
});

test("a quiet table backs up by itself, and keeps the fullest backups, whatever their dates", async ({
  room,
}) => {
  const folder = join(room.data, "backups");
  for (const day of ["2999-01-01", "2001-01-01"]) {
    await room.deal(LONG);
    const [{ file }] = (await room.sabot(["backup", "--json"])).lines;
    utimesSync(file, new Date(day), new Date(day));
    renameSync(file, join(folder, `sabot-${day}.db`));
  }
  await room.deal(NATURAL);
  const flags = ["backup.keep=2", "backup.quiet_seconds=0.05"].flatMap((pair) => ["--set", pair]);
  const table = room.start("run", "--json", "--reader", "keyboard", ...flags);
  const [, file] = await table.until(() => /Backed up .* to (.*\.db)/.exec(table.stderr));
  expect(readdirSync(folder)).toEqual(["sabot-2001-01-01.db", basename(file)]);
  await room.sabot(["restore", file, "--data", join(room.folder, "other")]);
  expect(await winners(room, "--data", join(room.folder, "other"))).toEqual(["banker", "banker", "player"]);
});

test("a backup with other play, or more tags, is neither written over nor pruned, whatever the config", async ({
  room,
}) => {
  const backUp = async (...flags) => (await room.sabot(["backup", "--json", ...flags])).lines[0].file;
  enrolIn(room, 7, 2);
  await room.deal(LONG);
  const first = await backUp();
  enrolIn(room, 7, 1);
  expect(await backUp("--set", "backup.keep=1")).toBe(first.replace(".db", "-2.db"));
  expect(await backUp("--config", room.file("broken.toml", "[table"))).toBe(first.replace(".db", "-2.db"));
  await room.deal(TIE);
  const longer = await backUp();
  await room.sabot(["restore", first, "--yes"]);
  await room.deal(`${NATURAL} ${NATURAL}`);
  expect(await backUp()).not.toBe(longer);
  await room.sabot(["restore", longer, "--yes"]);
  expect(await winners(room)).toEqual(["banker", "tie"]);
  expect(await room.sabot(["backup", join(room.folder, "stick/")])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Mount the disk"),
  });
});

test("a newer release's backup is never pruned, though a ruined one is", async ({ room }) => {
  await room.deal(LONG);
  const [{ file }] = (await room.sabot(["backup", "--json"])).lines;
  const folder = join(room.data, "backups");
  renameSync(file, join(folder, "sabot-2001-01-01.db"));
  new Database(join(folder, "sabot-2001-01-01.db"), "write").exec("PRAGMA user_version = 99");
  cpSync(room.file("notes.txt", "my notes\n".repeat(200)), join(folder, "sabot-2001-01-02.db"));
  const [made] = (await room.sabot(["backup", "--json", "--set", "backup.keep=1"])).lines;
  expect(readdirSync(folder)).toEqual(["sabot-2001-01-01.db", basename(made.file)]);
});
