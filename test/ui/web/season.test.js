import { cpSync } from "node:fs";
import { expect } from "vitest";
import { test } from "../../rigs/room.js";
import { NATURAL } from "../../rigs/table.js";
import { dealerAt, webTable } from "../../rigs/web.js";

test("a night of the first format counts in the season, beside a counted one with a renamed guest", async ({
  room,
}) => {
  cpSync(new URL("../../fixtures/format-1/data", import.meta.url), room.data, { recursive: true });
  const site = await webTable(room);
  const dealer = await dealerAt(site);
  const ask = (action) => dealer.ask("/api/dealer", { type: "night", action });
  const plan = { do: "start", scoring: "chips", chips: 500, coups: 10, style: "counted", smallestChip: "5" };
  expect((await dealer.ask("/api/season")).league).toEqual([]);

  await dealer.ask("/api/dealer", { type: "command", command: "new" });
  await ask({ do: "end" });
  expect(await ask({ ...plan, coups: null })).toMatchObject({
    message: expect.stringContaining("1 to 1000"),
  });
  expect((await ask(plan)).status).toBe(200);
  const seat = dealer.parts.dealer.guests.find(({ name }) => name === "Seat 2").id;
  await ask({ do: "rename", seat, name: "Bo" });
  await ask({ do: "count", stacks: [{ seat, amount: "1 000" }] });
  await ask({ do: "end" });
  site.deal(NATURAL);
  await site.table.next("result");

  const season = await dealer.ask("/api/season");
  expect(season.nights).toMatchObject([
    { number: 2, style: "counted", winners: ["Bo"] },
    { number: 1, style: "bets", coups: 3, winners: ["Sete Ø"] },
  ]);
  const lines = (await room.sabot(["season", "--json"])).stdout.trim().split("\n").map(JSON.parse);
  expect(lines.slice(0, 2)).toEqual([
    { type: "season-standing", name: "Bo", place: 1, nights: 2, wins: 1, net: 455 },
    { type: "season-standing", name: "Sete Ø", place: 2, nights: 1, wins: 1, net: 128.25 },
  ]);
  expect(season.league.map(({ net }) => net / 100)).toEqual(lines.map(({ net }) => net));
  expect((await dealer.ask("/api/night?night=1")).chart.at(-1).coups).toBe(3);
  expect((await dealer.ask("/summary.csv?night=1")).text).toContain("3,Bo,1000,955,-45");
  for (const number of ["0", "3", "x"])
    expect(await dealer.ask(`/api/night?night=${number}`)).toMatchObject({
      status: 404,
      code: "no-such-night",
    });
  expect((await room.sabot(["night", "--format", "ledger"])).stdout).toContain(",Bo,counted,,,500");
  expect((await room.sabot(["verify"])).status).toBe(0);
});
