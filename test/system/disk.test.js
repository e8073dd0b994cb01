import { execFileSync } from "node:child_process";
import { closeSync, openSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { badDisk } from "../rigs/bad-disk.js";
import { netsOf } from "../rigs/punter.js";
import { test } from "../rigs/room.js";
import { LONG, NATURAL, TIE } from "../rigs/table.js";
import { dealerAt, Visitor, webTable } from "../rigs/web.js";
import { wiredTable } from "../rigs/wired-table.js";

test.for([
  ["failing", "disk I/O error"],
  ["full", "disk is full"],
])("on a %s disk the deal goes on under a fault, and nothing is lost", async ([trouble, cause], { room }) => {
  const disk = badDisk(room);
  const { table, board, scan } = wiredTable(room, { set: ["table.hold_seconds=0"] });
  await table.online("reader", "panel");
  await scan(LONG);
  await table.next("result");

  disk.begin(trouble);
  await scan(NATURAL);
  expect(await table.next("fault")).toMatchObject({
    code: "not-logging",
    message: expect.stringContaining(cause),
  });
  await scan(TIE);
  await board.until(() => board.rows[2] === "TIE at 7" && board.rows[3] === "NOT LOGGING: disk");
  expect([board.lamps.includes("alert"), table.all("result").length]).toEqual([true, 1]);

  disk.end(trouble);
  await table.next("notice", { code: "logging" });
  await board.until(() => !board.lamps.includes("alert"));
  await table.stop("SIGKILL");
  expect(table.all("result").map((result) => result.winner)).toEqual(["banker", "player", "tie"]);
  expect((await room.sabot(["export", "--json"])).lines).toEqual(table.all("result"));
  expect((await room.sabot(["verify"])).status).toBe(0);
});

test("a result is printed only after a sync, and every prompt comes before it", async ({ room }) => {
  const disk = badDisk(room);
  const table = room.start("run", "--reader", "keyboard", "--json");
  table.child.stdin.write(`${LONG}\n`);
  await table.next("result");

  disk.begin("stalling");
  table.child.stdin.write(`${NATURAL} ${TIE}\n`);
  const result = await table.next("result");
  expect(disk.stalls()).toBeGreaterThan(0);
  expect(
    table.lines.slice(0, table.lines.indexOf(result)).filter(({ type }) => type === "prompt"),
  ).toHaveLength(15);
});

test("a table starts on a full disk, and logs when there is room", async ({ room }) => {
  const disk = badDisk(room);
  await room.deal(LONG);
  disk.begin("full");
  const table = room.start("run", "--reader", "keyboard", "--json");
  table.child.stdin.write(`${NATURAL}\n`);
  await table.next("fault", { code: "not-logging" });
  disk.end("full");
  expect(await table.next("result")).toMatchObject({ id: 2, coup: 2 });
});

/** A table with a night running, and a way for its one guest to bet on a coup that is then dealt. */
async function gameNight(room) {
  const site = await webTable(room);
  await dealerAt(site);
  const guest = await new Visitor(site.origin).join("Ada");
  async function play(on, stake, cards, status = 200) {
    const { coups } = guest.parts.night;
    expect(await guest.bet(on, stake)).toMatchObject({ status });
    site.deal(cards);
    await guest.until(() => guest.parts.night.coups > coups);
  }
  return { table: site.table, guest, play };
}

const logged = async (room) => ({
  results: (await room.sabot(["export", "--json"])).lines,
  nets: netsOf((await room.sabot(["night", "--json"])).lines),
  verify: (await room.sabot(["verify"])).status,
});

/** Starts the trouble, and gives what ends it. */
function upset(room, disk, trouble) {
  // A stall is noted in this file. As a pipe it holds the sync for as long as nobody opens the other end.
  const stalls = join(room.folder, "stalls");
  rmSync(stalls);
  execFileSync("mkfifo", [stalls]);
  disk.begin(trouble);
  return () => {
    disk.end(trouble);
    const pipe = openSync(stalls, "r+");
    onTestFinished(() => closeSync(pipe));
  };
}

test.for([
  ["failing", "disk I/O error"],
  ["full", "disk is full"],
  ["stalling", "has not answered for 5 seconds"],
])(
  "on a %s disk bets are taken and paid but not confirmed, and all are logged later",
  async ([trouble, cause], { room }) => {
    const disk = badDisk(room);
    const { table, guest, play } = await gameNight(room);
    await play("banker", 20, LONG);
    await table.next("result");

    const recover = upset(room, disk, trouble);
    await play("player", 50, NATURAL, 503);
    expect(await table.next("fault")).toMatchObject({
      code: "not-logging",
      message: expect.stringContaining(cause),
    });
    await play("tie", 5, TIE, 503);
    await guest.bet("player", 7);
    expect([guest.parts.night.standings[0].net, table.all("result").length]).toEqual([10_900, 1]);

    recover();
    await table.next("notice", { code: "logging" });
    await table.stop("SIGKILL");
    expect(table.all("result")).toHaveLength(3);
    expect(await logged(room)).toEqual({ results: table.all("result"), nets: { Ada: 10_900 }, verify: 0 });
    // The stake that was left on the table plays on.
    await room.deal(LONG);
    expect((await logged(room)).nets).toEqual({ Ada: 10_200 });
  },
);

test.for([
  ["closed cleanly", "SIGTERM", ["-wal", "-shm"]],
  ["cut off", "SIGKILL", []],
  ["cut off, and with no index", "SIGKILL", ["-shm"]],
])(
  "a journal that was %s is read and backed up from a read-only disk",
  async ([, signal, lost], { room }) => {
    const table = room.start("run", "--reader", "keyboard", "--json");
    table.child.stdin.write(`${LONG} ${NATURAL}\n`);
    await table.next("result", { id: 2 });
    await table.stop(signal);
    for (const suffix of lost) rmSync(join(room.data, `journal.db${suffix}`), { force: true });

    // The mount is seen only by the command that is started through it.
    const readOnly = ["unshare", "-rm", "sh", "-ec", 'mount --bind -o ro "$0" "$0"; exec "$@"', room.data];
    const sabot = (...args) => room.under(readOnly, ...args).ended;
    expect((await sabot("export", "--json")).lines).toMatchObject([
      { winner: "banker" },
      { winner: "player" },
    ]);
    const copy = join(room.folder, "copy.db");
    for (const args of [["history"], ["verify"], ["backup", copy]])
      expect(await sabot(...args), args[0]).toMatchObject({ status: 0 });
    expect(await sabot("backup")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("Name another place"),
    });
    const restored = await room.sabot(["restore", copy, "--json", "--data", join(room.folder, "new")]);
    expect(restored.lines).toMatchObject([{ results: 2 }]);
  },
);
