import { expect } from "vitest";
import { badDisk } from "../rigs/bad-disk.js";
import { test } from "../rigs/room.js";
import { LONG, NATURAL, TIE } from "../rigs/table.js";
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
