import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../../rigs/room.js";
import { ROOT } from "../../rigs/sabot.js";

// Each was written by the release of its format, and is never written again. It has an exam at the table that was
// never ended, one finished coup, and one that stops in its middle: 2S 2H against AD 3C.
test.for([
  ["open-1", "a card set aside", [], [], "D013C D017H D014S"],
  ["open-2", "a gap", ["--set", "sensor.source=reader"], ["unread-card"], "D012H SENSED D017H SENSED D014S"],
  ["open-3", "a count that differed", [], ["count-differs"], "D012H D013C D017H D014S COUNT6"],
])("the journal %s, with %s, verifies and goes on", async ([name, , flags, faults, cards], { room }) => {
  cpSync(join(ROOT, "test/fixtures", name), room.data, { recursive: true });
  expect((await room.sabot(["verify"])).status).toBe(0);

  const table = await room.deal(cards, ...flags);
  expect(table.all("fault").map(({ code }) => code)).toEqual(faults);
  expect((await room.sabot(["export", "--json"])).lines).toMatchObject([
    { coup: 1, winner: "player" },
    { coup: 2, hands: { player: { cards: ["2S", "2H", "7H"] }, banker: { cards: ["AD", "3C", "4S"] } } },
  ]);
  expect((await room.sabot(["verify"])).status).toBe(0);
  const { lines } = await room.sabot(["train", "--name", "Trainee One", "--progress", "--json"]);
  expect(lines).toMatchObject([{ decisions: 2, exam: "unfinished" }]);
});

test("a recording of format 2 plays to the count that differed", async ({ room }) => {
  const replay = await room.sabot([
    "replay",
    "--recording",
    join(ROOT, "test/fixtures/recording-2.jsonl"),
    "--json",
  ]);
  expect([replay.all("result"), replay.all("fault")]).toMatchObject([
    [{ winner: "player" }],
    [{ code: "count-differs" }],
  ]);
});
