import { join } from "node:path";
import Database from "libsql";
import { expect } from "vitest";
import { test } from "../rigs/room.js";
import { LONG, TIE } from "../rigs/table.js";
import { dealerAt, Visitor, webTable } from "../rigs/web.js";

test("odds are exact, for a full shoe and for what is left of the table's", async ({ room }) => {
  const [full] = (await room.sabot(["odds", "--json"])).lines;
  expect(full).toMatchObject({
    deals: "4998398275503360",
    banker: "2292252566437888",
    edges: { banker: expect.closeTo(0.010579, 6) },
  });
  await room.deal(`${LONG} AS`);
  const [left, without] = await Promise.all([
    room.sabot(["odds", "--left"]),
    room.sabot(["odds", "--without", LONG]),
  ]);
  expect([left.stdout, left.stdout]).toEqual([without.stdout, expect.stringContaining("from 410 cards")]);
});

test("odds are refused without cards that the shoe cannot have", async ({ room }) => {
  await room.deal(LONG, "--set", "table.decks=1");
  const [dealt, fifth] = await Promise.all([
    room.sabot(["odds", "--left", "--without", "2S"]),
    room.sabot(["odds", "--decks", "1", "--set", "table.suits=false", "--without", "A A A A AS"]),
  ]);
  expect([dealt, fifth]).toMatchObject([
    { status: 2, stderr: expect.stringContaining("more of 2S than the shoe has left") },
    { status: 2, stderr: expect.stringContaining("more of A than 1 deck can hold") },
  ]);
});

test("roads are listed and drawn, and a wrong letter is named", async ({ room }) => {
  const [json, text, bad] = await Promise.all(
    [["bbp ppp", "--json"], ["BBTP"], ["BXP"]].map((args) => room.sabot(["roads", ...args])),
  );
  expect(json.lines[0].bigEye).toEqual(["red", "blue", "red"]);
  expect(text.stdout).toContain("  B P\n  B1\n");
  expect(bad).toMatchObject({ status: 2, stderr: expect.stringContaining('Result 2 is "X"') });
});

test("replay settles flat bets, and takes an undone coup out of the total", async ({ room }) => {
  const replay = await room.sabot(
    ["replay", "-", "--json", "--bet", "banker=35", "--bet", "tie=0.5"],
    `${LONG} ${TIE} VOID`,
  );
  expect(replay.all("result")[0].bets).toEqual([
    { on: "banker", stake: 35, net: 33.25 },
    { on: "tie", stake: 0.5, net: -0.5 },
  ]);
  expect(replay.stderr).toBe("In all: banker 35: +33.25, tie 0.50: -0.50\n");
  expect((await room.sabot(["replay", "-", "--bet", "banker=0.001"])).status).toBe(2);
});

test("banque is dealt face down, logged, exported and verified; and replayed and checked with open cards", async ({
  room,
}) => {
  const game = ["--set", "table.game=banque"];
  const table = await room.deal("9S 2D KC KH 3D 4C STAND DRAW AC OK", ...game);
  const [result] = table.all("result");
  expect(result).toEqual({
    type: "result",
    id: 1,
    shoe: 1,
    coup: 1,
    hands: {
      right: { cards: ["9S", "KH"], total: 9 },
      left: { cards: ["2D", "3D"], total: 5 },
      banker: { cards: ["KC", "4C", "AC"], total: 5 },
    },
    winners: { right: "player", left: "tie" },
  });
  expect(table.all("prompt").at(-2).hands.banker).toEqual({
    cards: [null, null, "AC"],
    total: null,
    action: "stand",
  });
  const [csv, history, verify, replay, right, wrong] = await Promise.all([
    room.sabot(["export"]),
    room.sabot(["history"]),
    room.sabot(["verify"]),
    room.sabot(["replay", "-", "--json", ...game], "9S 2D KC KH 3D 4C STAND DRAW AC"),
    room.sabot(["check", "9S KH", "2D 3D", "KC 4C AC"]),
    room.sabot(["check", "2S 2H", "KC 4C", "--set", "table.game=chemin-de-fer"]),
  ]);
  expect(csv.stdout).toContain(",,,KC 4C AC,5,,9S KH,9,player,2D 3D,5,tie\r\n");
  expect(history.stdout).toMatch(/Right +Left +Banker +Winner\n.*Right, Tie/);
  expect([verify.status, replay.all("result"), right.status, wrong.status]).toEqual([0, [result], 0, 1]);
  expect(wrong.stdout).toContain("Player stood on 4");
});

test("verify finds a wrong payment, also in a record that has no checksum", async ({ room }) => {
  const site = await webTable(room);
  await dealerAt(site);
  await (await new Visitor(site.origin).join("One")).bet("banker", 20);
  site.table.child.stdin.end(LONG);
  await site.table.ended;
  new Database(join(room.data, "journal.db")).exec(
    `UPDATE records SET sum = NULL, body = replace(body, '"net":1900', '"net":2000')`,
  );
  expect(await room.sabot(["verify"])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("has payments that do not match the bets on coup 1"),
  });
});
