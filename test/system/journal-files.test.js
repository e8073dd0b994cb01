import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { loadKeys } from "../../host/storage/config/load.ts";
import { formatConfig } from "../../host/storage/config/template.ts";
import { Database } from "../../host/storage/journal/sqlite.ts";
import { test } from "../rigs/room.js";
import { LONG, NATURAL, TIE } from "../rigs/table.js";

const journalOf = (room) => join(room.data, "journal.db");
const edit = (room, sql) => {
  const db = new Database(journalOf(room), "write");
  db.exec(sql);
  db.close();
};

test.for([
  ["empty", (path) => truncateSync(path, 0)],
  ["full of zeros", (path) => writeFileSync(path, Buffer.alloc(12_288))],
  ["cut short", (path) => truncateSync(path, 5000)],
  ["some other file", (path) => writeFileSync(path, "my notes\n".repeat(200))],
])(
  "field fault: a journal that is %s is set aside and named, and the table deals",
  async ([, damage], { room }) => {
    await room.deal(LONG);
    damage(journalOf(room));
    const damaged = readFileSync(journalOf(room));
    expect(await room.sabot(["history"])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("is damaged"),
    });

    const table = await room.deal(NATURAL);
    const aside = join(room.data, "journal.damaged-1.db");
    expect(table.all("fault")).toMatchObject([
      { code: "journal-damaged", message: expect.stringContaining("1 result (id 1)") },
    ]);
    expect(existsSync(aside) ? readFileSync(aside) : Buffer.alloc(0)).toEqual(damaged);
    expect((await room.sabot(["export", "--json"])).lines).toMatchObject([{ id: 2, winner: "player" }]);
  },
);

test("a journal from a newer release is refused untouched", async ({ room }) => {
  await room.deal(LONG);
  edit(room, "PRAGMA user_version = 99");
  const before = readFileSync(journalOf(room));
  for (const refused of [await room.deal(NATURAL), await room.sabot(["export"])]) {
    expect(refused).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("written by a newer Sabot"),
    });
  }
  expect(readFileSync(journalOf(room))).toEqual(before);
  expect(readdirSync(room.data).join()).not.toContain("damaged");
});

test("verify names the first difference, while history shows what was announced", async ({ room }) => {
  await room.deal(`${LONG} NEW ${TIE} UNDO JC ${NATURAL} ${LONG}`);
  expect((await room.sabot(["verify", "--json"])).lines).toEqual([
    { type: "verified", shoes: 2, results: 5 },
  ]);

  edit(
    room,
    `UPDATE records SET sum = NULL, body = json_set(body, '$.winner', 'tie') WHERE type = 'result' AND body ->> 'id' >= 4`,
  );
  const verify = await room.sabot(["verify"]);
  expect([verify.status, verify.stdout.split("\n").slice(0, 3)]).toEqual([
    1,
    [
      "The first difference is in shoe 2, coup 2.",
      expect.stringMatching(/Stored: .*winner tie/),
      expect.stringMatching(/Replayed: .*winner player/),
    ],
  ]);
  expect((await room.sabot(["history", "--json"])).lines.at(-1)).toMatchObject({ tie: 3 });
  expect((await room.deal("")).all("notice")).toMatchObject([{ code: "replays-differently" }]);
});

test.for([
  ["a missing input", "DELETE FROM records WHERE seq = 3", "record 3 is missing"],
  ["a missing result", "DELETE FROM records WHERE type = 'result'", "Stored:   nothing"],
  ["a missing opening", "DELETE FROM records WHERE seq = 1", "is damaged"],
  [
    "an unreadable record",
    "UPDATE records SET body = '{' WHERE seq = 3",
    "record 3, in shoe 1, cannot be read",
  ],
])("verify finds %s", async ([, sql, words], { room }) => {
  await room.deal(LONG);
  edit(room, sql);
  const { status, stdout, stderr } = await room.sabot(["verify"]);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining(words)]);
});

