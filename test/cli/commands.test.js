import { existsSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { describe, expect } from "vitest";
import { test } from "../rigs/room.js";
import { LONG, NATURAL, TIE } from "../rigs/table.js";

describe("replay", () => {
  test("prints the documented lines, and stores nothing", async ({ room }) => {
    const { stdout, status } = await room.sabot(["replay", room.file("cards.txt", `${LONG} UNDO`), "--json"]);
    const lines = stdout.split("\n");
    expect([status, lines[0], existsSync(room.data)]).toEqual([0, '{"type":"ready"}', false]);
    expect(lines[5]).toBe(
      '{"type":"prompt","next":"player","hands":{"player":{"cards":["2S","2H"],"total":4,"action":"draw"},"banker":{"cards":["AD","3C"],"total":4,"action":"wait"}}}',
    );
    expect(lines[8]).toBe(
      '{"type":"result","id":1,"shoe":1,"coup":1,"hands":{"player":{"cards":["2S","2H","7H"],"total":1},"banker":{"cards":["AD","3C","4S"],"total":8}},"winner":"banker"}',
    );
    expect(lines).toContain('{"type":"retracted","id":1}');
  });

  test("never holds, and notes a list that ends in mid-coup", async ({ room }) => {
    const replay = await room.sabot(
      ["replay", "-", "--set", "table.hold_seconds=9"],
      `${LONG} ${NATURAL} AS`,
    );
    expect(replay).toMatchObject({ status: 0, stderr: expect.stringContaining("ends in mid-coup: coup 3") });
    expect(replay.stdout).toContain("Shoe 1, coup 2: Player wins, 9 over 7.");
  });

  test("stops at an entry that it cannot read, and shows it as text", async ({ room }) => {
    const replay = await room.sabot(["replay", "-", "--json"], `${LONG}\n\n\x1b[2J1S\n${TIE}`);
    expect(replay).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('line 3: cannot read "?[2J1S"'),
    });
    expect(replay.all("result")).toHaveLength(1);
  });

  test("follows the casino preset", async ({ room }) => {
    const replay = await room.sabot(
      ["replay", "-", "--json", "--set", "table.preset=casino"],
      `2D 3D 4D ${LONG} 9D OK ${TIE}`,
    );
    expect(replay.all("burn").map((line) => line.left)).toEqual([null, 2, 1, 0]);
    expect(replay.all("fault")).toMatchObject([{ code: "overdraw", cards: ["9D"] }]);
    expect(replay.all("result")).toMatchObject([{ winner: "banker" }, { winner: "tie" }]);
  });
});

test("check gives its verdict and the rule", async ({ room }) => {
  expect(await room.sabot(["check", "4S KH 5C", "3S 2H"])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/^Underdraw: Banker.*5 draws against 4-7/s),
  });
  const right = await room.sabot([
    "check",
    "10♠ 2h, eight of clubs",
    "AS 2D",
    "--json",
    "--set",
    "language=nb",
  ]);
  expect([right.status, right.lines]).toMatchObject([
    0,
    [{ correct: true, winner: "banker", message: "Riktig gitt." }],
  ]);
});

test.for([
  [["check", "4S XX", "3S 2H"], 'cannot read "XX"'],
  [["check", "4S KH"], "missing required argument"],
  [["replay", "no-such-list.txt"], "there is no such file"],
  [["run", "--reader", "laser"], 'reader.kind is "laser"'],
  [["run", "--coups", "0"], "whole number from 1"],
  [["run", "--reader", "keyboard", "--seed", "1"], "--seed shuffles the virtual shoe"],
  [["history", "--date", "2026-02-30"], "YYYY-MM-DD"],
  [["export", "--format", "xml"], "csv, jsonl"],
  [["histry"], "Did you mean history?"],
])("%j is bad usage", async ([args, words], { room }) => {
  expect(await room.sabot(args)).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(words),
  });
});

describe("the log", () => {
  const EVENING = `${LONG} ${TIE} VOID ${NATURAL} NEW ${TIE}`;

  test("export holds the result lines that still stand", async ({ room }) => {
    const table = await room.deal(EVENING);
    const standing = table.all("result").filter(({ id }) => id !== table.all("retracted")[0].id);
    expect((await room.sabot(["export", "--format", "jsonl"])).lines).toEqual(standing);

    const rows = parse((await room.sabot(["export", "--format", "csv", "--delimiter", ";"])).stdout, {
      columns: true,
      delimiter: ";",
    });
    expect(
      rows.map(({ id, shoe, coup, player_cards, banker_total, winner }) =>
        [id, shoe, coup, player_cards, banker_total, winner].join(),
      ),
    ).toEqual(["1,1,1,2S 2H 7H,8,banker", "3,1,2,9S KH,7,player", "4,2,1,7S QH,7,tie"]);
  });

  test("history lists by shoe, with totals", async ({ room }) => {
    await room.deal(EVENING);
    const { stdout } = await room.sabot(["history"]);
    expect(stdout).toMatch(/2 +\d\d:\d\d:\d\d +9 +9♠ K♥ +7 +5♦ 2♣ +Player/);
    expect(stdout).toContain("Total: 2 shoes, 3 coups. Player 1 (33.3%), Banker 1 (33.3%), Tie 1 (33.3%)");
    expect((await room.sabot(["history", "--shoe", "2", "--summary", "--json"])).lines).toMatchObject([
      { type: "shoe", shoe: 2, tie: 1 },
      { type: "totals", shoes: 1, coups: 1 },
    ]);
    expect((await room.sabot(["history", "--shoe", "3"])).stdout).toBe("No coups found.\n");
  });

  test("an export that cannot be written fails", async ({ room }) => {
    await room.deal(LONG);
    const full = await room.under(["sh", "-c", '"$@" > /dev/full', "sh"], "export").ended;
    expect(full).toMatchObject({ status: 1, stderr: expect.stringContaining("the output is incomplete") });
  });
});

test.for([
  ["4,K,1", "2,5"],
  ["0,4,1", "7,0"],
])("with ranks alone, sabot check reads %s against %s", async (hands, { room }) => {
  const { status, stdout } = await room.sabot(["check", "--set", "table.suits=false", ...hands]);
  expect([status, stdout]).toEqual([0, expect.stringContaining("Banker wins, 7 over 5")]);
  expect((await room.sabot(["check", ...hands])).stderr).toContain("table.suits = false");
});

test("with ranks alone, a table deals 1 as an ace, and does not guess which card 0 is", async ({ room }) => {
  const replay = (cards) =>
    room.sabot(["replay", "--json", "--set", "table.suits=false", room.file("cards.txt", cards)]);
  expect((await replay("4 2 K 5 1")).all("result")).toMatchObject([
    { hands: { player: { cards: ["4", "K", "A"] } } },
  ]);
  const refused = await replay("0 7 4 0 1");
  expect([refused.stderr, refused.all("result")]).toEqual([expect.stringContaining("10, J, Q or K"), []]);
});
