import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { test } from "../rigs/room.js";
import { ROOT } from "../rigs/sabot.js";

test.for([
  'reader = { kind = "shoe", path = "/x" }\nsensor.source = "pin"',
  'reader = { kind = "shoe", path = "/x" }\npanel.kind = "shoe"',
])("replay deals a list whatever devices the config has: %j", async (toml, { room }) => {
  const config = room.file("config.toml", toml);
  const replay = await room.sabot(["replay", "-", "--json", "--config", config], "2S AD 2H 3C 7H 4S");
  expect(replay.all("result")).toMatchObject([{ winner: "banker" }]);
});

test("bets on a recording go by its own game, and are summed up", async ({ room }) => {
  const recorded = readFileSync(join(ROOT, "test/fixtures/recording-2.jsonl"), "utf8");
  const replay = (game, configured) => {
    const file = room.file("recording.jsonl", recorded.replace("punto-banco", game));
    return room.sabot(["replay", "--recording", file, "--bet", "tie=1", "--set", `table.game=${configured}`]);
  };
  expect.soft(await replay("banque", "punto-banco")).toMatchObject({ status: 2, stdout: "" });
  expect((await replay("punto-banco", "banque")).stdout).toContain("In all: tie 1");
});
