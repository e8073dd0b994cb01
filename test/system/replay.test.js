import { expect } from "vitest";
import { test } from "../rigs/room.js";

test.for([
  'reader = { kind = "shoe", path = "/x" }\nsensor.source = "pin"',
  'reader = { kind = "shoe", path = "/x" }\npanel.kind = "shoe"',
])("replay deals a list whatever devices the config has: %j", async (toml, { room }) => {
  const config = room.file("config.toml", toml);
  const replay = await room.sabot(["replay", "-", "--json", "--config", config], "2S AD 2H 3C 7H 4S");
  expect(replay.all("result")).toMatchObject([{ winner: "banker" }]);
});