test("one unreadable record costs only its shoe's replay: ids go on, and the rest is listed", async ({
  room,
}) => {
  await room.deal(`${LONG} ${NATURAL}`);
  edit(room, "UPDATE records SET body = '{' WHERE seq = 13");
  const table = await room.deal(TIE);
  expect([table.all("notice"), table.all("result")]).toMatchObject([
    [{ code: "records-lost" }],
    [{ id: 3, shoe: 2 }],
  ]);
  expect(await room.sabot(["export", "--json"])).toMatchObject({
    stderr: expect.stringContaining("1 result (id 2)"),
    lines: [{ id: 1 }, { id: 3 }],
  });
});

test.for([
  [
    "replaced by an older copy",
    async (room, older) => {
      for (const suffix of ["", "-wal", "-shm"]) rmSync(journalOf(room) + suffix);
      writeFileSync(journalOf(room), older);
    },
  ],
  [
    "written by a second table, whose lock was deleted",
    async (room) => {
      rmSync(join(room.data, "run.lock"));
      await room.deal(LONG);
    },
  ],
])("a journal that is %s is not taken for logged", async ([, upset], { room }) => {
  await room.deal(LONG);
  const older = readFileSync(journalOf(room));
  const table = room.start("run", "--reader", "keyboard", "--json");
  table.child.stdin.write(`${NATURAL}\n`);
  await table.next("result");
  await upset(room, older);
  table.child.stdin.end(TIE);
  expect([(await table.ended).status, table.all("result").length, table.all("fault")[0].code]).toEqual([
    1,
    1,
    "not-logging",
  ]);
});

test("a journal that is deleted and copied back is written to again", async ({ room }) => {
  const table = room.start("run", "--reader", "keyboard", "--json");
  table.child.stdin.write(`${NATURAL}\n`);
  await table.next("result");
  await room.spawn("sh", "-c", 'cp -r "$0" "$0.copy" && rm -r "$0" && mv "$0.copy" "$0"', room.data).ended;
  table.child.stdin.end(TIE);
  expect((await table.ended).status).toBe(0);
  expect((await room.sabot(["export", "--json"])).lines).toHaveLength(2);
});

test("field fault: a clock that goes back an hour, then on two weeks, does not change the order", async ({
  room,
}) => {
  await room.deal(`${LONG} ${NATURAL} ${TIE}`);
  const noon = Date.parse("2030-06-01T12:00:00+02:00");
  edit(
    room,
    `UPDATE records SET sum = NULL, at = ${noon} + CASE WHEN seq <= 8 THEN 0 WHEN seq <= 13 THEN -3600e3 ELSE 14 * 864e5 END`,
  );
  const coups = async (...flags) =>
    (await room.sabot(["export", "--json", ...flags])).lines.map((line) => line.coup);
  expect(await coups()).toEqual([1, 2, 3]);
  expect(await coups("--date", "2030-06-01")).toEqual([1, 2]);
  expect(await coups("--from", "2030-06-02", "--to", "2030-06-15")).toEqual([3]);
  expect((await room.sabot(["export"])).stdout).toContain(",2030-06-01 11:00:00,");
  expect((await room.deal(LONG)).all("result")).toMatchObject([{ id: 4, coup: 4 }]);
});

test("a casino shoe's dispute is listed only under its own day", async ({ room }) => {
  await room.deal(LONG);
  const shoe = { winner: "tie", playerPair: false, bankerPair: false, hands: { player: [], banker: [] } };
  const body = JSON.stringify({ move: { type: "dispute", ours: null, shoe } });
  const noon = Date.parse("2001-06-01T12:00:00+02:00");
  edit(room, `INSERT INTO records SELECT max(seq) + 1, ${noon}, 1, 'move', '${body}', NULL FROM records`);
  const listed = async (...flags) =>
    (await room.sabot(["history", "--json", ...flags])).lines.map(({ type }) => type);
  expect(await listed()).toEqual(["result", "dispute", "totals"]);
  expect(await listed("--date", "2001-06-01")).toEqual(["dispute", "totals"]);
  expect(await listed("--from", "2001-06-02")).toEqual(["result", "totals"]);
});

