import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { dealtShoe } from "../rigs/croupier.js";
import { test } from "../rigs/room.js";
import { UNCHECKED } from "../rigs/sabot.js";
import { LONG, NATURAL, TIE } from "../rigs/table.js";

const FAST = ["--set", "virtual.pace_seconds=0"];
const played = (table) => table.all("result").map(({ hands, winner }) => ({ hands, winner }));

test("without a terminal the virtual table deals by itself, and prints each step", async ({ room }) => {
  const { status, stdout } = await room.sabot([
    "run",
    "--coups",
    "1",
    "--seed",
    "1",
    "--set",
    "virtual.pace_seconds=0.02",
  ]);
  expect(status).toBe(0);
  expect(stdout).toContain("Player draws on 1: 0-5 draws.");
  expect(stdout).toMatch(/Shoe 1, coup 1: Banker wins, 5 over 4\..*\n$/);
});

test("a seed repeats a shoe, and virtual play is logged apart", async ({ room }) => {
  const run = (seed) => room.sabot(["run", "--json", "--coups", "8", "--seed", seed, ...FAST]);
  const [first, again, other] = [await run("7"), await run("7"), await run("8")];
  expect(played(first)).toHaveLength(8);
  expect(played(again)).toEqual(played(first));
  expect(played(other)).not.toEqual(played(first));
  expect(await room.sabot(["export", "--json"])).toMatchObject({
    lines: [],
    stderr: expect.stringContaining("--virtual"),
  });
  expect((await room.sabot(["export", "--json", "--virtual"])).lines).toHaveLength(24);
});

test.for(["home", "casino"])(
  "the virtual dealer keeps the %s procedure over several shoes",
  async (preset, { room }) => {
    const table = await room.sabot([
      "run",
      "--json",
      "--coups",
      "90",
      "--seed",
      "3",
      "--set",
      `table.preset=${preset}`,
      ...FAST,
    ]);
    expect([table.status, table.all("fault"), table.all("result").length]).toEqual([0, [], 90]);
    expect(table.all("result").at(-1).shoe).toBeGreaterThan(1);
  },
);

test.for(["chemin-de-fer", "banque"])(
  "the virtual dealer chooses and turns the cards in %s",
  async (game, { room }) => {
    const table = await room.sabot([
      "run",
      "--json",
      "--coups",
      "40",
      "--seed",
      "3",
      "--set",
      `table.game=${game}`,
      ...FAST,
    ]);
    expect([table.status, table.all("fault"), table.all("result").length]).toEqual([0, [], 40]);
  },
);

test("piped shoes are all logged before the table exits", async ({ room }) => {
  const shoes = Array.from({ length: 12 }, (_, seed) => dealtShoe(8, seed));
  const table = await room.deal(shoes.map(({ labels }) => labels.join(" ")).join(" NEW "));
  const expected = shoes.flatMap(({ coups }) => coups.map(({ hands, winner }) => ({ hands, winner })));
  expect([table.status, played(table)]).toEqual([0, expected]);
  expect(played(await room.sabot(["export", "--json"]))).toEqual(expected);
});

test("a mistyped card is a fault, and dealing goes on", async ({ room }) => {
  const table = await room.deal("9S 5D\n1H\nKH 2C");
  expect(table.all("fault")).toMatchObject([
    { code: "unknown-card", message: expect.stringContaining("Line 2: 1 could be") },
  ]);
  expect([table.status, played(table).length]).toEqual([0, 1]);
});

test("after a kill in mid-coup the table shows the same prompt, and deals on", async ({ room }) => {
  const first = room.start("run", "--reader", "keyboard", "--json");
  // One write is one batch, so the open coup's cards are committed with the result before them.
  first.child.stdin.write(`${NATURAL} 2S AD 2H 3C\n`);
  await first.next("result");
  await first.stop("SIGKILL");

  const second = await room.deal("7H 4S");
  expect(second.lines.slice(0, 3)).toEqual([
    { type: "ready" },
    first.all("prompt").at(-1),
    expect.objectContaining({ code: "check-cards" }),
  ]);
  expect(second.all("result")).toMatchObject([{ id: 2, shoe: 1, coup: 2, winner: "banker" }]);
});

test("a changed deck count closes the open shoe, and says so", async ({ room }) => {
  await room.deal(`${LONG} AS`);
  const table = await room.deal(TIE, "--set", "table.preset=home");
  expect(table.all("notice")).toMatchObject([{ code: "settings-changed" }]);
  expect(table.all("result")).toMatchObject([{ id: 2, shoe: 2, coup: 1, winner: "tie" }]);
  expect((await room.sabot(["verify"])).status).toBe(0);
});

test("field fault: a second copy is refused, while the log can be read beside the first", async ({
  room,
}) => {
  const table = room.start("run", "--reader", "keyboard", "--json");
  table.child.stdin.write(`${LONG}\n`);
  const result = await table.next("result");

  for (const second of [await room.deal(TIE), await room.sabot(["run"])]) {
    expect(second).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining("already running"),
    });
  }
  expect((await room.sabot(["export", "--json"])).lines).toEqual([result]);
  expect((await room.sabot(["history"])).stdout).toContain("1 coup.");
  expect((await room.sabot(["verify"])).status).toBe(0);
  expect((await table.stop()).status).toBe(0);
});

test("a journal that goes away is a visible fault, and is caught up when it is back", async ({ room }) => {
  const [here, away] = [join(room.data, "journal.db"), join(room.data, "away")];
  const table = room.start("run", "--reader", "keyboard", "--json");
  const deal = (cards) => table.child.stdin.write(`${cards}\n`);
  deal(LONG);
  await table.next("result");

  renameSync(here, away);
  deal(NATURAL);
  await table.next("fault", { code: "not-logging" });
  deal(TIE);
  await table.next("prompt", { next: null });
  expect(table.all("result")).toHaveLength(1);
  renameSync(away, here);
  await table.next("notice", { code: "logging" });
  expect(table.all("result")).toHaveLength(3);

  renameSync(here, away);
  table.child.stdin.end(LONG);
  expect(await table.ended).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Could not log 1 result"),
  });
});

test("field fault: a table whose standard input is /dev/null keeps running", async ({ room }) => {
  const reader = room.pty("reader").plug();
  const table = room.under(
    ["sh", "-c", 'exec "$@" < /dev/null', "sh"],
    "run",
    "--json",
    "--reader",
    `line:${reader.path}`,
    ...UNCHECKED,
  );
  await table.online("reader");
  await reader.write(`${NATURAL} `.replaceAll(" ", "\r"));
  expect(await table.next("result")).toMatchObject({ winner: "player" });
});