test("a data folder may have any name, but must be a folder", async ({ room }) => {
  const odd = join(room.folder, "Kåre's 100% #1? table");
  mkdirSync(odd);
  await room.deal(LONG, "--data", odd);
  expect((await room.sabot(["export", "--json", "--data", odd])).lines).toHaveLength(1);
  expect(readdirSync(odd)).toContain("journal.db");
  const refused = await room.deal(LONG, "--data", room.file("file", ""));
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("Cannot keep a journal") });
});

test("a backup that cannot be opened is named, and keeps no table from mending and dealing", async ({
  room,
}) => {
  await room.deal(LONG);
  const [{ file }] = (await room.sabot(["backup", "--json"])).lines;
  const closed = join(room.data, "backups/sabot-2001-01-01.db");
  writeFileSync(closed, readFileSync(file));
  new Database(closed, "write").exec("PRAGMA user_version = 99");
  await room.deal(TIE);
  truncateSync(journalOf(room));

  expect((await room.sabot(["backup", join(room.folder, "copy.db")])).status).toBe(0);
  const table = await room.deal(NATURAL);
  expect(table.all("fault")).toMatchObject([
    { code: "journal-damaged", message: expect.stringContaining(`${closed} could not be opened`) },
  ]);
  expect((await room.sabot(["export", "--json"])).lines).toMatchObject([{ id: 1 }, { id: 3 }]);
});

test("a folder of backups that cannot be listed keeps no table from mending and dealing", async ({
  room,
}) => {
  await room.deal(LONG);
  symlinkSync("backups", join(room.data, "backups"));
  truncateSync(journalOf(room));
  expect((await room.deal(NATURAL)).all("result")).toMatchObject([{ id: 2 }]);
});

test("a config that was pasted together with odd spaces is restored, and restored over", async ({ room }) => {
  await room.deal(LONG);
  const config = room.file("config.toml", "[table]\rdecks\u00a0= 6\r");
  const [{ file }] = (await room.sabot(["backup", "--json", "--config", config])).lines;
  writeFileSync(config, "[web]\nport =\u200b 8000\n");
  expect(await room.sabot(["restore", file, "--config", config])).toMatchObject({ status: 0 });
  expect(loadKeys({ config })).toEqual({ table: { decks: 6 }, web: { port: 8000 } });
});

test("a table keeps its camera and its address when a backup of another game is restored", async ({
  room,
}) => {
  await room.deal(LONG);
  const config = room.file("config.toml", 'table.game = "banque"');
  const [{ file }] = (await room.sabot(["backup", "--json", "--config", config])).lines;
  const camera = { player: [0, 0, 0.5, 1], banker: [0.5, 0, 1, 1] };
  const own = { reader: { kind: "camera", path: "felt.mp4" }, camera, web: { port: 8000 } };
  writeFileSync(config, formatConfig(own));
  await room.sabot(["restore", file, "--config", config]);
  expect(loadKeys({ config })).toEqual({ ...own, table: { game: "banque" } });
});

test("rules that do not fit the table's devices are named, and the devices stay", async ({ room }) => {
  await room.deal(LONG);
  const config = room.file("config.toml", 'table.game = "banque"');
  const [{ file }] = (await room.sabot(["backup", "--json", "--config", config])).lines;
  const own = { reader: { kind: "angel-eye", path: "shoe" } };
  writeFileSync(config, formatConfig(own));
  const restore = (...flags) => room.sabot(["restore", file, "--config", config, ...flags]);
  const stderr = expect.stringContaining("do not fit this table's devices");
  expect(await restore()).toMatchObject({ status: 1, stderr });
  expect(await restore("--skip-damaged")).toMatchObject({ status: 0, stderr });
  expect(loadKeys({ config })).toEqual(own);
});
